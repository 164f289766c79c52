import { expect, test } from 'vitest';
import { makeRaceButtons } from '../../../../src/views/events/race/board.js';
import { renderTask } from '../../../../src/views/events/race/tasks.js';

const mode = { rerolls: 1, rerollAfter: 10, skips: 2, skipAfter: 20 };
const game = { id: '7', state: { phase: 'playing' }, setup: { mode, die: [1, 1], board: { size: 10, squares: [] } } };
const team = { seat: 0, since: 3, position: 4, task: 'open', taskAt: 100 };

const labelsOf = (buttons) => buttons.map(({ label }) => label);

test.each([
  [109, ['Reroll (1 left)', 'Skip (2 left)']],
  [110, ['Reroll', 'Skip (2 left)']],
  [120, ['Reroll', 'Skip']],
])('at %i, only a swap that costs a token counts those left', (now, labels) => {
  expect(labelsOf(renderTask({ game, square: 4, team, now }).rows[0])).toEqual(labels);
  expect(labelsOf(makeRaceButtons({ game, you: team, now }))).toEqual(['Task', ...labels, 'Picture']);
});
