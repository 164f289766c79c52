import type { GameView, ListedTask, Player, SavedTask, Task, TaskList, TaskView } from '../../../app/model.js';
import { listStops } from '../../../engine/board.js';
import { formatPageNumber, makeControlId, makePager } from '../../controls.js';
import { say } from '../../language.js';
import { type Button, type Form, MAX_MESSAGE_LENGTH, type Message } from '../../message.js';
import { formatRanges } from '../../numbers.js';
import { formatCount } from '../../play/pictures.js';
import { clip, escapeLink, escapeText, joinLines, withMarkup } from '../../text.js';
import { formatEventTitle, getTaskTitle } from '../../titles.js';
import { makeBackButton } from '../board.js';
import { describeEffects } from '../notices.js';
import { formatFreeSwapLines, makeSwapButtons } from './swaps.js';

/** Formats a task. Its text keeps up to a dozen line breaks. */
export function formatTaskLines(square: number, task: Task, room = 1000, spoken = false): string {
  const { text = '', picture, count } = task;
  const heading = { square: String(square), task: escapeText(getTaskTitle(task), 100) };
  const all = (text.length > room ? `${text.slice(0, room - 1).toWellFormed()}…` : text)
    .split('\n')
    .filter((line) => line.trim());
  const paragraphs = [...all.slice(0, 11), all.slice(11).join(' ')].filter(Boolean);
  return joinLines(
    (spoken ? '' : '📋 ') +
      (count
        ? say('race-task-heading-count', { ...heading, needs: count })
        : `**${say('race-task-heading', heading)}**`),
    ...paragraphs.map((line) => `> ${withMarkup(line, room)}`),
    picture && escapeLink(picture),
  );
}

/** Undefined for a task without a count. */
export const getProgress = (
  { done = 0 }: Player,
  task: Pick<Task, 'count'> | undefined,
): { done: number; needs: number } | undefined => (task?.count ? { done, needs: task.count } : undefined);

function describeProgress(team: Player, task: Task | undefined): string {
  const progress = getProgress(team, task);
  // Before rules version 3, no proof can join one that was sent while the task had no count.
  if (!progress || (team.task === 'submitted' && !team.waiting))
    return say(team.task === 'submitted' ? 'race-task-proof-waiting' : 'race-send-proof');
  return team.task === 'submitted'
    ? say('race-task-progress-waiting', { ...progress, waiting: team.waiting?.length ?? 1 })
    : say('race-task-progress', progress);
}

export const describeTask = (square: number, task: Task | undefined): string =>
  task ? formatTaskLines(square, task) : say('race-task-none', { square: String(square) });

export function renderTask({ game, square, task, team, rejections = [], picture, now }: TaskView): Message {
  const swaps = makeSwapButtons(game, team, now);
  const text = joinLines(
    describeTask(square, task),
    ...rejections.map((reason) => say('race-task-rejected', { reason: escapeText(reason, 300 / rejections.length) })),
    team && describeProgress(team, task),
  );
  const withWaits = joinLines(text, ...(team ? formatFreeSwapLines(game, team) : []));
  return {
    text: withWaits.length <= MAX_MESSAGE_LENGTH ? withWaits : text,
    rows: swaps.length > 0 ? [swaps] : [],
    files: picture && [{ ...picture, alt: say('race-task-picture-alt', { square: String(square) }) }],
    private: true,
  };
}

export function renderSavedTask({ square, task, replaced, badLink, badCount, effects }: SavedTask): Message {
  const warning = badLink && `⚠️ ${say('race-task-bad-link')}`;
  return {
    text: joinLines(
      say('race-task-saved'),
      describeTask(square, task),
      effects && describeEffects(effects, 400),
      warning,
      badCount && `⚠️ ${say('race-task-bad-count')}`,
      replaced && `-# ${say('race-task-replaced')}`,
    ),
    files: replaced && [
      { name: `task-${square}-before.txt`, data: joinLines(replaced.title, replaced.text, replaced.picture) },
    ],
    private: true,
  };
}

export const renderTaskForm = ({ game, square, task, marks = '' }: TaskView): Form => ({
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

/** Adds the button for the list of tasks in the second row, since a board's first can be full. */
export function withAllTasks(message: Message, { id, state }: GameView): Message {
  if (state.phase === 'over') return message;
  const button = { id: makeControlId('tasks', id, 1, 'open'), label: say('button-race-all-tasks') };
  const [first, second = []] = (message.rows ?? []) as readonly (readonly Button[])[];
  return { ...message, rows: first ? [first, [...second, button]] : [[button]] };
}

export function renderTaskList(list: TaskList): Message {
  const { game, items, ownSquare } = list;
  const { hidden } = game.options.event;
  return {
    text: joinLines(
      `**${say('race-tasks-heading', { event: formatEventTitle(game) })}**${formatPageNumber(list)}`,
      ...items.map((item) => formatEntry(item, item.square === ownSquare)),
      items.length === 0 && say(hidden ? 'race-tasks-none-reached' : 'race-tasks-none'),
      hidden && `-# ${say('race-tasks-hidden')}`,
      !hidden && items.length > 0 && `-# ${say('race-tasks-advice')}`,
    ),
    rows: makePager(list, (page, slot) => makeControlId('tasks', game.id, page, slot)),
    private: true,
  };
}

function formatEntry({ square, task }: ListedTask, isOwn: boolean): string {
  const heading = [
    `**${square}: ${escapeText(getTaskTitle(task), 100, 6)}**`,
    formatCount(task.count),
    isOwn && say('race-tasks-here'),
  ];
  const text = escapeText(task.text ?? '', 60, 6);
  return heading.filter(Boolean).join(' ') + (text && `\n> ${text}`);
}

export function renderSquareTask({ game, square, task }: TaskView): Message {
  const { id, setup, state } = game;
  const stops = listStops(setup.board);
  const isStop = stops.includes(square);
  const stop = {
    id: makeControlId('panel-stop', id, square, Number(!isStop)),
    label: isStop ? say('button-panel-clear-stop') : say('button-panel-make-stop'),
  };
  return {
    text: joinLines(
      describeTask(square, task),
      isStop && say('panel-square-is-stop'),
      stops.length > 0 && `-# ${say('panel-stops', { squares: clip(formatRanges([...stops]), 300) })}`,
    ),
    rows: [
      [
        { id: makeControlId('panel-task', id, square), label: say('button-panel-edit-task'), tone: 'primary' },
        ...(state.phase === 'lobby' && square < setup.board.size ? [stop] : []),
        { id: makeControlId('panel-ask', id, 'square'), label: say('button-panel-another-square') },
        makeBackButton(id),
      ],
    ],
    private: true,
  };
}
