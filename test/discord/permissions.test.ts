import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { CONTROL_NAMES } from '../../src/views/controls.js';
import { everythingIn } from '../support/databases.js';
import { startRig } from '../support/discord.js';
import { createEvent, PICTURE, startRace } from '../support/events.js';
import { playOut, textOf } from '../support/playing.js';

// Who may use each command and control. One that is in none of these lists fails the first test.

/** Any member of the server, in any state of play. */
const MEMBERS = [
  ...[
    'new',
    'join',
    'board',
    'log',
    'odds',
    'pings',
    'verify',
    'stats',
    'top',
    'history',
    'forget',
    'standings',
    'help',
  ].map((name) => `snl ${name}`),
  ...[
    'rematch',
    'join',
    'board',
    'picture',
    'log',
    'log-page',
    'odds',
    'pings-off',
    'verify',
    'top-page',
    'history-page',
    'history-pick',
    'story',
    'replay',
    'standings',
    'standings-page',
  ],
];
/** Only a player, or the game's host. */
const INSIDERS = [
  ...['roll', 'start', 'leave', 'stop', 'kick', 'pause', 'resume', 'task', 'submit'].map((name) => `snl ${name}`),
  ...['roll', 'event-roll', 'reroll', 'remind', 'start', 'bot', 'leave', 'resume', 'task', 'forget'],
];
const MODERATORS = [
  ...COMMANDS.map(({ name }) => name).filter((name) => name.startsWith('snl-mod ')),
  ...[
    'draft-text',
    'draft-edit',
    'draft-save',
    'draft-rules',
    'boards-page',
    'event-create',
    'event-board',
    'event-rules',
    'event-edit',
    'event-details',
    'task-text',
    'queue-pick',
    'approve',
    'reject',
    'reject-reason',
  ],
];

const FORMS = { 'draft-text': 'board', 'task-text': 'title', 'reject-reason': 'reason', 'event-details': 'title' };

test('every command and control has exactly one handler and one line here', () => {
  const controls = COMMANDS.flatMap((command) => Object.keys(command.controls ?? {}));
  expect(controls.toSorted()).toEqual(CONTROL_NAMES.toSorted());
  expect([...MEMBERS, ...INSIDERS, ...MODERATORS].sort()).toEqual(
    [...COMMANDS.map(({ name }) => name), ...controls].sort(),
  );
});

/** A server with a game in every state, and for each of them the id that each control would have. */
async function busyServer() {
  const rig = await startRig();
  const { sim, server, ana, ben, mo } = rig;
  const { submit } = await startRace(rig, { rerolls: 1, title: 'Private affair' });
  for (const member of [ana, ben]) await member.command('snl roll');
  const proof = (await submit(ben, { picture: PICTURE })).components[0].components[0].custom_id.split(':')[1];
  const channels = { race: rig.channel };
  for (const state of ['lobby', 'playing', 'paused', 'over']) {
    channels[state] = sim.addChannel({ server });
    const [host, guest] = [ana, ben].map(({ user }) => sim.visit(user, channels[state]));
    await host.command('snl new', { board: 'Quest', rules: 'quick' });
    await guest.command('snl join');
    const board = state !== 'lobby' && (await host.command('snl start')).message;
    if (state === 'paused') await host.command('snl pause');
    if (state === 'over') await playOut(board, [host, guest]);
  }
  const planner = sim.visit(mo.user, sim.addChannel({ server }));
  const plan = (await planner.command('snl-mod event marathon', { title: 'Private affair' })).interactionId;
  const draft = (await mo.command('snl-mod board generate', { size: 30, turns: 10 })).interactionId;
  await ana.command('snl stats');
  await rig.pass(60_000);
  const since = (await rig.game()).players[0].since;
  const idOf = (name, game) =>
    [
      name,
      ...({
        roll: [game, 0],
        log: [game, 1],
        'log-page': [game, 1, 'x'],
        'standings-page': [game, 1, 'x'],
        remind: [game, 1],
        reroll: [game, 0, since],
        'task-text': [game, 1],
        'top-page': ['all', 1, 'x'],
        'history-page': [1, 'x'],
        'boards-page': [1, 'x'],
        forget: [ana.user.id],
        'draft-text': [draft],
        'draft-edit': [draft],
        'draft-save': [draft],
        'draft-rules': [draft],
        'event-create': [plan],
        'event-board': [plan],
        'event-rules': [plan],
        'event-edit': [plan],
        'event-details': [plan],
        approve: [proof],
        reject: [proof],
        'reject-reason': [proof],
        board: [],
        'pings-off': [],
        'history-pick': [],
        'queue-pick': [],
      }[name] ?? [game]),
    ].join(':');

  /** Sends a command with its required options, or a control with a made-up message. */
  function attempt(visitor, name, game) {
    const listed = sim.commands.find((command) => command.name === name);
    const samples = { 3: 'Quest', 4: 2, 5: true, 6: ana.user.id, 7: visitor.channel.id, 11: PICTURE };
    if (listed)
      return visitor.command(
        name,
        Object.fromEntries(
          listed.options
            .filter(({ required, name }) => required || name === 'note')
            .map(({ name, type }) => [name, samples[type]]),
        ),
      );
    const custom_id = idOf(name, game);
    if (FORMS[name])
      return visitor.submit({
        custom_id,
        components: [{ type: 18, component: { type: 4, custom_id: FORMS[name], value: 'size: 9' } }],
      });
    const choice = { 'history-pick': game, 'queue-pick': proof, 'event-board': 'Sprint', 'event-rules': 'quick' }[name];
    const part = choice
      ? { type: 3, custom_id, options: [{ label: 'x', value: choice }] }
      : { type: 2, style: 1, custom_id };
    const message = sim.world.post(visitor.channel, {
      content: 'forged',
      components: [{ type: 1, components: [part] }],
    });
    return visitor.click(message, custom_id, choice);
  }
  return { rig, channels, attempt };
}

async function expectNothingDone(rig, attempts, reason) {
  const before = await everythingIn(rig);
  for (const [label, attempt] of attempts) {
    const { message, modal } = await attempt();
    expect({
      label,
      modal,
      shownTo: message?.onlyFor,
      text: message && textOf(message),
      files: message?.attachments,
    }).toEqual({ label, shownTo: expect.any(String), text: expect.stringMatching(reason), files: [] });
  }
  expect(await everythingIn(rig)).toBe(before);
}

test('a member who is not seated and no moderator can do nothing that is for players, hosts or moderators', async () => {
  const { rig, channels, attempt } = await busyServer();
  const attempts = async (user, names) => {
    const all = [];
    for (const [state, channel] of Object.entries(channels)) {
      const { id } = await rig.game(channel);
      all.push(...names.map((name) => [`${name} in ${state}`, () => attempt(rig.sim.visit(user, channel), name, id)]));
    }
    return all;
  };
  const refusal =
    /no seat|not in this game|Only the host|for moderators|no team|no game|out of date|already begun|only for/;
  await expectNothingDone(rig, await attempts(rig.cy.user, INSIDERS), refusal);
  await expectNothingDone(rig, await attempts(rig.ana.user, MODERATORS), /for moderators/);
  await expectNothingDone(
    rig,
    await attempts(rig.ben.user, [
      'snl start',
      'snl stop',
      'snl kick',
      'snl pause',
      'snl resume',
      'start',
      'bot',
      'resume',
    ]),
    refusal,
  );
  expect((await rig.cy.complete('snl-mod event team', 'team', '')).choices).toEqual([]);
});

test("a moderator of another server can do nothing with this one's ids", async () => {
  const { rig, channels, attempt } = await busyServer();
  const stranger = rig.member('Stranger', { manages: true }, rig.sim.addChannel({ server: rig.sim.addServer() }));
  await rig.begin([stranger]);
  // These name nothing of the other server's, or treat what they name as new.
  const harmless = ['board', 'pings-off', 'top-page', 'history-page', 'boards-page', 'draft-text'];
  const attempts = [];
  for (const channel of Object.values(channels)) {
    const { id } = await rig.game(channel);
    attempts.push(
      ...CONTROL_NAMES.filter((name) => !harmless.includes(name)).map((name) => [
        name,
        () => attempt(stranger, name, id),
      ]),
    );
  }
  await expectNothingDone(rig, attempts, /out of date|already used/);
  for (const name of harmless)
    expect(textOf((await attempt(stranger, name)).message)).not.toMatch(/Quest|Generated|Ana|Private affair/);
});

test("a player cannot act on one game with another game's id", async () => {
  const { rig, channels, attempt } = await busyServer();
  const marathon = rig.sim.addChannel({ server: rig.server });
  await createEvent(rig.sim.visit(rig.mo.user, marathon), 'marathon');
  const { id } = await rig.game(channels.playing);
  const acting = ['join', ...INSIDERS.filter((name) => !name.startsWith('snl ') && !['task', 'forget'].includes(name))];
  const attempts = [channels.lobby, channels.paused, channels.race, marathon].flatMap((channel) =>
    acting.map((name) => [name, () => attempt(rig.sim.visit(rig.ana.user, channel), name, id)]),
  );
  await expectNothingDone(rig, attempts, /out of date/);
});

test.each(['nonsense', 'roll', 'roll:1:x', 'constructor', 'log:1:1.5'])(
  'the id %j is answered in private',
  async (custom_id) => {
    const { sim, ana, channel } = await startRig();
    const message = sim.world.post(channel, {
      content: 'forged',
      components: [{ type: 1, components: [{ type: 2, style: 1, custom_id }] }],
    });
    expect((await ana.click(message, custom_id)).message).toMatchObject({
      onlyFor: ana.user.id,
      content: expect.stringContaining('does not know'),
    });
  },
);
