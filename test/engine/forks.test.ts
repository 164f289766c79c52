import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listChoices, pickFurthest } from '../../src/engine/choice.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { checkCourse } from '../../src/engine/faults.js';
import { rankSeats } from '../../src/engine/game.js';
import { BranchingGrid } from '../../src/engine/grid.js';
import { countStepsLeft, listNextSquares, listWalked } from '../../src/engine/paths.js';
import { PRESETS } from '../../src/engine/rules.js';
import { makeSquare } from '../../src/engine/square.js';
import { anyForkedBoard, begun } from '../support/arbitraries.js';

/** From 5 a short way by 6 and 7, and a long one by 8 to 12. Both lead to 13, and the finish is 15. */
const PATHS = { 5: [6, 8], 7: [13] };

const courseWith = (squares = '', rules = {}, paths = PATHS) => ({
  board: {
    name: 'Fork',
    size: 15,
    paths,
    squares: squares
      .split(', ')
      .filter(Boolean)
      .map((line) => line.split(' '))
      .map(([kind, ...numbers]) => makeSquare(kind, numbers.map(Number))),
  },
  rules: { ...PRESETS.plain, ...rules },
  die: DICE.standard,
});

const tell = ({ steps }) => steps.map(({ kind, to }) => (kind === 'walk' ? to : `${kind} ${to}`)).join(', ');

test.each([
  ['before the fork', '', {}, 2, [3], ['5']],
  ['from the fork', '', {}, 5, [1], ['6', '8']],
  ['steps carry on down either branch', '', {}, 3, [4], ['7', '9']],
  ['a branch joins again', '', {}, 6, [3], ['14']],
  ['a stop on the fork ends the walk', 'stop 5', {}, 3, [6], ['5, stop 5']],
  ['and the next roll chooses', 'stop 5', {}, 5, [2], ['7', '9']],
  ['a stop holds only its own branch', 'stop 6', {}, 4, [4], ['6, stop 6', '10']],
  ['a stop after the join leaves no choice', 'stop 13', {}, 5, [6], ['13, stop 13']],
  ['a stop on the other branch is not passed', 'stop 9', {}, 6, [3], ['14']],
  ['a spring before the fork', 'spring 4', {}, 2, [2], ['4, spring 4, 6', '4, spring 4, 8']],
  ['a spring on the fork', 'spring 5', {}, 3, [2], ['5, spring 5, 7', '5, spring 5, 9']],
  ['a spring on one branch', 'spring 7', {}, 5, [2], ['7, spring 7, 14', '9']],
  ['a spring that overshoots stays', 'spring 7', {}, 3, [4], ['7, spring 7, stay 7', '9']],
  ['a ladder on the fork is taken first', 'ladder 5 12', {}, 4, [1], ['5, ladder 12']],
  ['two ways to one square are one move', 'snake 8 6', {}, 5, [1], ['6']],
  ['a freeze tells them apart', 'snake 8 6, freeze 6 1', {}, 5, [1], ['6, freeze 6', '8, snake 6']],
  ['stay: an exact finish', '', {}, 5, [5], ['15', '12']],
  ['stay: a way that overshoots is not offered', '', {}, 5, [6], ['13']],
  ['stay: unless every way does', '', {}, 7, [4], ['stay 7']],
  ['bounce: back by number', '', { overshoot: 'bounce' }, 5, [6], ['bounce 14', '13']],
  ['bounce: into the other branch', 'snake 12 1', { overshoot: 'bounce' }, 7, [6], ['bounce 12, snake 1']],
  ['win: passing the finish', '', { overshoot: 'win' }, 5, [6], ['15', '13']],
  ['two dice: the moves of both', '', { throw: 'pick' }, 4, [2, 3], ['6', '8', '7', '9']],
  ['two dice: one that falls short', '', { throw: 'pick' }, 3, [1, 3], ['4', '6', '8']],
  ['two dice: a double', '', { throw: 'pick' }, 5, [2, 2], ['7', '9']],
  ['two dice: a square that both reach', '', { throw: 'pick' }, 5, [3, 6], ['13', '10']],
])('%s', (_, squares, rules, position, faces, moves) => {
  expect(listChoices(courseWith(squares, rules), { position, sixes: 0 }, faces).map(tell)).toEqual(moves);
});

test('a walk names the squares that paths led it to', () => {
  const course = courseWith();
  const walks = listChoices(course, { position: 4, sixes: 0 }, [4]).map(({ steps: [step] }) => step);
  expect(walks.map(({ via }) => via)).toEqual([[6, 13], [8]]);
  expect(walks.map(({ to, via }) => listWalked(course.board, 4, to, via))).toEqual([
    [4, 5, 6, 7, 13],
    [4, 5, 8, 9, 10],
  ]);
});

test.each([
  [0, [0]],
  [1, undefined],
])('way %i bumps only whoever stands at its end', (way, bumped) => {
  const { game } = begun(courseWith('', { bump: 'start' }), 2);
  act(game, { type: 'roll', seat: 0, roll: 6, way: 0 });
  expect(act(game, { type: 'roll', seat: 1, roll: 6, way })[0].bumped).toEqual(bumped);
});

test('whoever has the fewest steps left is ahead, and of equals the first to get there', () => {
  const course = courseWith();
  const { game } = begun(course, 3);
  expect([5, 6, 7, 8, 11, 12].map((square) => countStepsLeft(course.board, square))).toEqual([5, 4, 3, 7, 4, 3]);
  for (const [seat, position] of [10, 12, 7].entries()) game.seats.set(seat, { ...game.seats.get(seat), position });
  expect(rankSeats(game)).toEqual([1, 2, 0]);
  expect(pickFurthest(course, listChoices(course, { position: 5, sixes: 0 }, [2])).to).toBe(7);
});

test('whoever has not left the start is last, even behind a long branch', () => {
  const { game } = begun(courseWith('', {}, { 1: [2, 14] }), 2);
  game.seats.set(1, { ...game.seats.get(1), position: 2 });
  expect(act(game, { type: 'end', how: 'time' })).toMatchObject([{ winner: 1 }]);
});

test('a throw holds its seat to that roll, and to a way that it has', () => {
  const { game } = begun(courseWith(), 2);
  act(game, { type: 'thrown', seat: 0, roll: 6, entropy: 'a' });
  expect(act(game, { type: 'thrown', seat: 0, roll: 1 })).toEqual({ refused: 'pick-first' });
  expect(act(game, { type: 'roll', seat: 0, roll: 5, entropy: 'a' })).toEqual({ refused: 'pick-first' });
  expect(() => act(game, { type: 'roll', seat: 0, roll: 6, way: 2, entropy: 'a' })).toThrow(RangeError);
  expect(act(game, { type: 'roll', seat: 0, roll: 6, way: 1, entropy: 'a' })[0]).toMatchObject({ to: 8, way: 1 });
});

test.each([
  [{ 5: [4, 8] }, '', 'path-not-forward'],
  [{ 5: [5] }, '', 'path-not-forward'],
  [{ 5: [] }, '', 'path-not-forward'],
  [{ 15: [15] }, '', 'path-not-forward'],
  [{ 5: [6, 16] }, '', 'path-off-board'],
  [{ 5: [6.5] }, '', 'path-off-board'],
  [{ 0: [1, 4] }, '', 'path-off-board'],
  [{ 1: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }, '', 'too-many-ways'],
  [{ 1: [7] }, 'snake 7 1, snake 8 1, snake 9 1, snake 10 1, snake 11 1, snake 12 1', 'trapped-by-squares'],
  [{ 1: [2, 7], 6: [13] }, 'snake 7 1, snake 8 1, snake 9 1, snake 10 1, snake 11 1, snake 12 1', undefined],
])('the paths %j with "%s" are %s', (paths, squares, cause) => {
  expect(checkCourse(courseWith(squares, {}, paths))[0]?.cause).toBe(cause);
});

test('a fork on a board of a billion squares is checked and measured', () => {
  const board = { name: 'Long', size: 1e9, squares: [], paths: { 5e8: [5e8 + 1, 9e8] } };
  expect(checkCourse({ board, rules: PRESETS.classic, die: DICE.standard })).toEqual([]);
  expect(countStepsLeft(board, 0)).toBe(6e8 + 1);
});

test('on the grid, every square has a cell of its own and no road runs through one', () => {
  fc.assert(
    fc.property(anyForkedBoard(80), (board) => {
      const grid = new BranchingGrid(board);
      const { slots, roads } = grid.lanes;
      const squares = Array.from({ length: board.size }, (_, index) => index + 1);
      const passed = roads.flatMap(({ from, to, lane }) => {
        expect(slots[to].stage).toBeGreaterThan(slots[from].stage);
        const length = slots[to].stage - slots[from].stage - 1;
        return Array.from({ length }, (_, step) => grid.toCell({ stage: slots[from].stage + 1 + step, lane }));
      });
      const cells = [...squares.map((square) => grid.getCell(square)), ...passed];
      expect(new Set(cells.map(({ row, column }) => `${row} ${column}`)).size).toBe(cells.length);
      expect(cells.every(({ row, column }) => row >= 0 && row < grid.rows && column < grid.columns)).toBe(true);
      expect(roads.map(({ from, to }) => [from, to]).sort()).toEqual(
        squares.flatMap((square) => listNextSquares(board, square).map((next) => [square, next])).sort(),
      );
    }),
  );
});
