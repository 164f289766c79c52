import { expect, test } from 'vitest';
import { computeStory } from '../../../src/analysis/story.js';
import { BOARDS } from '../../../src/boards/builtin.js';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { estimateHeight } from '../../../src/views/layout.js';
import { renderResult } from '../../../src/views/play/result.js';
import { begun, throwDie } from '../../support/arbitraries.js';
import { seeded } from '../../support/random.js';
import { linesOf, snapshotOf } from '../../support/turn-snapshots.js';

/** Everyone takes the higher die. */
function resultOf(rules, names, seed = 1) {
  const { game, events, roll } = begun({ board: BOARDS.classic, rules, die: DICE.standard }, names.length);
  const random = seeded(seed);
  while (game.state.turn !== null) {
    const dice = [throwDie(DICE.standard, random), throwDie(DICE.standard, random)];
    if (rules.throw === 'pick') roll(Math.max(...dice), dice);
    else roll(dice[0]);
  }
  const holders = names.map((name, seat) => ({ kind: 'member', userId: String(seat + 1), name, avatar: null }));
  const snapshot = snapshotOf(game, events, holders, { options: { style: 'emoji', theme: 'light' } });
  return renderResult({ ...snapshot, story: computeStory(game.setup, events) });
}

const FOUR = ['Alexandria', 'Christopher', 'Ben', 'Cy'];
const TWELVE = Array.from({ length: 12 }, (_, seat) => `Player ${seat}`);

test("a result tells each player's picks and the costliest, and its chart assumes best play", () => {
  const result = resultOf(PRESETS.tactics, ['Ana', 'Ben']);
  expect(linesOf(result).slice(-2)).toEqual([
    expect.stringMatching(/^\*\*Turns lost by picks:\*\* \S+ \*\*\w+\*\* \d+\.\d, \S+ \*\*\w+\*\* \d+\.\d\.$/),
    expect.stringMatching(/^\*\*Costliest:.* took a \d on \d+\. The \d was \d+\.\d turns better\.$/),
  ]);
  expect(result.pictures[0].labels.heading).toContain('best play');
});

test('a game with one die tells of no picks', () => expect(resultOf(PRESETS.plain, FOUR).text).not.toMatch(/pick/));

test('under bumps a result has no chart and no chance, and says why', () => {
  const { text, pictures } = resultOf({ ...PRESETS.tactics, bump: 'start' }, FOUR);
  expect([text.includes('%'), text.includes('Bumps rule out exact odds'), pictures]).toEqual([false, true, []]);
});

test.each([[FOUR.slice(0, 2)], [FOUR], [TWELVE]])(
  'with picks, the result of %j is hardly taller on a phone',
  (names) => {
    const tallest = (rules, names) =>
      Math.max(...[1, 2, 3, 4, 5].map((seed) => estimateHeight(linesOf(resultOf(rules, names, seed)))));
    expect(tallest(PRESETS.tactics, names)).toBeLessThanOrEqual(tallest(PRESETS.classic, FOUR) + 3);
  },
);
