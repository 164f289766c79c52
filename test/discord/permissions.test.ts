import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { CONTROL_NAMES } from '../../src/views/controls.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { TODAY } from '../support/daily.js';
import { everythingIn } from '../support/databases.js';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent, PICTURE, startRace } from '../support/events.js';
import { controlOn, playOut, textOf } from '../support/playing.js';

// Who is refused what. A new command under /snl, or a new control, needs one line in these tables and nothing else.
//
// A line gives the refusal that each of these people gets, and leaves out those who may do it:
//   outsider   has no seat, is on no team and does not moderate
//   guest      plays, but is not the host
//   host       plays and is the host, but does not moderate
//   misplaced  is the host, but sends the id of a game in another channel
//   stranger   moderates another server, and sends this one's ids from there; `null` if the id names nothing of it
// A refusal is one cause, or causes by the channel in which it is tried (lobby, playing, paused, over, race, and for
// `misplaced` marathon), with `else` for the others.
//
// For a control, `id` lists what its id carries, as names from `busyServer` or as they are. A select has a `choice`,
// and a form has a `field`.

const ANYONE = {};
const MODERATORS = { outsider: 'not-moderator', host: 'not-moderator' };
const inCharge = (refusals) => ({ outsider: refusals, guest: refusals });
const starting = (over) => ({
  outsider: { lobby: 'not-host', over, else: 'already-started' },
  guest: { lobby: 'host-starts', over, else: 'already-started' },
});
const NOT_IN_CHARGE = { race: 'not-moderator', else: 'not-host' };
const NO_SEAT = { lobby: 'not-seated', race: 'no-team', else: 'watching' };
const NO_TEAM = { race: 'no-team', else: 'race-elsewhere' };

const SLASH_COMMANDS = {
  'snl new': ANYONE,
  'snl join': ANYONE,
  'snl board': ANYONE,
  'snl daily': ANYONE,
  'snl log': ANYONE,
  'snl odds': ANYONE,
  'snl pings': ANYONE,
  'snl verify': ANYONE,
  'snl stats': ANYONE,
  'snl top': ANYONE,
  'snl history': ANYONE,
  'snl forget': ANYONE,
  'snl standings': ANYONE,
  'snl help': ANYONE,
  'snl roll': { outsider: { ...NO_SEAT, over: 'event-elsewhere' } },
  'snl leave': { outsider: { over: 'event-elsewhere', else: 'not-playing' } },
  'snl task': { outsider: NO_TEAM },
  'snl submit': { outsider: NO_TEAM },
  'snl start': starting('event-elsewhere'),
  'snl stop': inCharge({ ...NOT_IN_CHARGE, over: 'event-elsewhere' }),
  'snl kick': inCharge({ ...NOT_IN_CHARGE, over: 'event-elsewhere' }),
  'snl pause': inCharge({ ...NOT_IN_CHARGE, over: 'event-elsewhere' }),
  'snl resume': inCharge({ ...NOT_IN_CHARGE, over: 'event-elsewhere' }),
  ...Object.fromEntries(
    COMMANDS.filter(({ name }) => name.startsWith('snl-mod ')).map(({ name }) => [name, MODERATORS]),
  ),
};

const READS_GAME = { id: ['game'], stranger: 'stale' };
const CHANGES_GAME = { ...READS_GAME, misplaced: 'played-elsewhere' };
const FOR_PLAYERS = { ...CHANGES_GAME, outsider: { ...NO_SEAT, race: 'turns-only', over: 'stale' } };
const PICKS = { ...CHANGES_GAME, outsider: { ...NO_SEAT, over: 'stale' } };
const USES_ITEM = { ...PICKS, id: ['game', 0, 'push', 3] };
const ON_DRAFT = { ...MODERATORS, id: ['draft'], stranger: 'draft-gone' };
const ON_PLAN = { ...ON_DRAFT, id: ['plan'] };
const ON_EVENT = { ...MODERATORS, id: ['game'], stranger: 'stale' };
const ON_PROOF = { ...MODERATORS, id: ['proof'], stranger: 'stale' };

const CONTROLS = {
  play: { id: [], stranger: null },
  cancel: { id: [], stranger: null },
  board: { id: [], stranger: null },
  'pings-off': { id: [], stranger: null },
  'top-page': { id: ['all', 1, 'x'], stranger: null },
  'history-page': { id: [1, 'x'], stranger: null },
  'history-pick': { id: [], choice: 'game', stranger: 'stale' },
  forget: { id: ['host'], outsider: 'stale', stranger: 'stale' },

  // These act on the daily of the place where they are pressed, and on the attempt of whoever presses.
  daily: { id: [], stranger: null },
  'daily-pick': { id: ['today', 1, 1], outsider: 'no-daily', stranger: 'no-daily' },
  'daily-share': { id: ['today'], outsider: 'no-daily', stranger: 'no-daily' },
  'daily-table': { id: ['today'], stranger: 'no-daily' },
  'daily-page': { id: ['today', 1, 'x'], stranger: 'no-daily' },
  'daily-record': { id: ['today'], stranger: 'no-daily' },

  rematch: READS_GAME,
  picture: READS_GAME,
  key: READS_GAME,
  'as-text': READS_GAME,
  token: { id: [], stranger: null },
  'token-pick': { id: [], choice: '3', stranger: null },
  odds: READS_GAME,
  verify: READS_GAME,
  // These are tried with a web server, which this bot lacks.
  watch: { ...READS_GAME, stranger: 'pages-unserved' },
  'watch-replace': { id: ['game', 'tag'], stranger: 'pages-unserved' },
  story: READS_GAME,
  replay: READS_GAME,
  standings: READS_GAME,
  'standings-page': { ...READS_GAME, id: ['game', 1, 'x'] },
  log: { ...READS_GAME, id: ['game', 1] },
  'log-page': { ...READS_GAME, id: ['game', 1, 'x'] },
  task: { ...READS_GAME, outsider: NO_TEAM },
  tasks: { ...READS_GAME, id: ['game', 1, 'x'] },
  'task-option': { ...READS_GAME, id: ['game', 1], choice: '0' },

  teams: READS_GAME,
  'teams-pick': { ...READS_GAME, choice: '0' },

  join: CHANGES_GAME,
  'team-pick': { ...CHANGES_GAME, choice: '0' },
  leave: { ...CHANGES_GAME, outsider: { over: 'stale', else: 'not-playing' } },
  roll: { ...CHANGES_GAME, id: ['game', 0], outsider: { ...NO_SEAT, over: 'stale' } },
  'event-leave': { ...CHANGES_GAME, outsider: { over: 'stale', else: 'not-playing' } },
  'event-roll': { ...CHANGES_GAME, outsider: { ...NO_SEAT, over: 'stale' } },
  skip: { ...CHANGES_GAME, id: ['game', 0, 'since'], outsider: { race: 'no-team', over: 'stale', else: 'no-race' } },
  reroll: { ...CHANGES_GAME, id: ['game', 0, 'since'], outsider: { race: 'no-team', over: 'stale', else: 'no-race' } },
  'swap-anyway': {
    ...CHANGES_GAME,
    id: ['skip', 'game', 0, 'since'],
    outsider: { race: 'no-team', over: 'stale', else: 'no-race' },
  },
  remind: { ...CHANGES_GAME, id: ['game', 1], outsider: { over: 'stale', else: 'no-marathon' } },
  start: { ...CHANGES_GAME, ...starting('stale') },
  bot: { ...CHANGES_GAME, ...inCharge({ race: 'turns-only', over: 'stale', else: 'not-host' }) },
  'bot-remove': { ...CHANGES_GAME, ...inCharge({ race: 'turns-only', over: 'stale', else: 'not-host' }) },
  'bot-strong': { ...CHANGES_GAME, ...inCharge({ race: 'turns-only', over: 'stale', else: 'not-host' }) },
  preset: { ...CHANGES_GAME, choice: 'tactics', ...inCharge({ race: 'turns-only', over: 'stale', else: 'not-host' }) },
  'bot-now': {
    ...CHANGES_GAME,
    ...inCharge({ race: 'turns-only', lobby: 'not-alone', over: 'stale', else: 'not-host' }),
  },
  'lobby-board': {
    ...CHANGES_GAME,
    choice: 'Sprint',
    ...inCharge({ race: 'turns-only', over: 'stale', else: 'not-host' }),
  },
  'lobby-style': {
    ...CHANGES_GAME,
    choice: 'text',
    ...inCharge({ race: 'turns-only', over: 'stale', else: 'not-host' }),
  },
  'call-me': { ...CHANGES_GAME, id: ['game', 1] },
  item: USES_ITEM,
  'item-list': { ...USES_ITEM, choice: '1' },
  'item-at': { ...USES_ITEM, id: [...USES_ITEM.id, 1] },
  'item-back': READS_GAME,
  'event-item': USES_ITEM,
  'event-item-list': { ...USES_ITEM, choice: '1' },
  'swap-off': PICKS,
  pick: { ...PICKS, id: ['game', 0, 0, 1] },
  'pick-list': { ...PICKS, id: ['game', 0, 0], choice: '1' },
  autoplay: { ...FOR_PLAYERS, id: ['game', 1] },
  'roll-for': { ...FOR_PLAYERS, id: ['game', 0] },
  drop: { ...FOR_PLAYERS, id: ['game', 0] },
  'new-instead': { id: ['game', ''], stranger: null },
  'new-thread': { id: [''], stranger: null },
  resume: { ...CHANGES_GAME, ...inCharge({ ...NOT_IN_CHARGE, over: 'stale' }) },

  'boards-page': { ...MODERATORS, id: [1, 'x'], stranger: null },
  // Typed text counts as a new board if its draft cannot be found.
  'draft-text': { ...ON_DRAFT, field: 'board', stranger: null },
  'draft-sheet': { ...ON_DRAFT, choice: '1' },
  'draft-edit': ON_DRAFT,
  'draft-save': ON_DRAFT,
  'draft-rules': ON_DRAFT,
  'draft-jumps': ON_DRAFT,
  'draft-column': { ...ON_DRAFT, choice: '0' },
  'draft-use': { ...ON_DRAFT, id: ['draft', 0], choice: 'title' },
  panel: ON_EVENT,
  'panel-do': { ...ON_EVENT, id: ['game', 'standings'] },
  'panel-ask': { ...ON_EVENT, id: ['game', 'pause'] },
  'panel-form': { ...ON_EVENT, id: ['game', 'pause'], field: 'reason' },
  'panel-who': { ...ON_EVENT, id: ['game', 'undo'] },
  'panel-pick': { ...ON_EVENT, id: ['game', 'undo'], choice: 'last' },
  'panel-correct': { ...ON_EVENT, id: ['game', 'undo', 'last', 1000], field: 'reason' },
  'panel-more': ON_EVENT,
  'team-ask': { ...ON_EVENT, choice: '0' },
  'team-form': { ...ON_EVENT, id: ['game', 0], field: 'name' },
  'team-unlogo': { ...ON_EVENT, choice: '0' },
  'task-worth': { ...ON_EVENT, id: ['game', 1] },
  'task-unpicture': { ...ON_EVENT, id: ['game', 1] },
  'team-remove': { ...ON_EVENT, choice: '0' },
  'member-form': { ...ON_EVENT, id: ['game', 'remove'], field: 'reason' },
  'review-form': { ...ON_EVENT, field: 'channel' },
  'sheet-form': { ...ON_EVENT, field: 'file' },
  'race-ask': { ...MODERATORS, id: ['Sprint'], stranger: 'game-open' },
  'panel-call': { ...ON_EVENT, choice: 'end off' },
  'panel-queue': ON_EVENT,
  'panel-export': ON_EVENT,
  'panel-task': { ...ON_EVENT, id: ['game', 1] },
  'panel-stop': { ...ON_EVENT, id: ['game', 1, 1] },
  'draft-suggestion': { ...ON_DRAFT, id: ['draft', 0, 'title'] },
  'draft-columns': { ...ON_DRAFT, id: ['draft', 0], choice: '0' },
  'draft-back': ON_DRAFT,
  'draft-art': { ...ON_DRAFT, choice: 'numbers' },
  'draft-grid': ON_DRAFT,
  'draft-grid-form': { ...ON_DRAFT, field: 'rows' },
  'draft-editor': { ...ON_DRAFT, stranger: 'editor-off' },
  'board-editor': { ...MODERATORS, id: ['Sprint'], stranger: 'editor-off' },
  'draft-reset': ON_DRAFT,
  // It changes the presser's own server.
  'settings-remove-last': { ...MODERATORS, id: ['channel', '1'], stranger: null },
  'settings-pages': { ...MODERATORS, id: [1], stranger: null },
  'sheet-import': { ...ON_DRAFT, id: ['draft', 'tasks'] },
  'sheet-last': { ...ON_DRAFT, id: ['draft', 0] },
  'team-confirm': ON_DRAFT,
  place: { ...MODERATORS, ...READS_GAME },
  'place-team': { ...MODERATORS, ...READS_GAME, choice: '0' },
  'place-members': { ...MODERATORS, ...READS_GAME, id: ['game', 0] },
  'place-captains': { ...MODERATORS, ...READS_GAME, id: ['game', 0] },
  'no-captains': { ...MODERATORS, ...READS_GAME, id: ['game', 0] },
  'proof-task': { id: ['proof'], choice: '0', stranger: 'proof-forgotten' },
  'proof-squares': { id: ['proof'], choice: '1', stranger: 'proof-forgotten' },
  'event-end': { ...MODERATORS, id: ['game', 'stopped', -1, ''], stranger: 'stale' },
  'task-confirm': { ...ON_DRAFT, id: ['draft', 0] },
  'credit-last': { ...ON_PROOF, id: ['proof', 0, 2] },
  reopen: ON_PROOF,
  'reopen-last': { ...ON_PROOF, id: ['proof', 0] },
  'approve-last': { ...ON_PROOF, id: ['proof', 0] },
  complete: ON_PROOF,
  credit: ON_PROOF,
  'credit-number': { ...ON_PROOF, field: 'credit' },
  'event-more': ON_PLAN,
  'event-play': ON_PLAN,
  'race-kind': { ...ON_PLAN, id: ['plan', ''], choice: 'tiles' },
  'race-kind-form': { ...ON_PLAN, id: ['plan', 'tiles', ''], field: 'teams' },
  'event-switch': { ...ON_PLAN, choice: 'hidden' },
  'event-create': ON_PLAN,
  'event-board': { ...ON_PLAN, choice: 'Sprint' },
  'event-rules': { ...ON_PLAN, choice: 'quick' },
  'event-edit': ON_PLAN,
  'event-details': { ...ON_PLAN, field: 'title' },
  'task-edit': { ...MODERATORS, id: ['game', 1, '0'], field: 'title', stranger: 'stale' },
  'queue-pick': { ...ON_PROOF, id: [], choice: 'proof' },
  approve: ON_PROOF,
  reject: ON_PROOF,
  'reject-reason': { ...ON_PROOF, field: 'reason' },
};

const LINES = Object.entries({ ...SLASH_COMMANDS, ...CONTROLS });

/** What any of the refusals above needs to be worded. */
const parametersFor = (race, named) => ({
  host: { name: 'Ana' },
  anyoneLater: true,
  canJoin: true,
  channelIds: [race.id],
  channelId: named.id,
});

test('every command has a line here', () => {
  expect(Object.keys(SLASH_COMMANDS).sort()).toEqual(COMMANDS.map(({ name }) => name).sort());
});

test('every control has exactly one handler, and a line here that says what a stranger gets', () => {
  const handled = COMMANDS.flatMap((command) => Object.keys(command.controls ?? {}));
  const listed = Object.keys(CONTROLS).filter((name) => 'stranger' in CONTROLS[name]);
  expect([handled.sort(), listed.sort()]).toEqual([CONTROL_NAMES.toSorted(), CONTROL_NAMES.toSorted()]);
});

/** Presses a button, or with a `choice` picks from a select, on a made-up message. */
function forge({ world }, visitor, custom_id, choice) {
  const part = choice
    ? { type: 3, custom_id, options: [{ label: 'x', value: choice }] }
    : { type: 2, style: 1, custom_id };
  const message = world.post(visitor.channel, { content: 'forged', components: [{ type: 1, components: [part] }] });
  return visitor.click(message, custom_id, choice);
}

/** A server with a game in every state, and something for each control's id to name. Ana hosts, and Ben plays too. */
async function busyServer() {
  const rig = await startRig();
  const { sim, server, ana, ben, mo } = rig;
  const { submit } = await startRace(rig, { rerolls: 1, title: 'Private affair' });
  for (const member of [ana, ben]) await member.command('snl roll');
  const [proof] = controlOn(await submit(ben, { picture: PICTURE }), 'approve');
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
  await ana.command('snl daily');
  await rig.pass(60_000);
  const names = { proof, plan, draft, today: TODAY, host: ana.user.id, since: (await rig.game()).players[0].since };

  function sendCommand(visitor, name) {
    const samples = { 3: 'Quest', 4: 2, 5: true, 6: ana.user.id, 7: visitor.channel.id, 11: PICTURE };
    const { options } = sim.commands.find((command) => command.name === name);
    const given = options.filter(({ required, name }) => required || name === 'note');
    return visitor.command(name, Object.fromEntries(given.map(({ name, type }) => [name, samples[type]])));
  }

  function sendControl(visitor, name, game) {
    const { id, choice, field } = CONTROLS[name];
    const fill = (value) => ({ ...names, game })[value] ?? value;
    const custom_id = [name, ...id.map(fill)].join(':');
    if (!field) return forge(sim, visitor, custom_id, fill(choice));
    const component = { type: 4, custom_id: field, value: 'size: 9' };
    return visitor.submit({ custom_id, components: [{ type: 18, component }] });
  }

  const attempt = (visitor, name, game) => (name in CONTROLS ? sendControl : sendCommand)(visitor, name, game);
  return { rig, channels, attempt };
}

/**
 * Tries every line that has a refusal for `who`, once for each channel. `from` gives the visitor who tries, and the
 * channel whose game they name. Each answer must be private, with no file and no form, and nothing may change.
 */
async function expectAllRefused({ rig, channels, attempt }, who, from) {
  const before = await everythingIn(rig);
  const lines = LINES.filter(([, line]) => line[who]);
  expect(lines).not.toEqual([]);
  for (const [state, channel] of Object.entries(channels)) {
    const [visitor, named] = from(channel);
    const { id } = await rig.game(named);
    for (const [name, { [who]: refusal }] of lines) {
      const refused = typeof refusal === 'string' ? refusal : (refusal[state] ?? refusal.else);
      const { message, modal } = await attempt(visitor, name, id);
      const answer = {
        modal,
        shownTo: message?.onlyFor,
        text: message && textOf(message),
        files: message?.attachments,
      };
      expect.soft(answer, `${name} by the ${who} in ${state}: ${refused}`).toEqual({
        shownTo: visitor.user.id,
        text: renderRefusal({ ...parametersFor(channels.race, named), refused }).text,
        files: [],
      });
    }
  }
  expect(await everythingIn(rig)).toBe(before);
}

test.each([
  ['outsider', 'cy'],
  ['guest', 'ben'],
  ['host', 'ana'],
])('the %s is refused all that is not theirs to do, in every state of play', async (who, member) => {
  const busy = await busyServer();
  const { sim, [member]: visitor } = busy.rig;
  await expectAllRefused(busy, who, (channel) => [sim.visit(visitor.user, channel), channel]);
});

test("a player cannot act on one game with another game's id", async () => {
  const busy = await busyServer();
  const { sim, server, ana, mo } = busy.rig;
  const { playing, ...others } = busy.channels;
  const marathon = sim.addChannel({ server });
  await createEvent(sim.visit(mo.user, marathon), 'marathon');
  const channels = { ...others, marathon };
  await expectAllRefused({ ...busy, channels }, 'misplaced', (channel) => [sim.visit(ana.user, channel), playing]);
});

/** A moderator of another server, with a game of their own there. */
async function strangerTo({ sim, member, begin }) {
  const stranger = member('Stranger', { manages: true }, sim.addChannel({ server: sim.addServer() }));
  await begin([stranger]);
  return stranger;
}

test("a moderator of another server can do nothing with this one's ids", async () => {
  const busy = await busyServer();
  const stranger = await strangerTo(busy.rig);
  await expectAllRefused(busy, 'stranger', (channel) => [stranger, channel]);
});

test('the controls that such a moderator may use show nothing of this server', async () => {
  const { rig, attempt } = await busyServer();
  const stranger = await strangerTo(rig);
  for (const [name] of LINES.filter(([, line]) => line.stranger === null))
    expect(textOf((await attempt(stranger, name)).message), name).not.toMatch(/Quest|Generated|Ana|Private affair/);
});

test('teams are suggested only to moderators', async () => {
  const rig = await startRig();
  await startRace(rig);
  const suggestedTo = async (member) => (await member.complete('snl-mod event team', 'team', '')).choices;
  expect([await suggestedTo(rig.mo), await suggestedTo(rig.cy)]).toEqual([['Red', 'Blue'], []]);
});

test.each(['nonsense', 'roll', 'roll:1:x', 'constructor', 'log:1:1.5'])(
  'the id %j is answered in private',
  async (id) => {
    const { sim, ana } = await startRig();
    await expectRefused(forge(sim, ana, id), 'unknown-control');
  },
);
