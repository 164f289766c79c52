import { expect, test } from 'vitest';
import { measureSkill, playGames } from '../../bench/items.js';
import { analyze, estimateSeconds } from '../../src/analysis/analyze.js';
import { computeOdds } from '../../src/analysis/odds.js';
import { startGame } from '../../src/analysis/simulate-items.js';
import { MINUTES } from '../../src/app/turns/menu.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { makeItem } from '../../src/engine/items.js';
import { PRESETS } from '../../src/engine/rules.js';

test('under power-ups a game of four is no longer than under classic, and its lead changes more often', () => {
  const [classic, items] = ['classic', 'power-ups'].map((rules) => playGames(rules, new Array(4).fill(true), 1000));
  expect(items.presses).toBeLessThan(classic.presses);
  expect(items.leadChanges).toBeGreaterThan(1.1 * classic.leadChanges);
});

test('a player who uses items beats one who never does', () => {
  expect(measureSkill(2, 600)).toBeGreaterThan(0.6);
});

test('the odds are sampled, and count what is in a hand', () => {
  const game = startGame({ board: BOARDS.sprint, rules: PRESETS['power-ups'], die: DICE.standard }, 2);
  game.seats.set(1, { ...game.seats.get(1), position: 28 });
  const empty = computeOdds(game);
  game.seats.set(0, { ...game.seats.get(0), items: [makeItem('swap')] });
  expect(empty).toMatchObject({ exact: false, hasItems: true, sampledGames: 2000 });
  expect([empty.chances[0] < 0.05, computeOdds(game).chances[0] > 0.95]).toEqual([true, true]);
});

test.each(Object.keys(BOARDS))("a lobby's minutes for %s are those of the analysis", (name) => {
  const minutes = Object.entries(PRESETS).map(([preset, rules]) => {
    const seconds = estimateSeconds(analyze({ board: BOARDS[name], rules, die: DICE.standard }, 4));
    return [preset, Math.round(seconds / 60)];
  });
  expect(MINUTES[name]).toEqual(Object.fromEntries(minutes));
});
