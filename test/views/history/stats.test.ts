import { expect, test } from 'vitest';
import { NO_GAMES } from '../../../src/app/history/tally.js';
import { renderHistory } from '../../../src/views/history/past-games.js';
import { renderForgotten, renderLeaderboard, renderStats } from '../../../src/views/history/stats.js';

const tally = {
  name: 'Ana',
  games: 4,
  wins: 3,
  expectedWins: 2.08,
  streak: 1,
  bestStreak: 2,
  snakes: 5,
  ladders: 1,
  fastest: 7,
  faces: [4, 4, 4, 2, 1, 5],
};
const statsOf = (tallies) =>
  renderStats({
    name: 'Ana',
    ranked: NO_GAMES,
    casual: NO_GAMES,
    rivals: [],
    community: { events: 0, proofs: 0 },
    ...tallies,
  }).text;

test('no games', () => expect(statsOf({})).toContain('has not played'));

test.each([
  /4 games on the table: 3 wins against 2\.1 expected/,
  /1 now, 2 at best/,
  /5 snakes and 1 ladder\n/,
  /Fastest win: 7 rolls/,
  /Faces 1 to 6 in 20 rolls.* 25\.0%\./,
])('games on the table show %s', (words) => expect(statsOf({ ranked: tally })).toMatch(words));

test('statistics lead with games, wins, streak, climb, fall and rivals', () => {
  const ranked = { ...tally, detailedGames: 4, bestClimb: { from: 4, to: 14 }, worstFall: { from: 87, to: 24 } };
  const casual = { ...NO_GAMES, games: 1, detailedGames: 1, bestClimb: { from: 28, to: 84 } };
  const rivals = [
    { name: 'Ben', games: 4, wins: 3, losses: 1 },
    { name: '*Cy*', games: 2, wins: 1, losses: 0 },
  ];
  expect(statsOf({ ranked, casual, rivals }).split('\n\n')[0].split('\n')).toEqual([
    '### **Ana**',
    '**5 games, 3 wins**',
    'Winning streak: 1 now, 2 at best',
    'Streak off the table: 0 now, 0 at best',
    '🪜 Best climb: 56 squares, 28 to 84',
    '🐍 Worst fall: 63 squares, 87 to 24',
    'Against **Ben**: won 3, lost 1',
    String.raw`Against **\*Cy\***: won 1, lost 0 in 2 games`,
  ]);
});

test.each([
  [undefined, 'are counted from the next game on.'],
  [1, 'cover only 1 of these 4 games.'],
])('totals of which %s games have climbs, falls and rivals say so', (detailedGames, words) => {
  expect(statsOf({ ranked: { ...tally, detailedGames } })).toContain(words);
});

test('a win by default shows off the table, with no fastest win', () => {
  const text = statsOf({ casual: { ...NO_GAMES, games: 1, wins: 1 } });
  expect(text).toMatch(/\n1 game off the table: 1 win\n/);
  expect(text).not.toContain('Fastest');
});

test('the footer tells what is off the table from what is not counted', () =>
  expect(statsOf({ casual: tally })).toMatch(/wins by default stay off the table\. Community events are not counted/));

test.each([
  [{ page: 1, pages: 1, items: [] }, /Nobody is on it yet/],
  [
    { page: 2, pages: 2, items: [11, 12].map((place) => ({ ...tally, place })) },
    /page 2 of 2\n\*\*11\.\*\* Ana: \*\*3 wins\*\* in 4 games.*\n\*\*12\./,
  ],
])('the table %#', (page, words) => expect(renderLeaderboard({ period: 'month', ...page }).text).toMatch(words));

test.each([
  ['won', { name: 'Ana' }, /\*\*Ana\*\* won$/],
  ['default', { name: 'Ana' }, /\*\*Ana\*\* won by default$/],
  ['stopped', undefined, /no winner$/],
])('history words the ending %s', (ending, winner, words) => {
  const game = { id: '1', endedAt: 0, setup: { board: { name: 'Sprint' } }, state: { ending, seats: 2, rolls: 3 } };
  expect(renderHistory({ page: 1, pages: 1, items: [{ game, winner }] }).text).toMatch(words);
});

test('forgetting says how many games it reached', () => expect(renderForgotten(2).text).toContain('2 finished games'));
