import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../../src/analysis/analyze.js';
import { pickBest, solveBestPlay } from '../../src/analysis/best-play.js';
import { generate } from '../../src/analysis/generate.js';
import { computeStory } from '../../src/analysis/story.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { listChoices } from '../../src/engine/choice.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { describeAnalysis } from '../../src/views/boards/analysis.js';
import { anyCourse, anyForkedBoard, begun, throwDie } from '../support/arbitraries.js';
import { seeded } from '../support/random.js';

const courseOf = (board, rules = PRESETS.plain, die = DICE.standard) => ({
  board: { name: 'Fork', squares: [], ...board },
  rules,
  die,
});

test.each([
  ['plain', 31.890983],
  ['tactics', 13.350551],
])('the classic board with a fork takes %s best play %f turns', (rules, turns) => {
  const analysis = analyze(courseOf({ ...BOARDS.classic, paths: { 40: [41, 52], 50: [65] } }, PRESETS[rules]));
  expect(analysis.expectedTurns).toBeCloseTo(turns, 6);
  expect(analysis).toMatchObject({ bestPlay: true, exact: true, unreachable: [51] });
});

/** The turns of one game alone, with the solver's picks. */
function playOut(course, turnsLeft, random) {
  let [from, turns] = [{ position: 0, sixes: 0 }, 0];
  while (from.position < course.board.size) {
    const faces = Array.from({ length: course.rules.throw === 'pick' ? 2 : 1 }, () => throwDie(course.die, random));
    const { to, sixes, again, freeze } = pickBest(turnsLeft, listChoices(course, from, faces));
    from = { position: to, sixes };
    turns += again ? 0 : 1 + freeze;
  }
  return turns;
}

const ANY_COURSE = anyCourse(anyForkedBoard(), fc.constantFrom(DICE.standard, DICE.lucky, [1, 1, 1], [1]));

test('simulated best play agrees with the solver on random boards with forks', () => {
  const GAMES = 800;
  const courses = fc.sample(ANY_COURSE, { numRuns: 60, seed: 31 }).filter(({ die }) => die.length > 1);
  const tried = courses.filter((course) => analyze(course, 1).expectedRolls < 60);
  expect(tried.length).toBeGreaterThan(25);
  for (const [index, course] of tried.entries()) {
    const [turnsLeft, random] = [solveBestPlay(course), seeded(index)];
    const { expectedTurns, medianTurns } = analyze(course, 1);
    const games = Array.from({ length: GAMES }, () => playOut(course, turnsLeft, random));
    const mean = games.reduce((sum, turns) => sum + turns) / GAMES;
    const error = Math.sqrt(games.reduce((sum, turns) => sum + (turns - mean) ** 2, 0)) / GAMES;
    expect(Math.abs(mean - expectedTurns)).toBeLessThan(4 * error + 1e-9);
    expect(games.filter((turns) => turns <= medianTurns).length / GAMES).toBeGreaterThan(0.43);
    expect(games.filter((turns) => turns < medianTurns).length / GAMES).toBeLessThan(0.57);
  }
});

test('no other pick in any state would do better than the solver', () => {
  fc.assert(
    fc.property(ANY_COURSE, (course) => {
      const turnsLeft = solveBestPlay(course);
      const total = course.die.reduce((sum, weight) => sum + weight);
      const faces = course.die.map((weight, index) => [[index + 1], weight / total]);
      const throws =
        course.rules.throw === 'pick'
          ? faces.flatMap(([one, first]) => faces.map(([other, second]) => [[...one, ...other], first * second]))
          : faces;
      for (const [key, turns] of turnsLeft.entries()) {
        if (turns === 0) continue;
        const from = { position: Math.floor(key / 3), sixes: key % 3 };
        const cost = ({ to, sixes, again, freeze }) => (again ? 0 : 1 + freeze) + turnsLeft[3 * to + sixes];
        const least = (thrown) => Math.min(...listChoices(course, from, thrown).map(cost));
        expect(throws.reduce((sum, [thrown, chance]) => sum + chance * least(thrown), 0) / turns).toBeCloseTo(1, 8);
      }
    }),
  );
});

test('a short branch that nobody gets through is never taken', () => {
  const board = { size: 10, paths: { 2: [3, 5], 4: [10] }, squares: [{ kind: 'snake', at: 4, to: 1 }] };
  const analysis = analyze(courseOf(board, PRESETS.plain, [1]), 1);
  expect(analysis.expectedTurns).toBeCloseTo(8, 9);
  expect(analysis.forks).toEqual([
    {
      at: 2,
      branches: [
        { via: 3, better: 0 },
        { via: 5, better: 1 },
      ],
    },
  ]);
  expect(analysis.passed).toEqual([4]);
  expect(describeAnalysis(analysis).join(' ')).toContain('Going via 3 is never the quicker way.');
});

test('each choice counts for the branch that leaves fewer turns', () => {
  // Every game stops on 1. From there a 1 meets the short branch's snake, and a 2 or a 3 gets past it.
  const squares = [
    { kind: 'stop', at: 1 },
    { kind: 'snake', at: 2, to: 0 },
  ];
  const [{ branches }] = analyze(
    courseOf({ size: 12, paths: { 1: [2, 5], 4: [9] }, squares }, PRESETS.quick, [1, 1, 1, 0]),
  ).forks;
  expect(branches.map(({ better }) => Math.round(better * 300))).toEqual([200, 100]);
});

test('branches that are alike are told as such, and a 6 still rolls again exactly', () => {
  const forked = analyze(courseOf({ size: 23, paths: { 10: [11, 14], 13: [17] } }, PRESETS.classic));
  const straight = analyze(courseOf({ size: 20 }, PRESETS.classic));
  expect(forked.winChanceBySeat[0]).toBeCloseTo(straight.winChanceBySeat[0], 9);
  expect(forked.percentile95Turns).toBe(straight.percentile95Turns);
  expect(describeAnalysis(forked)).toContain('At the fork on 10, no way is quicker than another.');
});

test('a branch without an end of its own is named as a shortcut', () => {
  const tell = (paths) => describeAnalysis(analyze(courseOf({ size: 65, paths }))).join(' ');
  expect(tell({ 41: [42, 45] })).toContain('Going via 45 skips 42–44, since 44 leads on to 45.');
  expect(tell({ 41: [42, 45], 44: [48] })).not.toContain('skips');
});

test('the story judges a pick of way', () => {
  const setup = { ...courseOf({ size: 20, paths: { 1: [2, 4], 3: [18] } }), mode: { kind: 'turns' } };
  const { game, events } = begun(setup, 2);
  for (const way of [0, 1]) events.push(...act(game, { type: 'roll', seat: way, roll: 3, way }));
  const { givenAway, costliestPick } = computeStory(setup, events);
  expect(givenAway[0]).toBe(0);
  expect(givenAway[1]).toBeGreaterThan(1);
  expect(costliestPick).toMatchObject({ seat: 1, picked: { to: 5 }, better: { to: 3 }, turns: givenAway[1] });
});

const leastShare = ({ forks }) => Math.min(...forks.flatMap(({ branches }) => branches.map(({ better }) => better)));

test.each([
  [30, 12, 'plain'],
  [60, 26, 'plain'],
  [100, 30, 'classic'],
  [100, 20, 'tactics'],
  [250, 60, 'party'],
])('a generated fork on %i squares for %i turns of %s is worth choosing at', (size, turns, rules) => {
  for (const seed of ['a', 'b']) {
    const board = generate({ size, turns, seed, rules: PRESETS[rules], die: DICE.standard, fork: true });
    const analysis = analyze(courseOf(board, PRESETS[rules]));
    expect(Math.abs(analysis.expectedTurns / turns - 1)).toBeLessThan(0.02);
    expect([analysis.forks.length, analysis.unreachable]).toEqual([1, []]);
    expect(leastShare(analysis)).toBeGreaterThan(0.2);
  }
});

test('every branch of Crossroads is often the better one', () => {
  const analysis = analyze(courseOf(BOARDS.crossroads, PRESETS.classic));
  expect(analysis.forks).toHaveLength(3);
  expect(leastShare(analysis)).toBeGreaterThan(0.2);
});
