import { expect, test } from 'vitest';
import { DICE } from '../../src/engine/die.js';
import { chooseRules } from '../../src/engine/rules.js';
import { makeSquare } from '../../src/engine/square.js';
import { begun } from '../support/arbitraries.js';
import { move } from '../support/moves.js';

/** Thirty squares with, say, "ladder 4 14, spring 7", under classic rules but for the given ones. */
function course(squares, rules = {}, size = 30, die = DICE.standard) {
  const made = squares
    .split(', ')
    .filter(Boolean)
    .map((text) => text.split(' '))
    .map(([kind, ...numbers]) => makeSquare(kind, numbers.map(Number)));
  return { board: { name: 'Test', size, squares: made }, rules: chooseRules(rules), die };
}

const path = ({ steps }) => steps.map(({ kind, to }) => `${kind} ${to}`).join(', ');

test.each([
  ['stay: nothing moves and no square acts', 'snake 28 3', {}, 28, 3, 'stay 28'],
  ['an exact roll finishes', '', {}, 28, 2, 'walk 30'],
  ['bounce: the square reached acts', 'snake 27 3', { overshoot: 'bounce' }, 28, 5, 'bounce 27, snake 3'],
  ['win: passing is enough', '', { overshoot: 'win' }, 28, 5, 'walk 30'],
  ['once: only the first square acts', 'ladder 4 14, snake 14 2', {}, 0, 4, 'walk 4, ladder 14'],
  [
    'ladder-then-snake bites',
    'ladder 4 14, snake 14 2, ladder 2 20',
    { jumps: 'ladder-then-snake' },
    0,
    4,
    'walk 4, ladder 14, snake 2',
  ],
  [
    'ladder-then-snake climbs no second ladder',
    'ladder 4 14, ladder 14 20',
    { jumps: 'ladder-then-snake' },
    0,
    4,
    'walk 4, ladder 14',
  ],
  [
    'ladder-then-snake follows no snake',
    'snake 5 3, snake 3 1',
    { jumps: 'ladder-then-snake' },
    0,
    5,
    'walk 5, snake 3',
  ],
  [
    'chain: every square acts',
    'ladder 4 14, snake 14 2, ladder 2 20, freeze 20 1',
    { jumps: 'chain' },
    0,
    4,
    'walk 4, ladder 14, snake 2, ladder 20, freeze 20',
  ],
  ['a ladder to the finish', 'ladder 4 30', {}, 0, 4, 'walk 4, ladder 30'],
  ['a snake to the start', 'snake 4 0', {}, 0, 4, 'walk 4, snake 0'],
  ['a teleporter forward', 'teleport 4 20', { jumps: 'chain' }, 0, 4, 'walk 4, teleport 20'],
  ['a teleporter back', 'teleport 4 20', { jumps: 'chain' }, 18, 2, 'walk 20, teleport 4'],
  [
    'a spring makes a new landing, even under once',
    'spring 3, ladder 6 20',
    {},
    0,
    3,
    'walk 3, spring 3, walk 6, ladder 20',
  ],
  ['two springs', 'spring 3, spring 6', {}, 0, 3, 'walk 3, spring 3, walk 6, spring 6, walk 9'],
  ['a spring that overshoots', 'spring 28', {}, 25, 3, 'walk 28, spring 28, stay 28'],
  [
    'a spring that bounces onto itself acts once',
    'spring 28',
    { overshoot: 'bounce' },
    24,
    4,
    'walk 28, spring 28, bounce 28',
  ],
  [
    'a spring and a snake that lead to each other',
    'spring 3, snake 6 3',
    { jumps: 'chain' },
    0,
    3,
    'walk 3, spring 3, walk 6, snake 3',
  ],
])('%s', (_, squares, rules, position, roll, expected) => {
  expect(path(move(course(squares, rules), { position, sixes: 0 }, roll))).toBe(expected);
});

test('a bounce never goes below the start', () => {
  expect(move(course('', { overshoot: 'bounce' }, 2), { position: 1, sixes: 0 }, 6).to).toBe(0);
});

test.each([
  ['none: a 6 is ordinary', '', { six: 'none' }, [6], [6, 0], 1],
  ['again: any number of 6s', '', { six: 'again' }, [6, 6, 6], [18, 0], 0],
  ['a 6 that overshoots still rolls again', 'ladder 1 28', {}, [1, 2, 6], [28, 2], 0],
  ['forfeit-third', '', { six: 'forfeit-third' }, [6, 6, 6], [12, 0], 1],
  ['restart-third', '', { six: 'restart-third' }, [6, 6, 6], [0, 0], 1],
  ['6s count within one turn only', '', { six: 'restart-third' }, [6, 6, 1, 1, 6], [19, 1], 0],
  ['a 6 onto a freeze ends the turn', 'freeze 6 1', {}, [6], [6, 0], 1],
  ['a freeze costs its turns', 'freeze 3 2', {}, [3, 1, 1], [3, 2], 1],
  ['and no more', 'freeze 3 2', {}, [3, 1, 1, 2], [3, 4], 0],
  ['everyone frozen: the first to thaw goes on', 'freeze 3 5, freeze 4 2', {}, [3, 4], [3, 4], 1],
  ['everyone frozen alike: the order holds', 'freeze 3 1000000000', {}, [3, 3], [3, 3], 0],
  ['a 6 that wins earns no roll', 'ladder 6 30', {}, [6], [30, 0], null],
])('%s', (_, squares, rules, rolls, positions, turn) => {
  const { game, roll } = begun(course(squares, rules), 2);
  for (const face of rolls) roll(face);
  expect([[...game.seats.values()].map(({ position }) => position), game.state.turn]).toEqual([positions, turn]);
});

test('with another die, "6" is its highest face', () => {
  const eight = course('', {}, 30, new Array(8).fill(1));
  expect([6, 8].map((roll) => move(eight, { position: 0, sixes: 0 }, roll).again)).toEqual([false, true]);
});
