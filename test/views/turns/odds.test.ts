import { expect, test } from 'vitest';
import { computeOdds } from '../../../src/analysis/odds.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { renderOdds } from '../../../src/views/turns/odds.js';
import { ENDLESS } from '../../support/boards.js';
import { gameAfter } from '../../support/turn-snapshots.js';

function textAfter(steps, choices) {
  const { game, players } = gameAfter(steps, choices);
  return renderOdds({ players, ...computeOdds({ ...game, seats: new Map(players.entries()) }) }).text;
}

const BUMP = { ...PRESETS.plain, bump: 'start' };

test('odds with one die assume nothing', () => expect(textAfter([2])).toMatch(/Worked out exactly[^\n]*$/));

test('odds with two dice assume best play, and pass over a throw that awaits its pick', () => {
  const before = textAfter([], { rules: PRESETS.tactics });
  expect(before).toContain('assume best play');
  expect(textAfter([{ type: 'thrown', seat: 0, dice: [1, 3] }], { rules: PRESETS.tactics })).toBe(
    `${before}\n-# They are from before this throw, so they do not tell which move is better.`,
  );
});

test('odds under bumps are estimates in whole percents', () => {
  const text = textAfter([2], { rules: BUMP });
  expect(text).toMatch(/^\*\*Estimated.*\n.* \d+%\n.* \d+%\n.*10,000 simulated games\.$/);
});

test('odds that cannot be sampled are withheld', () => {
  expect(textAfter([], { rules: BUMP, board: ENDLESS })).toMatch(/^There are no odds[^%]*$/);
});
