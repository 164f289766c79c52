import { expect, test } from 'vitest';
import { analyze } from '../../../src/analysis/analyze.js';
import { BOARDS } from '../../../src/boards/builtin.js';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { describeAnalysis } from '../../../src/views/boards/analysis.js';
import { ENDLESS } from '../../support/boards.js';

const wordsFor = (rules, board = BOARDS.classic) =>
  describeAnalysis(analyze({ board, rules, die: DICE.standard })).join('\n');
const BUMP = { ...PRESETS.plain, bump: 'start' };

test('only figures for two dice say that they assume best play', () => {
  expect(wordsFor(PRESETS.tactics)).toMatch(/14\.9 turns.*\n.*assume best play/);
  expect(wordsFor(PRESETS.plain)).not.toMatch(/best play|estimate|alone/);
});

test("under bumps a table's figures are rough, and called estimates", () => {
  expect(wordsFor(BUMP)).toMatch(
    /alone needs 39\.2.*\n.*about \d+ rounds.*\n.*seat: \d+%, \d+%\.\n.*estimates from 10,000 simulated games/,
  );
  expect(wordsFor(BUMP)).not.toContain('so slow');
});

test('a table that cannot be sampled is left out, with the reason', () => {
  const words = wordsFor(BUMP, ENDLESS);
  expect(words).toContain('too long to simulate');
  expect(words).not.toMatch(/rounds|by seat/);
});
