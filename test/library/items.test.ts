import { expect, test } from 'vitest';
import {
  BOARDS,
  BoardBuilder,
  DeterministicDice,
  Game,
  IllegalArgumentError,
  IllegalStateError,
  StandardDice,
  verify,
} from '../../src/library/index.js';
import { seeded } from '../support/random.js';

test('gifts come from `random`, and are played with `use`', () => {
  const board = new BoardBuilder(30).gift(2).gift(5).gift(6).build();
  const draws = [0.6, 0, 0.3, 0, 0, 0];
  const game = new Game({
    board,
    rules: 'plain',
    players: ['A', 'B'],
    dice: new DeterministicDice([2, 4, 3, 3]),
    random: () => draws.shift(),
  });
  expect([game.roll().gift, game.roll().gift, game.roll().gift]).toEqual([
    { kind: 'push', squares: 3 },
    undefined,
    { kind: 'boost', squares: 3 },
  ]);
  expect(() => game.use('push', 'A')).toThrow(IllegalArgumentError);
  game.roll();
  expect(() => game.use('push', 'A')).toThrow(IllegalArgumentError);
  game.use('push', 'B');
  expect(() => game.use('boost')).toThrow(IllegalStateError);
  expect([game.position('B'), game.items('A')]).toEqual([4, [{ kind: 'boost', squares: 3 }]]);
});

test.each(['classic', 'crossroads'])('a game of power-ups on %s plays itself with items, and verifies', (name) => {
  const random = seeded(3);
  const game = new Game({
    board: BOARDS[name],
    rules: 'power-ups',
    players: ['A', 'B', 'C', 'D'],
    dice: new StandardDice(6, random),
    random,
  });
  game.playToEnd();
  const record = game.toRecord();
  expect([record.events.some(({ type }) => type === 'displaced'), verify(record).ok]).toEqual([true, true]);
  expect(game.log.join('\n')).toMatch(/The gift is a/);
  expect(game.log.join('')).not.toMatch(/\p{Extended_Pictographic}/u);
});
