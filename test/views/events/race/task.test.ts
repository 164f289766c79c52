import { expect, test } from 'vitest';
import { renderSavedTask } from '../../../../src/views/events/race/edit-task.js';
import { renderTask } from '../../../../src/views/events/race/tasks.js';

const game = {
  id: '7',
  state: { phase: 'playing' },
  setup: { mode: { rerolls: 0 }, die: [1, 1], board: { size: 10, squares: [] } },
};
const task = { title: 'Deed', text: 'Do it **well**\nTwice' };

test('a task keeps its lines, and its bold words', () => {
  expect(renderTask({ game, square: 4, task }).text).toBe('📋 **Square 4: Deed**\n> Do it **well**\n> Twice');
});

test.each([
  [{ team: { task: 'open' }, rejections: ['Blurry'] }, /proof was rejected: Blurry\nSend proof/],
  [{ team: { task: 'submitted' }, task: { ...task, count: 3 } }, /waiting for review\.$/],
  [{ team: { task: 'submitted' } }, /waiting for review\.$/],
  [{ task: undefined }, /^Square 4 has no task\.$/],
])('a task with %j', (fields, words) => {
  expect(renderTask({ game, square: 4, task, ...fields }).text).toMatch(words);
});

test('a saved task says that a wrong link was left out', () => {
  expect(renderSavedTask({ square: 4, task, badLink: true }).text).toMatch(/Deed[\s\S]*picture was left out/);
});

test('a task that was replaced comes back as a file', () => {
  const { files } = renderSavedTask({ square: 4, task: undefined, replaced: task, badLink: false });
  expect(files).toEqual([{ name: 'task-4-before.txt', data: 'Deed\nDo it **well**\nTwice' }]);
});
