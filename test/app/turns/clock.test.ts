import { describe, expect, test } from 'vitest';
import { leave, roll, setPaused } from '../../../src/app/play/actions.js';
import { DAY, HOUR, SECOND } from '../../../src/app/time.js';
import { verify } from '../../../src/library/index.js';
import { done, START, startApp } from '../../support/app.js';
import { begin, gather, logged, nextIn, TIMED } from '../../support/turns.js';

const TURN = 30 * SECOND;
const MANY_SIXES = { clock: '30s', dice: 'lucky', board: 'odyssey' };

/** Ana is to roll. */
async function startTimed() {
  const rig = await startApp();
  await begin([rig.ana, rig.ben, rig.cy], TIMED);
  return rig;
}

/** Ana misses her turn or takes it, round by round, while the others always roll. */
async function playRounds(rig, misses) {
  for (const missed of misses) {
    await (missed ? rig.pass(TURN) : done(rig.ana.does(roll)));
    for (const other of [rig.ben, rig.cy]) await done(other.does(roll));
  }
}

test('a player has all of their time', async () => {
  const rig = await startTimed();
  await rig.pass(TURN - 1);
  expect([await logged(rig, 'rolled'), await rig.announcements()]).toEqual([[], []]);
});

test('when time runs out the bot rolls, and the board is announced with the miss and that roll', async () => {
  const rig = await startTimed();
  await rig.pass(TURN);
  const [board, ...others] = await rig.announcements();
  expect([board.kind, board.why, nextIn(board), others]).toEqual(['board', 'timeout', 'Ben', []]);
  expect(board.recent.entries.slice(-2).map(({ event }) => event)).toMatchObject([
    { type: 'missed', seat: 0 },
    { type: 'rolled', seat: 0, auto: true },
  ]);
});

test('when the bot rolls a 6 for a player, it rolls again', async () => {
  const rig = await startApp();
  await begin([rig.ana], MANY_SIXES);
  while (!(await logged(rig, 'rolled')).some(({ auto, again }) => auto && again)) {
    await done(rig.ana.does(roll));
    await rig.pass(TURN);
  }
  expect((await logged(rig, 'rolled')).at(-1)).toMatchObject({ auto: true, again: false });
});

describe('the third miss in a row', () => {
  async function missThrice() {
    const rig = await startTimed();
    await playRounds(rig, [true, true, true]);
    return rig;
  }

  test('puts the player out', async () => {
    const rig = await missThrice();
    expect(await logged(rig, 'left')).toMatchObject([{ seat: 0, why: 'missed' }]);
    expect(await rig.ana.does(roll)).toEqual({ refused: 'out' });
  });

  test("passes the host's role on", async () => {
    const rig = await missThrice();
    expect((await rig.game()).hostId).toBe(rig.ben.userId);
  });

  test('leaves a record that verifies', async () => {
    expect(verify(await (await missThrice()).record()).ok).toBe(true);
  });
});

test("a roll of one's own forgives earlier misses", async () => {
  const rig = await startTimed();
  await playRounds(rig, [true, true, false, true, true]);
  expect((await rig.game()).players[0]).toMatchObject({ status: 'playing', misses: 2 });
});

test('a roll that earns another restarts the clock', async () => {
  const rig = await startApp();
  await begin([rig.ana], MANY_SIXES);
  do {
    await rig.pass(SECOND);
    expect((await rig.ana.does(roll)).game.dueAt).toBe(rig.clock.now + TURN);
  } while (!(await logged(rig, 'rolled')).at(-1).again);
});

test("someone else's leaving does not restart the clock", async () => {
  const rig = await startTimed();
  await rig.pass(20 * SECOND);
  expect((await rig.cy.does(leave)).game.dueAt).toBe(START + TURN);
});

test('a pause stops the clock', async () => {
  const rig = await startTimed();
  await done(rig.ana.does(setPaused, 'pause'));
  await rig.pass(HOUR);
  expect((await rig.game()).state).toMatchObject({ phase: 'paused', rolls: 0 });
});

test.each([
  [20, 10],
  [29, 5],
])('a pause after %d of 30 seconds gives back %d, however long and often', async (used, left) => {
  const rig = await startTimed();
  await rig.pass(used * SECOND);
  for (const length of [HOUR, DAY]) {
    await done(rig.ana.does(setPaused, 'pause'));
    await rig.pass(length);
    await rig.restart(HOUR);
    expect((await rig.ana.does(setPaused, 'resume')).game.dueAt).toBe(rig.clock.now + left * SECOND);
  }
});

test('a player is pinged before a third miss, whatever the clock', async () => {
  const rig = await startApp();
  await begin([rig.ana, rig.ben], TIMED);
  const pinged = [];
  for (let round = 0; round < 2; round++) {
    await rig.pass(TURN);
    await done(rig.ben.does(roll));
    pinged.push((await rig.announcements()).flatMap(({ userId }) => userId ?? []));
  }
  expect(pinged).toEqual([[], [rig.ana.userId]]);
});

const CLOSED = { kind: 'result', game: { state: { ending: 'idle', winner: null } } };

test.each([
  ['a lobby', 'an hour', (members) => gather(members), HOUR],
  ['a lobby with a short clock', 'an hour', (members) => gather(members, TIMED), HOUR],
  ['a game without a clock', 'a day', (members) => begin(members), DAY],
])('%s waits %s, and is then announced as closed', async (_, _length, setUp, patience) => {
  const rig = await startApp();
  await setUp([rig.ana, rig.ben]);
  await rig.pass(patience - 1);
  expect((await rig.announcements()).map(({ kind }) => kind)).not.toContain('result');
  await rig.pass(1);
  expect((await rig.announcements()).at(-1)).toMatchObject(CLOSED);
});

test('a timed game that nobody plays closes, and the last to miss does not win', async () => {
  const rig = await startApp();
  await begin([rig.ana, rig.ben], TIMED);
  for (let turn = 0; turn < 5; turn++) await rig.pass(TURN);
  expect((await rig.announcements()).at(-1)).toMatchObject(CLOSED);
});
