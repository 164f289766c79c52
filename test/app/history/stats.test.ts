import { expect, test } from 'vitest';
import { analyze } from '../../../src/analysis/analyze.js';
import { erase, forget } from '../../../src/app/history/erase.js';
import { readLeaderboard, readStats } from '../../../src/app/history/stats.js';
import { listFairFaces, NO_GAMES } from '../../../src/app/history/tally.js';
import { leave, roll, stop } from '../../../src/app/play/actions.js';
import { DAY } from '../../../src/app/time.js';
import { done, startApp } from '../../support/app.js';
import { begin, play } from './support.js';

async function afterFourGames() {
  const rig = await startApp();
  const records = [];
  for (let game = 0; game < 4; game++) records.push(await play(rig, [rig.ana, rig.ben]));
  return { ...rig, records };
}

test('a member who has not played has no games', async () => {
  const { ana } = await startApp();
  expect(await ana.does(readStats)).toEqual({
    name: 'Ana',
    community: { events: 0, proofs: 0 },
    ranked: NO_GAMES,
    casual: NO_GAMES,
    rivals: [],
  });
});

test("a member's statistics add up what the records hold", async () => {
  const { ana, ben, records } = await afterFourGames();
  const rollsIn = ({ events }) => events.filter(({ type, seat }) => type === 'rolled' && seat === 0);
  const rolls = records.flatMap(rollsIn);
  const met = (kind) => rolls.filter(({ steps }) => steps.at(-1).kind === kind).length;
  const longest = (kind) =>
    rolls
      .filter(({ steps }) => steps.at(-1).kind === kind)
      .map(({ steps, to }) => ({ from: steps[0].to, to }))
      .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))[0];
  const won = records.filter(({ winner }) => winner === ana.userId);
  const streaks = records
    .map((record) => Number(won.includes(record)))
    .join('')
    .split('0')
    .map(({ length }) => length);
  expect((await ben.does(readStats, ana)).ranked).toEqual({
    name: 'Ana',
    games: 4,
    wins: won.length,
    expectedWins: expect.closeTo(4 * analyze(records[0]).winChanceBySeat[0]),
    streak: streaks.at(-1),
    bestStreak: Math.max(...streaks),
    snakes: met('snake'),
    ladders: met('ladder'),
    detailedGames: 4,
    bestClimb: longest('ladder'),
    worstFall: longest('snake'),
    fastest: Math.min(...won.map((record) => rollsIn(record).length)),
    faces: [1, 2, 3, 4, 5, 6].map((face) => rolls.filter((rolled) => rolled.roll === face).length),
  });
});

test.each([
  ['alone', (rig) => play(rig, [rig.cy])],
  ['with a crooked die', (rig) => play(rig, [rig.cy, rig.ben], { dice: 'lucky' })],
  ['with bumps', (rig) => play(rig, [rig.cy, rig.ben], { bump: 'start' })],
  ['with a computer player', (rig) => play(rig, [rig.cy], { computer: true })],
])('a game %s is counted off the table', async (_, playOne) => {
  const rig = await startApp();
  await playOne(rig);
  expect(await rig.cy.does(readStats)).toMatchObject({ ranked: { games: 0 }, casual: { games: 1 } });
  expect((await rig.cy.does(readLeaderboard, 'all')).items).toEqual([]);
});

test.each([0, 1])('a win by default after %d rolls is counted off the table, and is no fastest win', async (rolls) => {
  const rig = await startApp();
  const { ana, ben } = rig;
  await begin(rig, [ana, ben]);
  if (rolls > 0) await done(ana.does(roll));
  await done(ben.does(leave));
  expect(await ana.does(readStats)).toMatchObject({ ranked: NO_GAMES, casual: { games: 1, wins: 1, fastest: null } });
  expect(await ben.does(readStats)).toMatchObject({ ranked: NO_GAMES, casual: { games: 1, wins: 0 } });
  expect((await ana.does(readLeaderboard, 'all')).items).toEqual([]);
});

test.each([
  [
    [1, 1, 1, 1, 1, 1],
    [3, 2, 4],
  ],
  [[1, 1, 1, 1], []],
  [[1, 1, 1, 1, 1, 3], []],
])('of the die %j, the faces %j are counted', (die, faces) => {
  expect(listFairFaces(die, [{ roll: 3 }, { roll: 4, dice: [2, 4] }])).toEqual(faces);
});

test('a stopped game is not counted', async () => {
  const rig = await startApp();
  await begin(rig, [rig.ana, rig.ben]);
  await done(rig.ana.does(roll));
  await done(rig.ana.does(stop));
  expect(await rig.ana.does(readStats)).toMatchObject({ ranked: NO_GAMES, casual: NO_GAMES });
});

test('the table puts the most wins first', async () => {
  const { ana } = await afterFourGames();
  const [first, second] = (await ana.does(readLeaderboard, 'month')).items;
  expect([first.wins + second.wins, first.wins >= second.wins]).toEqual([4, true]);
});

test("a new month empties its table, and leaves all time's", async () => {
  const { ana, pass } = await afterFourGames();
  await pass(31 * DAY);
  expect((await ana.does(readLeaderboard, 'month')).items).toEqual([]);
  expect((await ana.does(readLeaderboard, 'all')).items).toMatchObject([{ games: 4 }, { games: 4 }]);
});

test('the table has ten to a page', async () => {
  const rig = await startApp();
  await play(
    rig,
    Array.from({ length: 12 }, (_, index) => rig.member(`Rival ${index}`)),
  );
  expect(await rig.ana.does(readLeaderboard, 'month', 2)).toMatchObject({
    page: 2,
    pages: 2,
    items: [{ place: 2 }, { place: 2 }],
  });
});

test('a record against a rival counts the games that either won, and the most played comes first', async () => {
  const rig = await afterFourGames();
  const { ana, ben, cy } = rig;
  const records = [...rig.records, await play(rig, [ana, ben, cy])];
  const wonBy = ({ userId }, games = records) => games.filter(({ winner }) => winner === userId).length;
  expect((await ana.does(readStats)).rivals).toEqual([
    { name: 'Ben', games: 5, wins: wonBy(ana), losses: wonBy(ben) },
    { name: 'Cy', games: 1, wins: wonBy(ana, records.slice(4)), losses: wonBy(cy) },
  ]);
});

test.each([
  ['forgotten', ({ ben }) => ben.does(forget, ben.userId)],
  ['erased', ({ app, ben }) => erase(app, ben.userId)],
])('a rival who is %s is gone from both sides, also of a game that was yet to be counted', async (_, remove) => {
  const rig = await startApp();
  const { ana, ben, cy } = rig;
  await play(rig, [ana, ben, cy]);
  expect((await ana.does(readStats)).rivals).toHaveLength(2);
  await play(rig, [ana, ben]);
  await remove(rig);
  expect([(await ana.does(readStats)).rivals, (await ben.does(readStats)).rivals]).toMatchObject([
    [{ name: 'Cy' }],
    [],
  ]);
});

test('statistics list eight rivals at most', async () => {
  const rig = await startApp();
  await play(rig, [rig.ana, ...Array.from({ length: 11 }, (_, index) => rig.member(`Rival ${index}`))]);
  expect((await rig.ana.does(readStats)).rivals).toHaveLength(8);
});
