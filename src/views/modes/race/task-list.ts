import type { GameView, ListedTask, TaskList } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Message } from '../../message.js';
import { pageNumber, pager } from '../../pager.js';
import { timesOf } from '../../play/task-picture.js';
import { lines, literal } from '../../text.js';
import { eventTitle, taskTitle } from '../../titles.js';

/** The button has a row of its own, since a board's first row can be full. */
export function withAllTasks(message: Message, { id, state }: GameView): Message {
  if (state.phase === 'over') return message;
  const button = { id: makeControlId('tasks', id, 1, 'open'), label: say('button-race-all-tasks') };
  const [first, second = []] = (message.rows ?? []) as readonly (readonly Button[])[];
  return { ...message, rows: first ? [first, [...second, button]] : [[button]] };
}

export function taskListMessage(list: TaskList): Message {
  const { game, items, ownSquare } = list;
  const { hidden } = game.options.event;
  return {
    text: lines(
      `**${say('race-tasks-heading', { event: eventTitle(game) })}**${pageNumber(list)}`,
      ...items.map((item) => entryOf(item, item.square === ownSquare)),
      items.length === 0 && say(hidden ? 'race-tasks-none-reached' : 'race-tasks-none'),
      hidden && `-# ${say('race-tasks-hidden')}`,
      !hidden && items.length > 0 && `-# ${say('race-tasks-advice')}`,
    ),
    rows: pager(list, (page, slot) => makeControlId('tasks', game.id, page, slot)),
    private: true,
  };
}

function entryOf({ square, task }: ListedTask, isOwn: boolean): string {
  const heading = [
    `**${square}: ${literal(taskTitle(task), 100, 6)}**`,
    timesOf(task.count),
    isOwn && say('race-tasks-here'),
  ];
  const text = literal(task.text ?? '', 60, 6);
  return heading.filter(Boolean).join(' ') + (text && `\n> ${text}`);
}
