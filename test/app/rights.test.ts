import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { BOARD, EVENT_OPTIONS } from '../../commands/options.js';
import { changeSettings } from '../../src/app/server/settings.js';
import { attachment, done, startApp } from '../support/app.js';
import { everythingIn } from '../support/databases.js';

// Every handler under /snl-mod is called with no Discord in between, so a new one is covered as soon as it is listed.

/** Any member may pick a board for a game, and time zones and dice are no secret. */
const OPEN_SUGGESTIONS = [BOARD.suggest, EVENT_OPTIONS.zone.suggest, EVENT_OPTIONS.dice.suggest];

const SAMPLES = {
  string: 'Sprint',
  integer: 2,
  boolean: true,
  user: { userId: '1', name: 'Someone', avatar: null },
  role: { id: '2', name: 'Some role' },
  channel: '3',
  attachment: attachment('board.txt', 'size: 9'),
};

const requiredValues = (options) =>
  Object.fromEntries(
    Object.entries(options)
      .filter(([, { required }]) => required)
      .map(([name, { type, choices }]) => [name, choices ? Object.keys(choices)[0] : SAMPLES[type]]),
  );

const HANDLERS = COMMANDS.filter(({ name }) => name.startsWith('snl-mod ')).flatMap(
  ({ name, run, options = {}, controls = {} }) => [
    [`/${name}`, (context) => run(context, requiredValues(options))],
    ...Object.entries(controls).map(([id, control]) => [`control ${id}`, (context) => control.run(context, '1', 1, 1)]),
    ...Object.entries(options)
      .filter(([, { suggest }]) => suggest && !OPEN_SUGGESTIONS.includes(suggest))
      .map(([option, { suggest }]) => [`/${name} suggesting ${option}`, (context) => suggest(context, '', {})]),
  ],
);

/** Those that answer this member with anything but `not-moderator`. */
async function openTo(member) {
  const open = [];
  for (const [name, handle] of HANDLERS) {
    const answer = await member.does((app, actor) => handle({ app, actor, fields: {}, attachmentAt() {} }));
    if (answer.refused !== 'not-moderator') open.push(name);
  }
  return open;
}

const ROLE = '900';

async function startWithRole() {
  const rig = await startApp();
  await done(rig.mo.does(changeSettings, { moderatorRole: ROLE }));
  return rig;
}

test.each([
  ['a member', {}],
  ['a member with some other role', { roles: ['901'] }],
  ["a member of another server who has this one's moderator role", { guildId: '101', roles: [ROLE] }],
  ['a member in a DM', { guildId: null }],
  ['a moderator in a DM', { guildId: null, managesServer: true, roles: [ROLE] }],
])('every use case for moderators refuses %s, and changes nothing', async (_, fields) => {
  const rig = await startWithRole();
  const before = await everythingIn(rig);
  expect(await openTo(rig.ana.with(fields))).toEqual([]);
  expect(await everythingIn(rig)).toBe(before);
});

test.each([
  ['Manage Server', { managesServer: true }],
  ['the moderator role', { roles: [ROLE] }],
])('none of them turns away a member with %s', async (_, fields) => {
  const { ana } = await startWithRole();
  expect(await openTo(ana.with(fields))).toEqual(HANDLERS.map(([name]) => name));
});

test('commands, controls and suggestions are all among them', () => {
  expect(HANDLERS.map(([name]) => name)).toEqual(
    expect.arrayContaining(['/snl-mod settings', 'control approve', '/snl-mod event team suggesting team']),
  );
});
