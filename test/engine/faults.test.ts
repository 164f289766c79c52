import { expect, test } from 'vitest';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { checkCourse } from '../../src/engine/faults.js';
import { PRESETS } from '../../src/engine/rules.js';
import { ALL_RULES } from '../support/arbitraries.js';

const jump = (kind) => (at, to) => ({ kind, at, to });
const [ladder, snake, teleport] = ['ladder', 'snake', 'teleport'].map(jump);
const wall = (first) => [0, 1, 2, 3, 4, 5].map((step) => snake(first + step, 2));
const check = (size, squares, rules = PRESETS.classic, die = DICE.standard) =>
  checkCourse({ board: { size, squares }, rules, die });

test.each([
  ['size', 1, [], /size is 1/],
  ['not-whole', 30, [ladder(4.5, 9)], /4\.5/],
  ['off-board', 30, [ladder(4, 31)], /at 31.*1 to 30/],
  ['off-board', 30, [snake(4, -1)], /at -1/],
  ['flawed', 30, [ladder(9, 4)], /9→4 does not go up/],
  ['flawed', 30, [ladder(9, 9)], /does not go up/],
  ['flawed', 30, [snake(4, 9)], /4→9 does not go down/],
  ['flawed', 30, [snake(4, 4)], /does not go down/],
  ['flawed', 30, [teleport(4, 4)], /both ends on one square/],
  ['flawed', 30, [{ kind: 'freeze', at: 4, turns: 0 }], /costs no turn/],
  ['bad-start', 30, [ladder(0, 9)], /starts on 0, the start/],
  ['bad-start', 30, [teleport(4, 30)], /starts on 30, the finish/],
  ['shared-start', 30, [teleport(4, 9), snake(9, 2)], /both start on 9/],
  ['loop', 30, [ladder(3, 14), ladder(14, 28), snake(28, 14)], /loop: 14→28→14/],
  ['trap', 30, wall(10), /from 0–9 .*snake 10→2.*snake 15→2/],
  ['trap', 10 ** 12, wall(10 ** 9), /snake 1000000000→2/],
])('%s on %d squares', (cause, size, squares, message) => {
  expect(check(size, squares)).toMatchObject([{ cause, message: expect.stringMatching(message) }]);
});

test('every fault is listed', () => {
  expect(check(30, [ladder(9, 4), snake(30, 1), snake(9, 2)]).map(({ cause }) => cause)).toEqual([
    'flawed',
    'bad-start',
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
