import type { TaskSummaries, Theme } from '../../app/model.js';
import type { Board } from '../../engine/board.js';
import { say } from '../language.js';
import { figure } from '../numbers.js';
import type { Picture, TaskLabels } from '../picture.js';
import { boardLabels } from '../picture-labels.js';
import { clip } from '../text.js';
import { boardName, taskTitle } from '../titles.js';
import { ALT_ROOM, altOf } from './scene.js';

/** What follows the title of a task that takes several. */
export const timesOf = (amount = 1): string | undefined => (amount > 1 ? `× ${figure(amount)}` : undefined);

export const taskLabels = (tasks: TaskSummaries): TaskLabels => ({
  tasks: Object.entries(tasks).map(([square, task]) => ({
    square: Number(square),
    title: clip(taskTitle(task), 100),
    count: timesOf(task.count),
    file: task.file,
  })),
  fallbackTitle: say('picture-task'),
});

/** A board's picture with these tasks on its squares, if there are any. */
export function withTasks(picture: Picture, tasks: TaskSummaries = {}): Picture {
  const labels = taskLabels(tasks);
  if (picture.kind !== 'board' || labels.tasks.length === 0) return picture;
  const listed = labels.tasks.map((task) => [`${task.square}:`, task.title, task.count].filter(Boolean).join(' '));
  const alt = clip(
    `${picture.alt} ${say('picture-tasks-alt', { tasks: listed.length })} ${listed.join('; ')}.`,
    ALT_ROOM,
  );
  return { ...picture, ...labels, kind: 'tasks', alt };
}

/** A board that nobody plays on yet. */
export function previewPicture(stored: Board, theme: Theme, tasks?: TaskSummaries): Picture {
  const board = { ...stored, name: boardName(stored.name) };
  return withTasks({ kind: 'board', theme, board, labels: boardLabels(), tokens: [], alt: altOf(board) }, tasks);
}
