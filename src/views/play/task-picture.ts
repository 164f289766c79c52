import type { TaskSigns, Theme } from '../../app/model.js';
import type { Board } from '../../engine/board.js';
import type { Picture, TaskLabels } from '../picture.js';
import { BOARD_LABELS } from '../picture-labels.js';
import { clip, count, figure } from '../text.js';
import { ALT_ROOM, altOf } from './scene.js';

/** What follows the title of a task that takes several. */
export const timesOf = (amount = 1): string | undefined => (amount > 1 ? `× ${figure(amount)}` : undefined);

export const taskLabels = (tasks: TaskSigns): TaskLabels => ({
  tasks: Object.entries(tasks).map(([square, task]) => ({
    square: Number(square),
    title: clip(task.title, 100),
    count: timesOf(task.count),
    file: task.file,
  })),
  fallbackTitle: 'Task',
});

/** A board's picture with these tasks on its squares, if there are any. */
export function withTasks(picture: Picture, tasks: TaskSigns = {}): Picture {
  const labels = taskLabels(tasks);
  if (picture.kind !== 'board' || labels.tasks.length === 0) return picture;
  const listed = labels.tasks.map((task) => [`${task.square}:`, task.title, task.count].filter(Boolean).join(' '));
  const alt = clip(`${picture.alt} ${count(listed.length, 'task')}. ${listed.join('; ')}.`, ALT_ROOM);
  return { ...picture, ...labels, kind: 'tasks', alt };
}

/** A board that nobody plays on yet. */
export const previewPicture = (board: Board, theme: Theme, tasks?: TaskSigns): Picture =>
  withTasks({ kind: 'board', theme, board, labels: BOARD_LABELS, tokens: [], alt: altOf(board) }, tasks);
