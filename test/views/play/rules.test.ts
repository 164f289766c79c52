import { expect, test } from 'vitest';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { describeRules, getRulesName } from '../../../src/views/play/rules.js';

const HOUSE = { ...PRESETS.party, overshoot: 'win' };

test.each([
  ['quick rules', PRESETS.quick],
  ['house rules', HOUSE],
])('%s are called that', (name, rules) => {
  expect(getRulesName(rules)).toBe(name);
});

test('each rule has a line, and a fair die has none', () => {
  expect(describeRules({ board: { size: 10, squares: [] }, rules: HOUSE, die: DICE.standard })).toEqual([
    '- Reaching or passing the finish wins.',
    '- A 6 rolls again, but the third in a row sends you to the start.',
    '- Ladders and snakes chain: every square that you reach acts.',
  ]);
});

test('a crooked die gets a warning with its chances', () => {
  expect(describeRules({ board: { size: 10, squares: [] }, rules: HOUSE, die: DICE.lucky }).at(-1)).toBe(
    '⚠️ **THE DIE IS CROOKED.** Its chances are 1: 13%, 2: 13%, 3: 13%, 4: 13%, 5: 13%, 6: 38%.',
  );
});
