import { expect, test } from 'vitest';
import { DICE, formatDie, parseDie, pickFace, pickParts, sumWeights } from '../../src/engine/die.js';

test.each([
  ['none', [1], 'none'],
  [' Lucky ', DICE.lucky, 'lucky'],
  ['d4', [1, 1, 1, 1], '1d4'],
  ['1d6', DICE.standard, 'standard'],
  ['2D3', [0, 1, 2, 3, 2, 1], '2d3'],
  ['２ｄ２', [0, 1, 2, 1], '2d2'],
  ['19:19:19:3', [19, 19, 19, 3], '19:19:19:3'],
  ['1 : 0 : 2 : 0', [1, 0, 2], '1:0:2'],
])('"%s" is the die %j, which is written %s', (typed, weights, written) => {
  expect([parseDie(typed), formatDie(weights), parseDie(written)]).toEqual([weights, written, weights]);
});

test.each([
  '',
  '6',
  '0d6',
  '7d2',
  '3d20',
  'd1',
  'd21',
  '2d6+1',
  '0:0',
  '1:-1',
  '1.5:1',
  '1:10001',
  '1:'.repeat(20) + 1,
  'toString',
])('"%s" is no die', (typed) => expect(parseDie(typed)).toBeUndefined());

test.each(['2d6', '3d4', '6d3', '2d20'])(
  'the points of %s give every fall of the single dice exactly once',
  (typed) => {
    const die = parseDie(typed);
    const [count, sides] = typed.split('d').map(Number);
    const falls = Array.from({ length: sumWeights(die) }, (_, point) => pickParts(die, point));
    expect(new Set(falls.map(String)).size).toBe(sides ** count);
    expect(new Set(falls.flat())).toEqual(new Set(Array.from({ length: sides }, (_, face) => face + 1)));
    expect(falls.map(sumWeights)).toEqual(falls.map((_, point) => pickFace(die, point)));
  },
);
