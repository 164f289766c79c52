import { describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/app/time.js';
import { Busy } from '../../src/workers/queue.js';
import { expectRefused, START, startRig } from '../support/discord.js';
import { boardsIn, onTurn, playOut, resultsIn, rollsOn } from '../support/playing.js';
import { logged, PLAIN, TIMED } from '../support/turns.js';

const TURN = 30 * SECOND;

test('when time runs out, the board is posted anew for the next player', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], TIMED);
  await rig.pass(TURN);
  expect(boardsIn(rig.channel, 1).map(onTurn)).toEqual([rig.ben.user.id]);
});

test('a bot that starts up moves deadlines by the time that it was down', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], TIMED);
  await rig.pass(10 * SECOND);
  await rig.restart(HOUR);
  expect(await rig.game()).toMatchObject({ dueAt: START + TURN + HOUR, state: { rolls: 0 } });
});

describe("a slow game's ping", () => {
  async function startPinged() {
    const rig = await startRig();
    await rig.begin([rig.ana, rig.ben], { ...PLAIN, clock: '1d' });
    await rig.ana.command('snl roll');
    await rig.pass(HOUR);
    return { ...rig, pings: () => rig.channel.messages.filter(({ pinged }) => pinged.includes(rig.ben.user.id)) };
  }

  test('notifies the next player once', async () => {
    const { pass, pings } = await startPinged();
    await pass(HOUR);
    expect(pings()).toHaveLength(1);
  });

  test('has a button that rolls', async () => {
    const { ben, pings } = await startPinged();
    expect(rollsOn((await ben.click(pings()[0], 'Roll')).message)).toBe(2);
  });

  test('has a button that stops further ones', async () => {
    const { ana, ben, pass, pings, game } = await startPinged();
    const [first] = pings();
    await ben.click(first, 'pings-off');
    for (const player of [ben, ana]) await player.command('snl roll');
    await pass(HOUR);
    expect([(await game()).state.rolls, pings()]).toEqual([3, [first]]);
  });
});

test('an idle lobby is closed with one public message', async () => {
  const rig = await startRig();
  await rig.ana.command('snl new');
  await rig.pass(HOUR);
  expect(rig.channel.messages).toMatchObject([{ onlyFor: null, pinged: [], components: [] }]);
});

test.each([
  ['is left idle', (rig) => rig.pass(DAY), 'idle'],
  ['is stopped', ({ mo }) => mo.command('snl stop'), 'stopped'],
  ['is deserted', ({ ana }) => ana.command('snl leave'), 'deserted'],
])('a game that %s has one result, which pings nobody', async (_, end, ending) => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  await end(rig);
  await rig.bot.catchUp();
  expect([(await rig.game()).state.ending, resultsIn(rig.channel)]).toMatchObject([ending, [{ pinged: [] }]]);
});

test('a win by default is announced at once, without waiting for a sweep', async () => {
  const { ana, ben, channel, begin } = await startRig();
  await begin([ana, ben]);
  await ana.command('snl kick', { member: ben.user.id });
  await vi.waitFor(() => expect(resultsIn(channel)).toMatchObject([{ pinged: [ana.user.id] }]), 20_000);
});

test('Resume turns a paused board back into a live one', async () => {
  const { ana, ben, mo, begin } = await startRig();
  await begin([ana, ben]);
  const paused = (await ana.command('snl pause')).message;
  expect(onTurn(paused)).toBeUndefined();
  const { message } = await mo.click(paused, 'Resume');
  expect([message.id, onTurn(message)]).toEqual([paused.id, ana.user.id]);
});

test('a job that cannot be taken is refused in private, and is no error', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben]);
  rig.bot.app.compute = () => Promise.reject(new Busy());
  await expectRefused(rig.ana.command('snl odds'), { refused: 'busy' });
});

test('someone who hammers a command is slowed down in private for a while, and nobody else is', async () => {
  const rig = await startRig({ settings: { RATE_LIMIT: '3' } });
  const { ana, ben } = rig;
  await rig.begin([ana]);
  await ana.command('snl roll');
  await expectRefused(ana.command('snl roll'), { refused: 'slow-down', until: START + 10 * SECOND });
  expect((await ben.command('snl board')).message.onlyFor).toBeNull();
  await rig.pass(10 * SECOND);
  expect(rollsOn((await ana.command('snl roll')).message)).toBe(2);
});

describe.each([
  ['a group DM', () => undefined],
  ['a server without the bot', (sim) => sim.addServer({ hasBot: false })],
])('in %s', (_, serverIn) => {
  /** Ana's time ran out minutes ago. */
  async function startOverdue() {
    const rig = await startRig();
    const channel = rig.sim.addChannel({ server: serverIn(rig.sim) });
    const [ana, ben] = [rig.ana, rig.ben].map(({ user }) => rig.sim.visit(user, channel));
    await rig.begin([ana, ben], { ...TIMED, board: 'sprint' });
    await rig.pass(5 * MINUTE);
    return { ...rig, channel, ana, ben };
  }

  test('an overdue turn is settled by the next interaction, before that is answered', async () => {
    const rig = await startOverdue();
    expect(await logged(rig, 'rolled', rig.channel)).toEqual([]);
    expect(rollsOn((await rig.ben.command('snl roll')).message)).toBe(2);
    expect((await logged(rig, 'rolled', rig.channel)).map(({ auto }) => auto)).toEqual([true, undefined]);
  });

  test('the result arrives, and Discord refuses no request', async () => {
    const { ana, ben, channel, bot, exchanges } = await startOverdue();
    await playOut((await ben.command('snl roll')).message, [ana, ben]);
    await bot.catchUp();
    expect(resultsIn(channel)).toHaveLength(1);
    expect(exchanges.filter(({ status }) => status >= 400)).toEqual([]);
  });
});

test('a game that began where the bot could not post gets its clock once the bot is invited', async () => {
  const rig = await startRig();
  rig.server.hasBot = false;
  await rig.begin([rig.ana, rig.ben], TIMED);
  rig.sim.setBotPresent(rig.server, true);
  await rig.ana.command('snl roll');
  await rig.pass(TURN);
  expect(boardsIn(rig.channel, 2)).toHaveLength(1);
});

test("a DM's buttons work there, and in no other DM", async () => {
  const { sim, ana, begin } = await startRig();
  const [here, there] = [0, 1].map(() => sim.visit(ana.user, sim.addChannel()));
  const board = await begin([here]);
  expect((await here.click(board, 'Picture')).message.attachments).toHaveLength(1);
  await expectRefused(there.click(sim.world.post(there.channel, board), 'Picture'), 'stale');
});

test("while a server's process is down, another rolls for its players and counts no miss until it is back", async () => {
  const [first, second] = ['0', '1'].map((SHARDS) => ({ SHARDS, SHARD_COUNT: '2' }));
  const settings = { ...second };
  const rig = await startRig({ settings });
  const channel = rig.sim.addChannel({ server: rig.sim.addServer({ id: String(1001n << 22n) }) });
  const passTurn = async () => {
    for (let beats = 0; beats < 6; beats++) await rig.pass(TURN / 6);
  };
  const tally = async () => ({
    rolls: rollsOn(channel.messages.at(-1)),
    misses: (await logged(rig, 'missed', channel)).length,
  });
  await rig.begin(
    [rig.ana, rig.ben].map(({ user }) => rig.sim.visit(user, channel)),
    TIMED,
  );
  Object.assign(settings, first);
  await rig.restart();
  for (let turn = 0; turn < 6; turn++) await passTurn();
  expect(await tally()).toEqual({ rolls: 6, misses: 0 });

  await rig.pass(5 * SECOND);
  Object.assign(settings, second);
  await rig.restart();
  await passTurn();
  expect(await tally()).toEqual({ rolls: 7, misses: 0 });
  await passTurn();
  expect(await tally()).toEqual({ rolls: 8, misses: 1 });
});
