import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DICE } from '../../src/engine/die.js';
import * as snl from '../../src/library/index.js';
import { deriveRoll } from '../../src/records/seal.js';
import { seeded } from '../support/random.js';

const { BoardBuilder, CrookedDice, DeterministicDice, Game, IllegalArgumentError, IllegalStateError, StandardDice } =
  snl;
const run = (code) => execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' });

test.each(['README.md', 'docs/library.md'])('the examples in %s print what they say', (file) => {
  const examples = [...readFileSync(file, 'utf8').matchAll(/```js\n([\s\S]*?)```/g)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(0);
  for (const code of examples)
    expect(run(code).trim().split('\n')).toEqual([...code.matchAll(/\/\/ > (.*)/g)].map(([, line]) => line));
});

test('the main export loads neither discord.js nor SQLite', () => {
  const loaded = (code) =>
    run(
      `${code}; const { createRequire } = await import('node:module'); console.log(Object.keys(createRequire(import.meta.url).cache))`,
    );
  expect(loaded("await import('better-sqlite3')")).toMatch(/sqlite/);
  expect(loaded("await import('snl')")).not.toMatch(/discord|sqlite/);
});

test('the log tells why a player is where they are', () => {
  const board = new BoardBuilder(20).spring(2).teleport(4, 9).freeze(3, 2).ladder(15, 18).snake(17, 1).build();
  const game = new Game({
    board,
    rules: 'party',
    players: ['A', 'B'],
    dice: new DeterministicDice([2, 3, 6, 5, 6, 6, 6]),
  });
  expect([1, 2, 3, 4].map(() => game.playTurn().length)).toEqual([1, 1, 2, 3]);
  expect(game.log).toEqual([
    'The game began.',
    'A rolled 2: 0 → 2, a spring, on to 4, teleported to 9.',
    'B rolled 3: 0 → 3, frozen for 2 turns.',
    'A rolled 6: 9 → 15, up a ladder to 18. A 6 rolls again.',
    'A rolled 5: 18 → 20 and bounced back to 17, down a snake to 1. B is frozen and sits out 1 turn.',
    'A rolled 6: 1 → 7. A 6 rolls again.',
    'A rolled 6: 7 → 13. A 6 rolls again.',
    'A rolled 6: a third 6 in a row, so from 13 back to the start. B is frozen and sits out 1 turn.',
  ]);
  expect(() => game.roll()).toThrow(/run out: all 7/);
});

test('a record replays to any roll, and verifies', () => {
  const game = new Game({ players: ['A', 'B'], dice: new StandardDice(6, seeded(1)) });
  const winner = game.playToEnd();
  const record = JSON.parse(JSON.stringify(game.toRecord()));
  expect(snl.replay(record)).toMatchObject({ winner, log: game.log, positions: { [winner]: 100 } });
  expect(snl.replay(record, 1).positions).toEqual({ A: record.moves[0].to, B: 0 });
  expect(snl.verify(record)).toEqual({ ok: true, rolls: record.moves.length, dice: 'unproven' });
  expect(() => game.roll()).toThrow(IllegalStateError);
});

test('a board may be as large as numbers go', () => {
  const board = new BoardBuilder(10 ** 15).ladder(1, 10 ** 15 - 2).build();
  expect(new Game({ board, players: ['A'], dice: new DeterministicDice([1, 2]) }).playToEnd()).toBe('A');
});

test.each([
  [() => snl.ladder(9, 4), /does not go up/],
  [() => snl.freeze(3, 0.5), /not a whole number/],
  [() => new BoardBuilder(30).ladder(4, 31).snake(4, 2).build(), /off the board.*\n.*both start on 4/],
  [() => new Game({ players: ['A'], rules: 'nope' }), /one of classic/],
  [() => new Game({ players: ['A'], rules: { six: 'twice' } }), /six must be one of/],
  [() => new Game({ players: ['A'], dice: { roll: () => 7 } }).roll(), /from 1 to 6, not 7/],
  [() => new CrookedDice([0, 0]), /at least one/],
  [() => new DeterministicDice([1, 9]), /Roll 2/],
  [() => snl.replay({}), /not a game record/],
])('%s is refused', (call, message) => {
  expect(call).toThrow(IllegalArgumentError);
  expect(call).toThrow(message);
});

function chiSquare(weights, roll) {
  const counts = weights.map(() => 0);
  for (let number = 1; number <= 30_000; number++) counts[roll(number) - 1]++;
  const total = weights.reduce((sum, weight) => sum + weight);
  const expected = weights.map((weight) => (30_000 * weight) / total);
  return counts.reduce(
    (sum, seen, face) => sum + (seen === expected[face] ? 0 : (seen - expected[face]) ** 2 / expected[face]),
    0,
  );
}

/** A sound die with five degrees of freedom passes this 999 times in 1,000. */
const CRITICAL = 20.5;

test.each(Object.entries(DICE))('the %s die passes a chi-square test, thrown and derived', (name, weights) => {
  const dice = name === 'standard' ? new StandardDice(6, seeded(name)) : new CrookedDice(weights, seeded(name));
  expect(chiSquare(weights, () => dice.roll())).toBeLessThan(CRITICAL);
  expect(chiSquare(weights, (number) => deriveRoll('secret', number, '1', weights))).toBeLessThan(CRITICAL);
});

test('the chi-square test notices a slightly crooked die', () => {
  const dice = new CrookedDice([10, 10, 10, 10, 10, 11], seeded(1));
  expect(chiSquare(DICE.standard, () => dice.roll())).toBeGreaterThan(CRITICAL);
});

test('derived rolls have no modulo bias, even where it would be large', () => {
  const weights = [2 ** 30, 2 ** 31];
  expect(chiSquare(weights, (number) => deriveRoll('secret', number, '1', weights))).toBeLessThan(CRITICAL);
});

test('createDice takes what --dice takes, and a game with a sum reports each die', () => {
  const board = new BoardBuilder(30).build();
  const game = new Game({ board, players: ['A'], dice: snl.createDice('3d4', seeded(1)) });
  while (!game.isOver) {
    const { roll, parts } = game.roll();
    expect([parts.length, parts[0] + parts[1] + parts[2]]).toEqual([3, roll]);
  }
  expect(snl.verify(game.toRecord()).ok).toBe(true);
  expect(['none', '0:0:1'].map((text) => snl.createDice(text).roll())).toEqual([1, 3]);
  expect(() => snl.createDice('2d')).toThrow(IllegalArgumentError);
});
