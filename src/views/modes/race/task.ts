import type { Player, SavedTask, Task, TaskView } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import { safeLink, withMarkup } from '../../markup.js';
import type { Form, Message } from '../../message.js';
import { MAX_MESSAGE_LENGTH } from '../../message.js';
import { lines, literal } from '../../text.js';
import { taskTitle } from '../../titles.js';
import { freeSwapLines, swapButtons } from './swaps.js';

/** The text keeps its line breaks, up to a dozen. */
export function taskLines(square: number, task: Task, room = 1000, spoken = false): string {
  const { text = '', picture, count } = task;
  const heading = { square: String(square), task: literal(taskTitle(task), 100) };
  const all = (text.length > room ? `${text.slice(0, room - 1).toWellFormed()}…` : text)
    .split('\n')
    .filter((line) => line.trim());
  const paragraphs = [...all.slice(0, 11), all.slice(11).join(' ')].filter(Boolean);
  return lines(
    (spoken ? '' : '📋 ') +
      (count
        ? say('race-task-heading-count', { ...heading, needs: count })
        : `**${say('race-task-heading', heading)}**`),
    ...paragraphs.map((line) => `> ${withMarkup(line, room)}`),
    picture && safeLink(picture),
  );
}

/** Only a task with a count has any. */
export const progressOf = (
  { done = 0 }: Player,
  task: Pick<Task, 'count'> | undefined,
): { done: number; needs: number } | undefined => (task?.count ? { done, needs: task.count } : undefined);

function standingOf(team: Player, task: Task | undefined): string {
  const progress = progressOf(team, task);
  if (!progress) return say(team.task === 'submitted' ? 'race-task-proof-waiting' : 'race-send-proof');
  return team.task === 'submitted'
    ? say('race-task-progress-waiting', { ...progress, waiting: team.waiting?.length ?? 1 })
    : say('race-task-progress', progress);
}

export const taskOrNone = (square: number, task: Task | undefined): string =>
  task ? taskLines(square, task) : say('race-task-none', { square: String(square) });

export function taskMessage({ game, square, task, team, rejection, picture, now }: TaskView): Message {
  const swaps = swapButtons(game, team, now);
  const text = lines(
    taskOrNone(square, task),
    rejection && say('race-task-rejected', { reason: literal(rejection, 300) }),
    team && standingOf(team, task),
  );
  const withWaits = lines(text, ...(team ? freeSwapLines(game, team) : []));
  return {
    text: withWaits.length <= MAX_MESSAGE_LENGTH ? withWaits : text,
    rows: swaps.length > 0 ? [swaps] : [],
    files: picture && [{ ...picture, alt: say('race-task-picture-alt', { square: String(square) }) }],
    private: true,
  };
}

export function savedTaskMessage({ square, task, replaced, badLink, badCount }: SavedTask): Message {
  const warning = badLink && `⚠️ ${say('race-task-bad-link')}`;
  return {
    text: lines(
      say('race-task-saved'),
      taskOrNone(square, task),
      warning,
      badCount && `⚠️ ${say('race-task-bad-count')}`,
      replaced && `-# ${say('race-task-replaced')}`,
    ),
    files: replaced && [
      { name: `task-${square}-before.txt`, data: lines(replaced.title, replaced.text, replaced.picture) },
    ],
    private: true,
  };
}

export const taskForm = ({ game, square, task, marks = '' }: TaskView): Form => ({
  id: makeControlId('task-edit', game.id, square, marks),
  title: say('race-task-form', { square: String(square) }),
  fields: [
    {
      id: 'title',
      label: say('race-task-field-title'),
      hint: say('race-task-field-title-hint'),
      value: task?.title,
      max: 100,
      optional: true,
    },
    { id: 'text', label: say('race-task-field-text'), value: task?.text, max: 1000, long: true, optional: true },
    { id: 'picture', label: say('race-task-field-picture'), value: task?.picture, max: 300, optional: true },
    {
      id: 'count',
      label: say('race-task-field-count'),
      hint: say('race-task-field-count-hint'),
      value: task?.count?.toString(),
      max: 7,
      optional: true,
    },
  ],
});
