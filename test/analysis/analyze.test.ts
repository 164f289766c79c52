import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../../src/analysis/analyze.js';
import { solveBestPlay } from '../../src/analysis/best-play.js';
import { generate } from '../../src/analysis/generate.js';
import { computeOdds } from '../../src/analysis/odds.js';
import { computeStory } from '../../src/analysis/story.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { act } from '../../src/engine/decide.js';
import { DICE, listFaces, parseDie } from '../../src/engine/die.js';
import { checkCourse } from '../../src/engine/faults.js';
import { PRESETS } from '../../src/engine/rules.js';
import { hashSecret } from '../../src/records/seal.js';
import { ALL_RULES, anyBoard, anyCourse, begun, throwDie } from '../support/arbitraries.js';
import { ENDLESS } from '../support/boards.js';
import { bestFace, move } from '../support/moves.js';
import { seeded } from '../support/random.js';

const classic = (rules) => ({ board: BOARDS.classic, rules: { ...PRESETS.plain, ...rules }, die: DICE.standard });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test.each([
  ['stay', '39.225122', '0.507912'],
  ['win', '35.834938', '0.508784'],
  ['bounce', '43.324597', '0.506982'],
])('the classic board with overshoot %s takes %s turns, and the first of two wins %s', (overshoot, turns, first) => {
  const { expectedTurns, winChanceBySeat } = analyze(classic({ overshoot }));
  expect([expectedTurns.toFixed(6), winChanceBySeat[0].toFixed(6)]).toEqual([turns, first]);
});

test.each([
  ['2d6', 'win', '16.827470'],
  ['19:19:19:3', 'stay', '62.900521'],
])('with the dice %s and overshoot %s it takes %s turns', (dice, overshoot, turns) => {
  expect(analyze({ ...classic({ overshoot }), die: parseDie(dice) }).expectedTurns.toFixed(6)).toBe(turns);
});

test("the classic board's shortest, commonest, median and 95th-percentile games", () => {
  expect(analyze(classic())).toMatchObject({
    shortestTurns: 7,
    commonestTurns: 22,
    medianTurns: 32,
    percentile95Turns: 89,
    unreachable: [],
    exact: true,
  });
});

test('squares that nobody can reach are found', () => {
  const squares = [{ kind: 'ladder', at: 1, to: 15 }, ...[2, 3, 4, 5, 6].map((at) => ({ kind: 'snake', at, to: 0 }))];
  expect(analyze({ ...classic(), board: { size: 20, squares } }).unreachable).toEqual([7, 8, 9, 10, 11, 12, 13, 14]);
});

/** One player's turns, and how often each jump was taken, by playing. */
function playAlone(course, random, taken) {
  let [moveStart, turns] = [{ position: 0, sixes: 0 }, 0];
  while (moveStart.position < course.board.size) {
    const { to, sixes, again, freeze, steps } = move(course, moveStart, throwDie(course.die, random));
    for (const [index, { kind }] of steps.entries())
      if (kind === 'snake') taken[steps[index - 1].to] = (taken[steps[index - 1].to] ?? 0) + 1;
    turns += again ? 0 : 1 + freeze;
    moveStart = { position: to, sixes };
  }
  return turns;
}

test.each(ALL_RULES)('seeded play on random boards agrees under %o', (rules) => {
  const GAMES = 3000;
  const random = seeded(JSON.stringify(rules));
  const drawn = fc.sample(fc.tuple(anyBoard(40, 16), fc.constantFrom(...Object.values(DICE))), {
    numRuns: 30,
    seed: Math.floor(random() * 1e9),
  });
  const courses = drawn
    .map(([board, die]) => ({ board, rules, die }))
    .filter((course) => course.board.squares.length > 4 && checkCourse(course).length === 0);
  expect(courses.length).toBeGreaterThan(1);
  for (const course of courses.slice(0, 2)) {
    const { expectedTurns, medianTurns, shortestTurns, winChanceBySeat, expectedRounds, worstSnake } = analyze(course);
    const taken = {};
    const lengths = Array.from({ length: 2 * GAMES }, () => playAlone(course, random, taken));
    const mean = sum(lengths) / lengths.length;
    const error = Math.sqrt(sum(lengths.map((length) => (length - mean) ** 2))) / lengths.length;
    const pairs = Array.from({ length: GAMES }, (_, game) => [lengths[game], lengths[GAMES + game]]);
    const share = (holds) => lengths.filter(holds).length / lengths.length;
    expect(Math.abs(mean - expectedTurns)).toBeLessThanOrEqual(4 * error + 1e-9);
    expect(Math.abs(sum(pairs.map((pair) => Math.min(...pair))) / GAMES - expectedRounds)).toBeLessThanOrEqual(
      6 * error + 1e-9,
    );
    expect(Math.abs(pairs.filter(([a, b]) => a <= b).length / GAMES - winChanceBySeat[0])).toBeLessThan(0.036);
    expect([
      share((length) => length < medianTurns) < 0.53,
      share((length) => length <= medianTurns) > 0.47,
      share((length) => length < shortestTurns),
    ]).toEqual([true, true, 0]);
    if (worstSnake)
      expect(Math.abs((taken[worstSnake.from] ?? 0) / lengths.length - worstSnake.times)).toBeLessThan(
        0.03 + 0.1 * worstSnake.times,
      );
  }
});

const anyWithoutBumps = anyCourse(anyBoard(40, 16)).map((course) => ({
  ...course,
  rules: { ...course.rules, bump: 'off' },
}));

/** Each face's chance of being the one that counts. */
function chancesOfFaces(course, from) {
  const shares = course.die.map((weight) => weight / sum(course.die));
  if (course.rules.throw !== 'pick') return shares;
  const [turnsLeft, chances] = [solveBestPlay(course), shares.map(() => 0)];
  for (const one of listFaces(course.die))
    for (const other of listFaces(course.die))
      chances[bestFace(course, turnsLeft, from, [one, other]) - 1] += shares[one - 1] * shares[other - 1];
  return chances;
}

test("the odds in any position are the average of the odds after each roll, by the engine's own turns", () => {
  fc.assert(
    fc.property(anyWithoutBumps, fc.integer({ min: 2, max: 4 }), fc.nat(12), (course, players, rolls) => {
      const { game, roll } = begun(course, players);
      const random = seeded(rolls);
      while (game.state.turn !== null && game.state.rolls < rolls) roll(throwDie(course.die, random));
      fc.pre(game.state.turn !== null);
      const average = new Array(players).fill(0);
      for (const [index, weight] of chancesOfFaces(course, game.seats.get(game.state.turn)).entries()) {
        const next = structuredClone(game);
        const dice = course.rules.throw === 'pick' ? [index + 1, index + 1] : undefined;
        if (weight > 0) act(next, { type: 'roll', seat: game.state.turn, roll: index + 1, dice });
        const chances =
          next.state.turn === null
            ? average.map((_, seat) => Number(seat === next.state.winner))
            : computeOdds(next).chances;
        for (const [seat, chance] of chances.entries()) average[seat] += chance * weight;
      }
      for (const [seat, chance] of computeOdds(game).chances.entries()) expect(chance).toBeCloseTo(average[seat], 7);
    }),
    { numRuns: 150 },
  );
});

test('a board whose games last beyond counting still gets finite, sensible figures', () => {
  const { expectedTurns, medianTurns, winChanceBySeat, histogram } = analyze({ ...classic(), board: ENDLESS });
  expect(expectedTurns).toBeGreaterThan(1e12);
  expect(medianTurns / expectedTurns).toBeCloseTo(Math.LN2, 4);
  expect(winChanceBySeat[0]).toBeCloseTo(0.5, 6);
  expect(sum(histogram.shares)).toBeCloseTo(0.99, 2);
});

test('a story runs from the odds by seat to certainty, and names the biggest swing', () => {
  const { game, events, roll } = begun(classic(), 2);
  for (const face of [2, 1, 3, 6, 2, 6, 1, 1, 2, 4, 2, 6, 1, 3]) roll(face);
  const { points, turningPoint, luck } = computeStory(game.setup, events);
  expect(points[0].chances[0].toFixed(6)).toBe('0.507912');
  expect(points.at(-1).chances).toEqual([0, 1]);
  const gains = points.slice(1, -1).map(({ chances }, index) => chances[1] - points[index].chances[1]);
  expect(turningPoint).toMatchObject({
    roll: gains.indexOf(Math.max(...gains)) + 1,
    event: { seat: 1, steps: [{ kind: 'walk' }, { kind: 'ladder' }] },
  });
  expect(luck[1]).toBeGreaterThan(luck[0]);
});

test.each([
  [30, 10, 'plain'],
  [37, 20, 'party'],
  [100, 15, 'classic'],
  [100, 39, 'plain'],
  [100, 200, 'quick'],
  [250, 60, 'cascade'],
  [1000, 300, 'party'],
])(
  'a generated board of %d squares takes %d turns under %s, is well spread, and follows from its seed',
  (size, turns, preset) => {
    const wish = { size, turns, seed: 'a', rules: PRESETS[preset], die: DICE.standard };
    const board = generate(wish);
    expect(checkCourse({ ...wish, board })).toEqual([]);
    expect(Math.abs(analyze({ ...wish, board }).expectedTurns / turns - 1)).toBeLessThanOrEqual(0.02);
    const starts = [0, ...board.squares.map(({ at }) => at), size].sort((a, b) => a - b);
    expect(Math.max(...starts.slice(1).map((start, index) => start - starts[index]))).toBeLessThanOrEqual(
      Math.max(18, size / 25),
    );
    expect(new Set(board.squares.map(({ kind }) => kind)).size).toBe(2);
    expect(generate(wish)).toEqual(board);
    expect(generate({ ...wish, seed: 'b' }).squares).not.toEqual(board.squares);
  },
);

test.each([
  [100, 33, 'ca80b1149029de57'],
  [1000, 120, '9f65336a6e7a2b07'],
])('a seed gives the board of %d squares that it gave when it was released', (size, turns, hash) => {
  const board = generate({ size, turns, seed: 'a', rules: PRESETS.classic, die: DICE.standard });
  expect(hashSecret(JSON.stringify(board)).slice(0, 16)).toBe(hash);
});

test('a length out of reach gets the range that is possible', () => {
  const wish = { size: 60, turns: 2, seed: 'a', rules: PRESETS.classic, die: DICE.standard };
  const { shortest, longest } = generate(wish);
  for (const turns of [shortest * 1.2, longest / 1.5]) expect(generate({ ...wish, turns }).size).toBe(60);
});
