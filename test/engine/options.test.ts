import { expect, test } from 'vitest';
import { listOpenChoices } from '../../src/engine/choice.js';
import { act } from '../../src/engine/decide.js';
import { chooseDie, DICE } from '../../src/engine/die.js';
import { checkCourse } from '../../src/engine/faults.js';
import { chooseRules, findPreset, PRESETS } from '../../src/engine/rules.js';
import { makeSquare } from '../../src/engine/square.js';
import { begun } from '../support/arbitraries.js';

const squareOf = (text) => {
  const [kind, ...numbers] = text.split(' ');
  return makeSquare(kind, numbers.map(Number));
};

const courseOf = (squares, { sides, ...rules }) => ({
  board: { name: '', size: 20, squares: squares.map(squareOf) },
  rules: { ...PRESETS.plain, ...rules },
  die: chooseDie({ sides }),
});

const positionsIn = (game) => [...game.seats.values()].map(({ position }) => position);

const NEAR_THE_END = ['ladder 1 17', 'stop 19'];
const THIRD = { throw: 'pick', six: 'restart-third' };
const BUMP = { bump: 'start' };

// Two players roll in turn. Of two dice, the first is picked.
test.each([
  ['a stop comes before an overshoot', NEAR_THE_END, {}, [1, 2, 6], [19, 2], 1],
  ['a stop comes before a bounce', NEAR_THE_END, { overshoot: 'bounce' }, [1, 2, 6], [19, 2], 1],
  ['a stop comes before a win by passing', NEAR_THE_END, { overshoot: 'win' }, [1, 2, 6], [19, 2], 1],
  ['a bounce walks back over a stop', ['ladder 1 19', 'stop 18'], { overshoot: 'bounce' }, [1, 2, 5], [16, 2], 1],
  ['the first of two stops holds, and only once', ['stop 2', 'stop 4'], {}, [6, 1, 6, 1, 6], [10, 2], 1],
  ['a ladder and a teleporter pass a stop', ['ladder 1 9', 'teleport 2 10', 'stop 5'], {}, [1, 2], [9, 10], 0],
  ["a stop ends a spring's walk", ['spring 4', 'stop 6'], {}, [4], [6, 0], 1],
  ['a 6 that a stop cuts short rolls again', ['stop 2'], { six: 'again' }, [6], [2, 0], 0],
  [
    'a pick avoids a third 6',
    [],
    THIRD,
    [
      [6, 1],
      [6, 2],
      [3, 6],
    ],
    [15, 0],
    1,
  ],
  [
    'a pick can be the third 6',
    [],
    THIRD,
    [
      [6, 1],
      [6, 2],
      [6, 3],
    ],
    [0, 0],
    1,
  ],
  ['a 6 that is not picked earns no roll', [], THIRD, [[2, 6]], [2, 0], 1],
  ['a bump at the end of a snake', ['snake 5 2'], BUMP, [2, 5], [0, 2], 0],
  ['a bump at the top of a ladder', ['ladder 1 4'], BUMP, [4, 1], [0, 4], 0],
  ['a square in the middle of a move is not bumped', ['ladder 1 4', 'snake 4 3'], BUMP, [1, 4], [4, 3], 0],
  ['a bump on a stop', ['stop 2'], BUMP, [5, 6], [0, 2], 0],
  ['a bumped player stays frozen', ['freeze 2 2'], BUMP, [2, 1, 1], [0, 2], 0],
  ['an overshoot that stays bumps nobody', ['ladder 1 18', 'ladder 2 19'], BUMP, [1, 2, 5], [18, 19], 1],
  ['without the rule, a square is shared', [], {}, [3, 3], [3, 3], 0],
  ['only a 6 leaves the start', ['ladder 1 9'], { enter: 'six' }, [1, 6, 5, 1], [0, 7], 0],
  ['a snake to 0 needs a new 6', ['snake 8 0'], { enter: 'six' }, [6, 6, 2, 1, 3], [0, 7], 1],
  ['a bumped player needs a new 6', [], { ...BUMP, enter: 'six' }, [6, 6, 3], [0, 6], 1],
  ['the 6 that enters counts towards three', [], { enter: 'six', six: 'forfeit-third' }, [6, 6, 6], [12, 0], 1],
  ['the highest face is the 6', [], { sides: 8, enter: 'six', six: 'again' }, [6, 8, 6], [0, 14], 0],
])('%s', (_, squares, rules, rolls, positions, turn) => {
  const { game, roll } = begun(courseOf(squares, rules), 2);
  for (const dice of rolls) Array.isArray(dice) ? roll(dice[0], dice) : roll(dice);
  expect([positionsIn(game), game.state.turn]).toEqual([positions, turn]);
});

test('nobody is bumped on the start, nor after leaving', () => {
  const { game, roll } = begun(courseOf(['snake 2 0'], BUMP), 3);
  expect(roll(2).bumped).toBeUndefined();
  roll(4);
  act(game, { type: 'leave', seat: 1, why: 'left' });
  expect([roll(4).bumped, roll(4).bumped]).toEqual([undefined, [2]]);
});

function withDiceThrown() {
  const { game } = begun(courseOf([], PRESETS.tactics), 3);
  act(game, { type: 'thrown', seat: 0, dice: [2, 5], entropy: 'a' });
  return game;
}

test.each([
  [{ type: 'thrown', seat: 0, dice: [6, 6], entropy: 'b' }, 'pick-first'],
  [{ type: 'roll', seat: 0, roll: 6, dice: [6, 6], entropy: 'a' }, 'pick-first'],
  [{ type: 'roll', seat: 0, roll: 2, dice: [2, 5], entropy: 'b' }, 'pick-first'],
  [{ type: 'roll', seat: 1, roll: 2, dice: [2, 5], entropy: 'a' }, 'not-your-turn'],
])('with dice on the table, %j is refused as %s', (action, refused) => {
  expect(act(withDiceThrown(), action)).toMatchObject({ refused });
});

test.each([
  [{ type: 'pause' }, true],
  [{ type: 'miss', seat: 0 }, true],
  [{ type: 'leave', seat: 1, why: 'left' }, true],
  [{ type: 'leave', seat: 0, why: 'left' }, false],
  [{ type: 'roll', seat: 0, roll: 5, dice: [2, 5], entropy: 'a' }, false],
])('after %j, that the dice stay on the table is %s', (action, stay) => {
  const game = withDiceThrown();
  act(game, action);
  expect(listOpenChoices(game.setup, game.seats.get(0)).length > 0).toBe(stay);
});

test.each([
  ['a face that neither die shows', 'pick', { roll: 3, dice: [2, 5] }],
  ['one die where two are due', 'pick', { roll: 3 }],
  ['a face that the die lacks', 'pick', { roll: 3, dice: [3, 7] }],
  ['two dice where one is due', 'one', { roll: 3, dice: [3, 4] }],
])('%s cannot be rolled', (_, rule, faces) => {
  const { game } = begun(courseOf([], { throw: rule }), 2);
  expect(() => act(game, { type: 'roll', seat: 0, ...faces })).toThrow(RangeError);
});

test.each([
  ['the only way in is a snake to the start', ['snake 6 0'], { enter: 'six' }],
  ['a stop leaves a small die only snakes', ['ladder 1 5', 'stop 7', 'snake 8 2', 'snake 9 2'], { sides: 2 }],
])('a board is refused where %s', (_, squares, rules) => {
  expect(checkCourse(courseOf(squares, {}))).toEqual([]);
  expect(checkCourse(courseOf(squares, rules))).toMatchObject([{ cause: 'trapped-by-squares' }]);
});

test('options at their defaults leave the rules as they are without them', () => {
  expect(chooseRules({ enter: 'any', throw: 'one', bump: 'off' })).toStrictEqual({ ...PRESETS.classic });
  expect(findPreset(chooseRules({ rules: 'tactics', throw: 'one' }))).toBe('plain');
});

test('a crooked die has six sides only', () => {
  expect([6, 8].map((sides) => chooseDie({ dice: 'lucky', sides }))).toEqual([DICE.lucky, 'crooked-sides']);
});
