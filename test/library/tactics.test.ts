import { expect, test } from 'vitest';
import {
  BoardBuilder,
  DeterministicDice,
  Game,
  IllegalArgumentError,
  IllegalStateError,
  InvalidBoardError,
  PRESETS,
  StandardDice,
  stop,
  verify,
} from '../../src/library/index.js';
import { seeded } from '../support/random.js';

const gameWith = (rolls, options) =>
  new Game({ rules: 'tactics', players: ['A', 'B'], dice: new DeterministicDice(rolls), ...options });

test('thrown dice stay until one is picked, and the record verifies at each point', () => {
  const game = gameWith([2, 4, 6, 6]);
  const choices = game.throwDice();
  expect(choices).toMatchObject([
    { roll: 2, to: 2 },
    { roll: 4, to: 14 },
  ]);
  expect([game.throwDice(), game.position('A'), verify(game.toRecord()).ok]).toEqual([choices, 0, true]);
  expect(() => game.pick(3)).toThrow(IllegalArgumentError);
  expect(game.pick(2)).toMatchObject({ player: 'A', roll: 2, to: 2, dice: [2, 4] });
  expect([game.currentPlayer, verify(game.toRecord()).ok]).toEqual(['B', true]);
});

test('a pick needs a throw, and a throw needs rules with two dice', () => {
  expect(() => gameWith([1, 2]).pick(1)).toThrow(IllegalStateError);
  expect(() => gameWith([1, 2], { rules: 'plain' }).throwDice()).toThrow(IllegalStateError);
});

test('roll picks best from dice that were thrown, even where the other gets further', () => {
  const board = new BoardBuilder(30).freeze(5, 9).build();
  const game = gameWith([5, 2], { board });
  game.throwDice();
  expect(game.roll().roll).toBe(2);
});

test('a board too large to solve is played by the die that gets further', () => {
  const board = new BoardBuilder(1e9).ladder(1, 5e8).build();
  expect(gameWith([6, 1], { board }).roll().to).toBe(5e8);
});

test('a move names whom it bumped, and a move with one die has no other fields', () => {
  const game = gameWith([3, 3], { rules: { bump: 'start' } });
  expect(Object.keys(game.roll())).toEqual(['player', 'roll', 'from', 'to', 'steps', 'again']);
  expect([game.roll().bumped, game.position('A')]).toEqual([['A'], 0]);
});

test('a game with every option plays to its end and verifies', () => {
  const game = gameWith([], {
    board: new BoardBuilder(60).stop(20).add(stop(40)).snake(45, 0).build(),
    rules: { ...PRESETS.party, throw: 'pick', enter: 'six', bump: 'start' },
    dice: new StandardDice(8, seeded(1)),
  });
  expect([game.position(game.playToEnd()), verify(game.toRecord()).ok]).toEqual([60, true]);
});

test('a stop is checked like any square', () => expect(() => stop(0)).toThrow(InvalidBoardError));
