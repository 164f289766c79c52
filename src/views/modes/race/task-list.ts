import type { GameView, ListedTask, TaskList } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { pageNumber, pager } from '../../pager.js';
import { timesOf } from '../../play/task-picture.js';
import { lines, literal, title } from '../../text.js';

/** The button has a row of its own, since a board's first row can be full. */
export function withAllTasks(message: Message, { id, state }: GameView): Message {
  if (state.phase === 'over') return message;
  const button = { id: controlId('tasks', id, 1, 'open'), label: 'All tasks' };
  const [first, second = []] = (message.rows ?? []) as readonly (readonly Button[])[];
  return { ...message, rows: first ? [first, [...second, button]] : [[button]] };
}

export function taskListMessage(list: TaskList): Message {
  const { game, items, ownSquare } = list;
  const { hidden, title: name } = game.options.event;
  const none = hidden ? 'You have not reached a task yet.' : 'This race has no tasks.';
  return {
    text: lines(
      `**${title(name)}: tasks**${pageNumber(list)}`,
      ...items.map((item) => entryOf(item, item.square === ownSquare)),
      items.length === 0 && none,
      hidden && '-# Tasks are hidden, so these are only the ones that you have reached.',
      !hidden && items.length > 0 && '-# `/snl task` with a square shows all of one.',
    ),
    rows: pager(list, (page, slot) => controlId('tasks', game.id, page, slot)),
    private: true,
  };
}

function entryOf({ square, task }: ListedTask, isOwn: boolean): string {
  const heading = [`**${square}: ${literal(task.title, 100, 6)}**`, timesOf(task.count), isOwn && '(you are here)'];
  const text = literal(task.text ?? '', 60, 6);
  return heading.filter(Boolean).join(' ') + (text && `\n> ${text}`);
}
