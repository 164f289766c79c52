import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../../src/analysis/analyze.js';
import { solveBestPlay } from '../../src/analysis/best-play.js';
import { generate } from '../../src/analysis/generate.js';
import { computeOdds } from '../../src/analysis/odds.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { act } from '../../src/engine/decide.js';
import { chooseDie, DICE, listFaces, sumWeights } from '../../src/engine/die.js';
import { checkCourse } from '../../src/engine/faults.js';
import { PRESETS } from '../../src/engine/rules.js';
import { anyBoard, anyCourse, begun, throwDie } from '../support/arbitraries.js';
import { ENDLESS } from '../support/boards.js';
import { bestFace, move, turnsAfterFace } from '../support/moves.js';
import { seeded } from '../support/random.js';

const TACTICS = { board: BOARDS.classic, rules: PRESETS.tactics, die: DICE.standard };
const STOPS = [60, 30].map((at) => ({ kind: 'stop', at }));
const WITH_STOPS = { ...BOARDS.classic, squares: [...BOARDS.classic.squares, ...STOPS] };

const under = (rules) => (course) => ({ ...course, rules: { ...course.rules, ...rules } });
const anyPicking = anyCourse(anyBoard(50, 20)).map(under({ throw: 'pick', bump: 'off' }));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test.each([
  ['entering on a 6', { rules: { ...PRESETS.plain, enter: 'six' } }, '45.087287'],
  ['four sides', { rules: PRESETS.plain, die: chooseDie({ sides: 4 }) }, '54.493712'],
  ['stops on 30 and 60', { rules: PRESETS.plain, board: WITH_STOPS }, '39.307480'],
  ['tactics', {}, '14.919167'],
])('the classic board with %s', (_, change, turns) => {
  const course = { ...TACTICS, ...change };
  expect([analyze(course).expectedTurns.toFixed(6), solveBestPlay(course)[0].toFixed(6)]).toEqual([turns, turns]);
});

test('an analysis lists the stops', () => expect(analyze({ ...TACTICS, board: WITH_STOPS }).stops).toEqual([30, 60]));

test('wherever play can get, the turns left are the average over all throws of the cheaper die', () => {
  fc.assert(
    fc.property(anyPicking, (course) => {
      const { die, board } = course;
      const turnsLeft = solveBestPlay(course);
      const keys = new Set([0]);
      for (const key of keys) {
        const from = { position: Math.floor(key / 3), sixes: key % 3 };
        const faces = listFaces(die).map((face) => {
          const { to, sixes } = move(course, from, face);
          if (to < board.size) keys.add(to * 3 + sixes);
          return { cost: turnsAfterFace(course, turnsLeft, from, face), chance: die[face - 1] / sumWeights(die) };
        });
        const due = sum(faces.flatMap((a) => faces.map((b) => a.chance * b.chance * Math.min(a.cost, b.cost))));
        expect(turnsLeft[key] / due).toBeCloseTo(1, 10);
      }
    }),
    { numRuns: 300 },
  );
});

/** A whole game by the engine, in which everyone picks best. A missed turn counts. */
function playBest(course, turnsLeft, players, random) {
  const { game, roll } = begun(course, players);
  const turns = new Array(players).fill(0);
  while (game.state.turn !== null) {
    const dice = [throwDie(course.die, random), throwDie(course.die, random)];
    const { seat, again, freeze } = roll(bestFace(course, turnsLeft, game.seats.get(game.state.turn), dice), dice);
    turns[seat] += again ? 0 : 1 + freeze;
  }
  return { winner: game.state.winner, turns: turns[game.state.winner], rolls: game.state.rolls };
}

const GAMES = 2000;
const playMany = (course, players) => {
  const [turnsLeft, random] = [solveBestPlay(course), seeded(JSON.stringify(course))];
  return Array.from({ length: GAMES }, () => playBest(course, turnsLeft, players, random));
};

function expectMean(values, due, errors = 4) {
  const mean = sum(values) / values.length;
  const error = Math.sqrt(sum(values.map((value) => (value - mean) ** 2))) / values.length;
  expect(Math.abs(mean - due)).toBeLessThanOrEqual(errors * error + 0.003);
}

const RANDOM = fc.sample(
  anyPicking.filter((course) => course.board.squares.length > 4 && solveBestPlay(course)[0] < 60),
  { numRuns: 16, seed: 7 },
);

test.each([...RANDOM.entries()])('seeded best play on random board %d agrees with the solver', (_, course) => {
  const { expectedTurns, expectedRolls, medianTurns } = analyze(course);
  const games = playMany(course, 1);
  expectMean(
    games.map(({ turns }) => turns),
    expectedTurns,
  );
  expectMean(
    games.map(({ rolls }) => rolls),
    expectedRolls,
  );
  expect(games.filter(({ turns }) => turns < medianTurns).length / GAMES).toBeLessThan(0.54);
  expect(games.filter(({ turns }) => turns <= medianTurns).length / GAMES).toBeGreaterThan(0.46);
});

test.each([...RANDOM.slice(0, 6).entries()])('the engine agrees with the sampled bumps on board %d', (_, course) => {
  const bumping = under({ bump: 'start' })(course);
  const { expectedRounds, winChanceBySeat, sampledGames, exact } = analyze(bumping, 3);
  const games = playMany(bumping, 3);
  expect([sampledGames, exact]).toEqual([10_000, false]);
  expectMean(
    games.map(({ turns }) => turns),
    expectedRounds,
    5,
  );
  expectMean(
    games.map(({ winner }) => Number(winner === 0)),
    winChanceBySeat[0],
    5,
  );
});

test('6s that lead round in a circle are counted, each at its own chance of being picked', () => {
  const squares = [
    { kind: 'snake', at: 18, to: 0 },
    { kind: 'snake', at: 15, to: 1 },
    { kind: 'ladder', at: 8, to: 19 },
  ];
  const course = { ...TACTICS, board: { size: 24, squares }, rules: { ...PRESETS.classic, throw: 'pick' } };
  const { expectedTurns, expectedRounds, exact } = analyze(course, 1);
  expect([expectedRounds, exact]).toEqual([expect.closeTo(expectedTurns, 7), true]);
  const { histogram } = analyze(course);
  expectMean(
    playMany(course, 1).map(({ turns }) => Number(turns <= 3)),
    sum(histogram.shares.slice(0, 3)),
  );
});

test('on a board that lasts beyond counting, picks still count where rounding hides them in the turns left', () => {
  // A run from the start reaches the finish only by 6s from 798 or 804 on, and takes about as long as the way there.
  const toTheSnakes = solveBestPlay({
    ...TACTICS,
    board: { size: 800, squares: [] },
    rules: { ...PRESETS.tactics, overshoot: 'win' },
  })[0];
  const turns = solveBestPlay({ ...TACTICS, board: ENDLESS })[0];
  const runs = turns / toTheSnakes;
  expect(runs * (11 / 36) ** 33).toBeGreaterThan(1);
  expect(runs * (11 / 36) ** 33).toBeLessThan(1.6);
  expect(analyze({ ...TACTICS, board: ENDLESS }).winChanceBySeat[0]).toBeCloseTo(0.5, 6);
});

test('a board whose games outlast any number still gets finite figures', () => {
  const squares = Array.from({ length: 999 }, (_, index) => ({ kind: 'snake', at: index + 1, to: 0 }));
  const board = { size: 1000, squares: squares.filter(({ at }) => at % 2) };
  const course = { board, rules: PRESETS.tactics, die: [9, 1] };
  expect(solveBestPlay(course).every(Number.isFinite)).toBe(true);
  expect(analyze(course).expectedTurns).toBeGreaterThan(1e100);
});

test('dice on the table leave the odds as they were', () => {
  const { game, roll } = begun(TACTICS, 2);
  roll(4);
  const before = computeOdds(game);
  act(game, { type: 'thrown', seat: 1, dice: [1, 2] });
  expect(before).toMatchObject({ bestPlay: true, beforeThrow: false, exact: true });
  expect(computeOdds(game)).toEqual({ ...before, beforeThrow: true });
});

test('under bumps the odds are sampled, the same each time, and count the danger of being hit', () => {
  const course = { board: { size: 30, squares: [] }, rules: PRESETS.plain, die: DICE.standard };
  const [shared, bumping] = [course, under({ bump: 'start' })(course)].map((course) => {
    const { game, roll } = begun(course, 3);
    roll(6);
    act(game, { type: 'leave', seat: 1, why: 'left' });
    return game;
  });
  const odds = computeOdds(bumping);
  expect(odds).toMatchObject({ exact: false, sampledGames: 10_000, turnsLeft: [] });
  expect([odds.chances[1], computeOdds(bumping)]).toEqual([0, odds]);
  expect(odds.chances[0]).toBeLessThan(computeOdds(shared).chances[0] - 0.02);
});

test('bumps on a board too slow to sample leave the table out, and a player alone exact', () => {
  const course = under({ bump: 'start' })({ ...TACTICS, board: ENDLESS });
  expect(analyze(course)).toMatchObject({ expectedRounds: null, winChanceBySeat: [], sampledGames: 0 });
  expect(computeOdds(begun(course, 2).game)).toMatchObject({ chances: [], sampledGames: 0 });
  expect(analyze(under({ bump: 'start' })(TACTICS), 1)).toEqual(analyze(TACTICS, 1));
});

test.each([
  [36, 8, PRESETS.tactics, 6],
  [100, 15, PRESETS.tactics, 6],
  [100, 16, { ...PRESETS.party, throw: 'pick', enter: 'six' }, 6],
  [100, 50, PRESETS.classic, 4],
  [200, 20, PRESETS.tactics, 20],
])('a generated board of %d squares takes %d turns under %j with %d sides', (size, turns, rules, sides) => {
  const wish = { size, turns, seed: 'a', rules, die: chooseDie({ sides }) };
  const course = { ...wish, board: generate(wish) };
  expect(checkCourse(course)).toEqual([]);
  expect(Math.abs(analyze(course).expectedTurns / turns - 1)).toBeLessThanOrEqual(0.02);
});
