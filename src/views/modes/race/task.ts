import type { Player, SavedTask, Task, TaskView } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import { safeLink, withMarkup } from '../../markup.js';
import type { Form, Message } from '../../message.js';
import { MESSAGE_ROOM } from '../../message.js';
import { count, lines, literal } from '../../text.js';
import { freeSwapLines, swapButtons } from './swaps.js';

/** The text keeps its line breaks, up to a dozen. */
export function taskLines(
  square: number,
  { title, text = '', picture, count }: Task,
  room = 1000,
  spoken = false,
): string {
  const all = (text.length > room ? `${text.slice(0, room - 1).toWellFormed()}…` : text)
    .split('\n')
    .filter((line) => line.trim());
  const paragraphs = [...all.slice(0, 11), all.slice(11).join(' ')].filter(Boolean);
  return lines(
    `${spoken ? '' : '📋 '}**Square ${square}: ${literal(title, 100)}**${count ? ` (needs ${count})` : ''}`,
    ...paragraphs.map((line) => `> ${withMarkup(line, room)}`),
    picture && safeLink(picture),
  );
}

/** "3 of 5", for a task with a count. */
export const progressOf = ({ done = 0 }: Player, task: Task | undefined): string | undefined =>
  task?.count ? `${done} of ${task.count}` : undefined;

function standingOf(team: Player, task: Task | undefined): string {
  const progress = progressOf(team, task);
  if (!progress)
    return team.task === 'submitted' ? 'Your proof is waiting for review.' : 'Send proof with `/snl submit`.';
  const waiting =
    team.task === 'submitted' ? `, and ${count(team.waiting?.length ?? 1, 'proof')} waiting for review` : '';
  return `**${progress}** approved${waiting}. Send each with \`/snl submit\`.`;
}

const taskOrNone = (square: number, task: Task | undefined) =>
  task ? taskLines(square, task) : `Square ${square} has no task.`;

export function taskMessage({ game, square, task, team, rejection, picture }: TaskView): Message {
  const swaps = swapButtons(game, team);
  const text = lines(
    taskOrNone(square, task),
    rejection && `Your last proof was rejected: ${literal(rejection, 300)}`,
    team && standingOf(team, task),
  );
  const withWaits = lines(text, ...(team ? freeSwapLines(game, team) : []));
  return {
    text: withWaits.length <= MESSAGE_ROOM ? withWaits : text,
    rows: swaps.length > 0 ? [swaps] : [],
    files: picture && [{ ...picture, alt: `The picture for the task on square ${square}.` }],
    private: true,
  };
}

export function savedTaskMessage({ square, task, replaced, badLink, badCount }: SavedTask): Message {
  const warning =
    badLink && '⚠️ The picture was left out, since it is no https:// link. Run the command again to add one.';
  return {
    text: lines(
      'Saved.',
      taskOrNone(square, task),
      warning,
      badCount && '⚠️ How many it needs stays as it was, since that was no number from 1 up.',
      replaced && '-# The file has the task as it was before.',
    ),
    files: replaced && [
      { name: `task-${square}-before.txt`, data: lines(replaced.title, replaced.text, replaced.picture) },
    ],
    private: true,
  };
}

export const taskForm = ({ game, square, task }: TaskView): Form => ({
  id: controlId('task-text', game.id, square),
  title: `The task on square ${square}`,
  fields: [
    {
      id: 'title',
      label: 'Title',
      hint: 'Leave everything empty for a square with no task.',
      value: task?.title,
      max: 100,
      optional: true,
    },
    { id: 'text', label: 'Text', value: task?.text, max: 1000, long: true, optional: true },
    { id: 'picture', label: 'Link to a picture', value: task?.picture, max: 300, optional: true },
    {
      id: 'count',
      label: 'How many it needs',
      hint: 'Leave it empty for one.',
      value: task?.count?.toString(),
      max: 7,
      optional: true,
    },
  ],
});
