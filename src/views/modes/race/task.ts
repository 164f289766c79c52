import type { GameView, Player, SavedTask, Task, TaskView } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import { safeLink, withMarkup } from '../../markup.js';
import type { Button, Form, Message } from '../../message.js';
import { lines, literal } from '../../text.js';

/** The text keeps its line breaks, up to a dozen. */
export function taskLines(square: number, { title, text = '', picture }: Task, room = 1000, spoken = false): string {
  const all = (text.length > room ? `${text.slice(0, room - 1).toWellFormed()}…` : text)
    .split('\n')
    .filter((line) => line.trim());
  const paragraphs = [...all.slice(0, 11), all.slice(11).join(' ')].filter(Boolean);
  return lines(
    `${spoken ? '' : '📋 '}**Square ${square}: ${literal(title, 100)}**`,
    ...paragraphs.map((line) => `> ${withMarkup(line, room)}`),
    picture && safeLink(picture),
  );
}

export function rerollButton({ id, setup }: GameView<'race'>, team: Player | undefined): Button[] {
  const left = team?.task === 'open' ? setup.mode.rerolls - (team.rerolls ?? 0) : 0;
  return team && left > 0
    ? [{ id: controlId('reroll', id, team.seat, team.since), label: `Reroll (${left} left)` }]
    : [];
}

const taskOrNone = (square: number, task: Task | undefined) =>
  task ? taskLines(square, task) : `Square ${square} has no task.`;

export function taskMessage({ game, square, task, team, rejection, picture }: TaskView): Message {
  const reroll = rerollButton(game, team);
  return {
    text: lines(
      taskOrNone(square, task),
      rejection && `Your last proof was rejected: ${literal(rejection, 300)}`,
      team && (team.task === 'submitted' ? 'Your proof is waiting for review.' : 'Send proof with `/snl submit`.'),
    ),
    rows: reroll.length > 0 ? [reroll] : [],
    files: picture && [{ ...picture, alt: `The picture for the task on square ${square}.` }],
    private: true,
  };
}

export function savedTaskMessage({ square, task, replaced, badLink }: SavedTask): Message {
  const warning =
    badLink && '⚠️ The picture was left out, since it is no https:// link. Run the command again to add one.';
  return {
    text: lines('Saved.', taskOrNone(square, task), warning, replaced && '-# The file has the task as it was before.'),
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
  ],
});
