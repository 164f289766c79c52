import { expect, test } from 'vitest';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { checkCourse, checkSquare } from '../../src/engine/faults.js';
import { PRESETS } from '../../src/engine/rules.js';
import { ALL_RULES } from '../support/arbitraries.js';

const jump = (kind) => (at, to) => ({ kind, at, to });
const [ladder, snake, teleport] = ['ladder', 'snake', 'teleport'].map(jump);
const wall = (first) => [0, 1, 2, 3, 4, 5].map((step) => snake(first + step, 2));
const check = (size, squares, rules = PRESETS.classic, die = DICE.standard) =>
  checkCourse({ board: { size, squares }, rules, die });

test.each([
  ['not-whole', ladder(4.5, 9), { value: 4.5 }],
  ['off-board', ladder(4, 31), { ends: [31], size: 30 }],
  ['off-board', snake(4, -1), { ends: [-1], size: 30 }],
  ['ladder-not-up', ladder(9, 4), {}],
  ['ladder-not-up', ladder(9, 9), {}],
  ['snake-not-down', snake(4, 9), {}],
  ['snake-not-down', snake(4, 4), {}],
  ['teleport-to-itself', teleport(4, 4), {}],
  ['freeze-without-turns', { kind: 'freeze', at: 4, turns: 0 }, {}],
  ['on-start', ladder(0, 9), {}],
  ['on-finish', teleport(4, 30), { size: 30 }],
])('%s: %j', (cause, square, parameters) => {
  expect(check(30, [square])).toEqual([{ cause, blame: [square], square, ...parameters }]);
});

test.each([
  ['size', 1, [], { size: 1, blame: [] }],
  ['shared-start', 30, [teleport(4, 9), snake(9, 2)], { first: teleport(4, 9), second: snake(9, 2), start: 9 }],
  ['loop', 30, [ladder(3, 14), ladder(14, 28), snake(28, 14)], { route: [14, 28, 14] }],
  ['trapped-by-squares', 30, wall(10), { trapped: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], blame: wall(10) }],
  ['trapped-by-squares', 10 ** 12, wall(10 ** 9), { blame: wall(10 ** 9) }],
])('%s on %d squares', (cause, size, squares, parameters) => {
  expect(check(size, squares)).toMatchObject([{ cause, ...parameters }]);
});

test('a square below the start is a fault before any size is known', () => {
  expect(checkSquare(snake(4, -1))).toMatchObject([{ cause: 'off-any-board', ends: [-1] }]);
});

test('a trap that no square makes is put down to the rules and the die', () => {
  expect(check(5, [], PRESETS.plain, DICE.even)).toEqual([
    { cause: 'trapped-by-rules', blame: [], trapped: [0, 2, 4] },
  ]);
});

test('every fault is listed', () => {
  expect(check(30, [ladder(9, 4), snake(30, 1), snake(9, 2)]).map(({ cause }) => cause)).toEqual([
    'ladder-not-up',
    'on-finish',
    'shared-start',
  ]);
});

test('a trap depends on the rules, the die and whether anyone can get there', () => {
  expect(check(30, wall(10), PRESETS.classic, new Array(8).fill(1))).toEqual([]);
  expect(check(30, [...wall(10), ladder(5, 20)])).toEqual([]);
  expect(check(31, [], PRESETS.classic, DICE.even)).toHaveLength(1);
  expect(check(31, [], PRESETS.quick, DICE.even)).toEqual([]);
  expect(check(10 ** 12, [ladder(5, 10 ** 11)])).toEqual([]);
});

test.each(Object.keys(BOARDS))('the built-in board %s is sound under all rules', (name) => {
  expect(ALL_RULES.flatMap((rules) => checkCourse({ board: BOARDS[name], rules, die: DICE.standard }))).toEqual([]);
});

test('a trap blames only the squares that make it, also among others on a huge board', () => {
  const blamed = (size, squares) => check(size, squares)[0].blame.map(({ at }) => at);
  expect(blamed(30, [snake(25, 20), ...wall(10), snake(5, 1)])).toEqual([10, 11, 12, 13, 14, 15]);
  expect(blamed(10 ** 9, [snake(900_000, 5), ...wall(50_000), snake(700, 1)])).toHaveLength(6);
});

test('a board of two squares is sound, and a loop is found from its own first square', () => {
  expect(check(2, [])).toEqual([]);
  expect(check(30, [ladder(14, 28), snake(28, 14)])).toMatchObject([{ cause: 'loop' }]);
});
