import { expect, test } from 'vitest';
import { IllegalArgumentError, IllegalStateError, SnakesAndLaddersGame } from '../../src/library/index.js';

const fresh = () => new SnakesAndLaddersGame(30, ['A', 'B']);

test('players take turns on an empty board', () => {
  const game = fresh();
  expect([game.rollAndMove(5), game.getPosition('A'), game.getCurrentPlayer()]).toEqual([5, 5, 'B']);
  expect([game.rollAndMove(3), game.getPosition('B'), game.getCurrentPlayer()]).toEqual([3, 3, 'A']);
  expect([game.getWinner(), game.isGameOver()]).toEqual([null, false]);
});

test('a ladder, then a snake', () => {
  const game = fresh();
  game.addLadder(4, 25);
  game.addSnake(28, 10);
  expect([4, 1, 3].map((roll) => game.rollAndMove(roll))).toEqual([25, 1, 10]);
});

test('an overshoot stays and passes the turn, and an exact roll wins', () => {
  const game = fresh();
  game.addLadder(1, 28);
  game.addLadder(4, 25);
  expect([1, 4, 5].map((roll) => game.rollAndMove(roll))).toEqual([28, 25, 28]);
  expect(game.getCurrentPlayer()).toBe('B');
  expect([game.rollAndMove(5), game.getWinner(), game.getCurrentPlayer(), game.isGameOver()]).toEqual([
    30,
    'B',
    null,
    true,
  ]);
  expect(() => game.rollAndMove(1)).toThrow(IllegalStateError);
});

test('it checks only bounds: a ladder beats a snake, a loop is harmless, a second ladder replaces the first', () => {
  const game = new SnakesAndLaddersGame(30, ['A']);
  game.addSnake(4, 1);
  game.addLadder(4, 9);
  game.addLadder(4, 12);
  expect(game.rollAndMove(4)).toBe(12);
  game.addLadder(14, 28);
  game.addSnake(28, 14);
  expect(game.rollAndMove(2)).toBe(14);
});

test.each([
  (game) => game.rollAndMove(0),
  (game) => game.rollAndMove(7),
  (game) => game.rollAndMove(1.5),
  (game) => game.rollAndMove(Number.NaN),
  (game) => game.rollAndMove('3'),
  (game) => game.addLadder(0, 5),
  (game) => game.addLadder(3, 30),
  (game) => game.addLadder(3, 3),
  (game) => game.addSnake(3, 0),
  (game) => game.addSnake(30, 3),
  (game) => game.getPosition('C'),
  () => new SnakesAndLaddersGame(1, ['A']),
  () => new SnakesAndLaddersGame(30, []),
  () => new SnakesAndLaddersGame(30, ['A', 'A']),
])('%s is refused and changes nothing', (call) => {
  const game = fresh();
  expect(() => call(game)).toThrow(IllegalArgumentError);
  expect([game.getCurrentPlayer(), game.rollAndMove(3)]).toEqual(['A', 3]);
});
