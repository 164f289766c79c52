import { expect, test } from 'vitest';
import {
  BoardBuilder,
  DeterministicDice,
  Game,
  IllegalArgumentError,
  InvalidBoardError,
  verify,
} from '../../src/library/index.js';

const board = new BoardBuilder(20).path(1, 5, 2).path(4, 15).snake(3, 0).build();

const gameWith = (rolls, rules = 'plain') =>
  new Game({ board, rules, players: ['A'], dice: new DeterministicDice(rolls) });

test('roll takes the best way, and choices lets the caller pick another', () => {
  // The snake gives another chance at the short way, which is worth more than square 6.
  expect([3, 4].map((face) => gameWith([face]).roll().to)).toEqual([0, 4]);
  const game = gameWith([4, 1]);
  expect(game.choices().map(({ roll, way, to }) => [roll, way, to])).toEqual([
    [4, 0, 4],
    [4, 1, 7],
  ]);
  expect(() => game.pick({ roll: 4, way: 2 })).toThrow(IllegalArgumentError);
  expect(game.pick(game.choices()[1]).to).toBe(7);
  expect(game.pick(game.choices()[0]).to).toBe(8);
  expect(game.log).toContain('A rolled 4 and picked a way: 0 → 7 via 5.');
  expect(verify(JSON.parse(JSON.stringify(game.toRecord())))).toMatchObject({ ok: true, rolls: 2 });
});

test('with two dice, throwDice gives each die its best way', () => {
  const game = gameWith([3, 4], 'tactics');
  expect(game.throwDice().map(({ to }) => to)).toEqual([0, 4]);
  expect(game.choices().map(({ to }) => to)).toEqual([0, 6, 4, 7]);
  expect(game.pick(3).to).toBe(0);
});

test('a record with another way or other paths is false', () => {
  const game = gameWith([4]);
  game.roll();
  const record = game.toRecord();
  const events = record.events.map((event) => (event.type === 'rolled' ? { ...event, way: 1 } : event));
  expect(verify({ ...record, events }).ok).toBe(false);
  for (const paths of [undefined, { 1: [0] }, { 1: 'far' }])
    expect(verify({ ...record, board: { ...board, paths } }).ok).toBe(false);
});

test('a bad path is refused at once', () => {
  for (const numbers of [[5], [5, 4], [5, 21], [5, 6.5], [Number.NaN, 3]])
    expect(() => new BoardBuilder(20).path(...numbers)).toThrow(InvalidBoardError);
  expect(() => new BoardBuilder(20).path(5, 7).path(5, 9)).toThrow(IllegalArgumentError);
});
