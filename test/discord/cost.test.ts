import { expect, test } from 'vitest';
import { startRig } from '../support/discord.js';
import { CLAN_SHEET, controlsOf, createEvent, press, startRace } from '../support/events.js';
import { onTurn } from '../support/playing.js';
import { watchStatements } from '../support/statements.js';

// What each kind of roll costs in statements, commits and requests. Raise a count only for a reason worth its price on
// every roll: docs/performance.md has the figures that rest on these.

async function startMeter() {
  const rig = await startRig({ engine: 'sqlite' });
  const watch = watchStatements();
  /** Includes all that follows from the work, such as announcements. */
  async function measure(work) {
    await rig.bot.catchUp();
    const before = rig.exchanges.length;
    const cost = await watch(() => work().then(rig.bot.settle));
    return { ...cost, requests: rig.exchanges.length - before };
  }
  const findNext = (board) => [rig.ana, rig.ben].find(({ user }) => user.id === onTurn(board));
  return { rig, measure, findNext };
}

const count = ({ statements, commits, requests }) => ({ statements: statements.length, commits, requests });

/** The lookup is for an interaction that is delivered twice. */
const ONE_MOVE = ['select events', 'update games', 'update seats', 'insert events'];

test.each(['emoji', 'text', 'picture'])(
  'Roll on a board in the %s style reads no game, and is one request',
  async (style) => {
    const { rig, measure, findNext } = await startMeter();
    let board = await rig.begin([rig.ana, rig.ben], { rules: 'plain', style });
    for (let roll = 0; roll < 3; roll++) {
      const cost = await measure(async () => ({ message: board } = await findNext(board).click(board, 'Roll')));
      expect(cost).toMatchObject({ statements: ONE_MOVE, commits: 1, requests: 1, rows: 0 });
    }
  },
);

test('a throw of two dice and its pick each cost what a roll does', async () => {
  const { rig, measure, findNext } = await startMeter();
  let board = await rig.begin([rig.ana, rig.ben], { rules: 'tactics' });
  const player = findNext(board);
  for (const control of ['roll', 'pick']) {
    const cost = await measure(async () => ({ message: board } = await press(player, board, control)));
    expect(cost).toMatchObject({ statements: ONE_MOVE, commits: 1, requests: 1 });
  }
});

test("a computer player's answer shares the commit and the request", async () => {
  const { rig, measure } = await startMeter();
  await press(rig.ana, (await rig.ana.command('snl new', { rules: 'plain' })).message, 'bot');
  const { message: board } = await rig.ana.command('snl start');
  expect(count(await measure(() => rig.ana.click(board, 'Roll')))).toEqual({ statements: 6, commits: 1, requests: 1 });
});

test('a press out of turn only confirms the version, and leaves the game cached', async () => {
  const { rig, measure } = await startMeter();
  const board = await rig.begin([rig.ana, rig.ben], { rules: 'plain' });
  expect((await measure(() => rig.ben.click(board, 'Roll'))).statements).toEqual(['select events', 'select games']);
  expect((await measure(() => rig.ana.click(board, 'Roll'))).statements).toEqual(ONE_MOVE);
});

test('a typed roll is two commits, and a second request for the old board', async () => {
  const { rig, measure, findNext } = await startMeter();
  let board = await rig.begin([rig.ana, rig.ben], { rules: 'plain' });
  for (let roll = 0; roll < 3; roll++) {
    const cost = await measure(async () => ({ message: board } = await findNext(board).command('snl roll')));
    expect(count(cost)).toEqual({ statements: 11, commits: 2, requests: 2 });
  }
  await rig.bot.catchUp();
  expect(await rig.bot.app.store.read.announcements.count()).toBe(0);
});

test.each([2, 40])("a marathon's roll among %i", async (runners) => {
  const { rig, measure } = await startMeter();
  const lobby = await createEvent(rig.mo, 'marathon', { rules: 'plain' });
  for (const member of [rig.ana, rig.ben]) await press(member, lobby, 'join');
  for (let more = 2; more < runners; more++) await press(rig.member('Runner'), lobby, 'join');
  await press(rig.mo, lobby, 'start');
  await measure(() => rig.ben.command('snl roll'));
  expect(count(await measure(() => rig.ana.command('snl roll')))).toEqual({
    statements: runners > 12 ? 7 : 6,
    commits: 1,
    requests: 1,
  });
});

test("a team's roll", async () => {
  const { rig, measure } = await startMeter();
  await startRace(rig);
  await measure(() => rig.ben.command('snl roll'));
  expect(count(await measure(() => rig.ana.command('snl roll')))).toEqual({ statements: 15, commits: 1, requests: 1 });
});

test("a race's standings and statistics read as many rows at ten times the log", async () => {
  const { rig, measure } = await startMeter();
  const { submit, reviewer } = await startRace(rig, {}, CLAN_SHEET.replace(/,\d,/g, ',1,'));
  const doTask = async (member) => {
    await member.command('snl roll');
    const proof = await submit(member);
    expect(controlsOf(proof).approve).toBeDefined();
    await press(reviewer, proof, 'approve');
  };
  const rows = [];
  await doTask(rig.ana);
  for (const tasks of [1, 19]) {
    for (let task = 0; task < tasks; task++) await doTask(rig.ben);
    const costs = [];
    for (const command of ['snl standings', 'snl stats']) costs.push(await measure(() => rig.ben.command(command)));
    rows.push(costs.map((cost) => [cost.rows, cost.statements.length]));
  }
  expect(rows[1]).toEqual(rows[0]);
});
