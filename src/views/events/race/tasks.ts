import type { GameView, ListedTask, Player, Task, TaskList, TaskView } from '../../../app/model.js';
import { countNeeded, getTally, listDone, listOptions, type Progress } from '../../../engine/tasks.js';
import { formatPageNumber, makeControlId, makePager } from '../../controls.js';
import { joinWords, say } from '../../language.js';
import { type Button, MAX_MESSAGE_LENGTH, type Message, type Select } from '../../message.js';
import { describeIncoming, describeReward, makeItemButtons } from '../../play/items.js';
import { formatTaskFigures } from '../../play/pictures.js';
import { clip, escapeLink, escapeText, joinLines, withMarkup } from '../../text.js';
import { formatEventTitle, getTaskTitle } from '../../titles.js';
import { formatFreeFromLines, makeSkipAndRerollButtons } from './skips.js';

/** The most that a task's text can have. */
const FULL_ROOM = 1000;

/** Formats a task. Its text keeps up to a dozen line breaks. */
export function formatTaskLines(
  square: number,
  task: Task,
  room = FULL_ROOM,
  spoken = false,
  team: Progress = {},
): string {
  if (task.options) return formatChoice(square, task, room, spoken, team);
  const { text = '', picture, points } = task;
  const count = task.draw ? undefined : task.count;
  const heading = { square: String(square), task: escapeText(getTaskTitle(task), 100) };
  const all = (text.length > room ? `${text.slice(0, room - 1).toWellFormed()}…` : text)
    .split('\n')
    .filter((line) => line.trim());
  const paragraphs = [...all.slice(0, 11), all.slice(11).join(' ')].filter(Boolean);
  return joinLines(
    (spoken ? '' : '📋 ') +
      (count
        ? say('race-task-heading-count', { ...heading, needs: count })
        : `**${say('race-task-heading', heading)}**`) +
      (points === undefined ? '' : ` · ${say('race-points', { points })}`),
    ...paragraphs.map((line) => `> ${withMarkup(line, room)}`),
    task.reward && describeReward(task.reward, spoken),
    picture && escapeLink(picture),
  );
}

/** The tasks of a choice share the room. A list under `/snl task` shows any one in full. */
function formatChoice(square: number, task: Task, room: number, spoken: boolean, team: Progress): string {
  const options = listOptions(task);
  const share = Math.floor(room / options.length);
  const heading = say('race-task-heading-choice', {
    square: String(square),
    needed: countNeeded(task),
    amount: options.length,
  });
  const lines = options.flatMap((option, index) => {
    const { count = 1, text } = option;
    const done = getTally(team, option.id);
    const progress =
      done >= count ? say('race-option-done') : done > 0 && say('race-option-progress', { done, needs: count });
    const title = escapeText(getTaskTitle(option), Math.min(100, Math.max(30, share)), 3);
    const figures = formatTaskFigures(option);
    const left = share - option.title.length;
    return [
      joinWords(`**${index + 1}.** ${title}`, figures && `(${figures})`, progress),
      text && left >= 30 && `> ${escapeText(text, left, 3)}`,
    ];
  });
  return joinLines((spoken ? '' : '📋 ') + heading, ...lines);
}

/** How far a team is with a task's count, or with a choice that needs several tasks. Undefined for any other. */
export function getProgress(team: Progress, task: Task | undefined): { done: number; needs: number } | undefined {
  if (!task || task.draw) return undefined;
  if (task.options)
    return countNeeded(task) > 1 ? { done: listDone(task, team).length, needs: countNeeded(task) } : undefined;
  return task.count ? { done: getTally(team, task.id), needs: task.count } : undefined;
}

function describeProgress(team: Player, task: Task | undefined): string {
  if (task?.options)
    return joinWords(team.task === 'submitted' && say('race-task-proof-waiting'), say('race-send-proof-for-choice'));
  const progress = getProgress(team, task);
  // Before rules version 3, no proof can join one that was sent while the task had no count.
  if (!progress || (team.task === 'submitted' && !team.waiting))
    return say(team.task === 'submitted' ? 'race-task-proof-waiting' : 'race-send-proof');
  return team.task === 'submitted'
    ? say('race-task-progress-waiting', { ...progress, waiting: team.waiting?.length ?? 1 })
    : say('race-task-progress', progress);
}

export const describeTask = (square: number, task: Task | undefined, team?: Progress): string =>
  task ? formatTaskLines(square, task, FULL_ROOM, false, team) : say('race-task-none', { square: String(square) });

const makeOptionsMenu = ({ id }: GameView, square: number, task: Task): Select => ({
  id: makeControlId('task-option', id, square),
  placeholder: say('race-task-read-one'),
  choices: listOptions(task).map((option) => ({ value: String(option.id), label: clip(getTaskTitle(option), 100) })),
});

export function renderTask({ game, square, task, team, rejections = [], picture, now }: TaskView): Message {
  const buttons = [...makeSkipAndRerollButtons(game, team, now), ...makeItemButtons(game, team)];
  const buildText = (shown: Task | undefined) =>
    joinLines(
      describeTask(square, shown, team),
      ...rejections.map((reason) => say('race-task-rejected', { reason: escapeText(reason, 300 / rejections.length) })),
      team && describeProgress(team, task),
    );
  const full = joinLines(
    buildText(task),
    team && describeIncoming(game, team),
    ...(team ? formatFreeFromLines(game, team) : []),
  );
  return {
    // The list of tasks has the reward too.
    text: full.length <= MAX_MESSAGE_LENGTH ? full : buildText(task && { ...task, reward: undefined }),
    rows: [...(task?.options ? [makeOptionsMenu(game, square, task)] : []), ...(buttons.length > 0 ? [buttons] : [])],
    files: picture && [{ ...picture, alt: say('race-task-picture-alt', { square: String(square) }) }],
    private: true,
  };
}

/** All that a task had, as plain text, so that nothing is lost when it is replaced. */
export const formatForFile = (task: Task): string =>
  (task.draw ? [task] : listOptions(task))
    .map((one) => joinLines(getTaskTitle(one), formatTaskFigures(one), one.text, one.picture))
    .join('\n\n');

/** Adds the button for the list of tasks in the second row, since a board's first can be full. */
export function withAllTasks(message: Message, { id, state }: GameView): Message {
  if (state.phase === 'over') return message;
  const button = { id: makeControlId('tasks', id, 1, 'open'), label: say('button-race-all-tasks') };
  const { rows = [] } = message;
  const [first, second = []] = rows.filter((row) => !('id' in row)) as (readonly Button[])[];
  return {
    ...message,
    rows: [...rows.filter((row) => 'id' in row), ...(first ? [first, [...second, button]] : [[button]])],
  };
}

export function renderTaskList(list: TaskList): Message {
  const { game, items, ownSquare } = list;
  const { hidden } = game.options.event;
  return {
    text: joinLines(
      `**${say('race-tasks-heading', { event: formatEventTitle(game) })}**${formatPageNumber(list)}`,
      ...items.map((item) => formatEntry(item, item.place === ownSquare)),
      items.length === 0 && say(hidden ? 'race-tasks-none-reached' : 'race-tasks-none'),
      hidden && `-# ${say('race-tasks-hidden')}`,
      !hidden && items.length > 0 && `-# ${say('race-tasks-advice')}`,
    ),
    rows: makePager(list, (page, slot) => makeControlId('tasks', game.id, page, slot)),
    private: true,
  };
}

function formatEntry({ place, task }: ListedTask, isOwn: boolean): string {
  const [where, room] = typeof place === 'number' ? [place, 100] : [escapeText(place, 20, 1) || '?', 80];
  const figures = formatTaskFigures(task);
  const heading = [
    `**${where}: ${escapeText(getTaskTitle(task), room, 6)}**`,
    figures,
    isOwn && say('race-tasks-here'),
  ];
  const text = escapeText(task.options ? '' : (task.text ?? ''), figures ? 50 : 60, 6);
  return heading.filter(Boolean).join(' ') + (text && `\n> ${text}`);
}
