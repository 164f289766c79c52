import type { GameView, Player, Snapshot, TaskSummaries, Theme } from '../../app/model.js';
import type { Board } from '../../engine/board.js';
import { isRoll } from '../../engine/events.js';
import { hasNoDie } from '../../engine/game.js';
import { isItem } from '../../engine/items.js';
import { countNeeded, listOptions, type Task } from '../../engine/tasks.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { formatFigure } from '../numbers.js';
import type { Picture, Scene, TaskLabels, Token } from '../picture.js';
import { makeBoardLabels } from '../picture-labels.js';
import { clip } from '../text.js';
import { getBoardName, getTaskTitle } from '../titles.js';
import { ITEM_ICONS, nameReward } from './items.js';
import { getHolderName } from './players.js';
import { listKeyLines } from './squares.js';
import { getTokenNumber } from './tokens.js';

// Describes a board's picture, for `src/pictures` to draw.

export const MAX_ALT_LENGTH = 1024;

export const toPictureTokens = (players: readonly Player[]): Token[] =>
  players.map(({ seat, position, holder }) => ({
    seat,
    piece: getTokenNumber({ seat, holder }),
    position,
    name: clip(getHolderName(holder), 20),
    avatar: holder.avatar,
  }));

/** A board's alt text. */
export function makeAltText(drawn: Board, tokens: readonly Token[] = []): string {
  const places = tokens.map((token) => say('play-alt-token', { name: token.name, square: String(token.position) }));
  const kinds = listKeyLines(drawn, true).map(({ kind, squares }) => say('key-spoken', { kind, squares }));
  const board = say('play-alt-board', { board: clip(drawn.name, 40), size: String(drawn.size) });
  return clip([board, ...places, ...kinds].join(' '), MAX_ALT_LENGTH);
}

/** A picture of the game, with a token for each of `featured` and the last move traced. */
export function makeBoardPicture(
  { game, recent, players }: Snapshot,
  featured = players,
  crowds?: Scene['crowds'],
): Picture {
  const board = { ...game.setup.board, name: getBoardName(game.setup.board.name) };
  const tokens = toPictureTokens(featured.filter(({ status }) => status !== 'left'));
  const last = recent.entries.map(({ event }) => event).findLast(isRoll);
  const trace = tokens.some(({ seat, position }) => seat === last?.seat && position === last.to) ? last : undefined;
  return {
    kind: 'board',
    theme: game.options.theme,
    board,
    labels: makeBoardLabels({ noDie: hasNoDie(game.setup) }),
    tokens,
    trace,
    crowds,
    alt: makeAltText(board, tokens),
  };
}

/** Builds a board message in the game's style: with an emoji grid, with a picture, or as text alone. */
export function renderInStyle(
  { options }: GameView,
  text: (grid?: string) => string,
  grid: () => string | undefined,
  picture: () => Picture,
): Message {
  if (options.style === 'text') return { text: text() };
  if (options.style === 'emoji') return { text: text(grid()) };
  return { text: text(), pictures: [picture()], textAlone: () => text(grid()) };
}

/** The "× 5" after the title of a task with a count. */
export const formatCount = (amount = 1): string | undefined => (amount > 1 ? `× ${formatFigure(amount)}` : undefined);

/** What follows a task's title: its count, points and reward, or how many of a choice are needed. */
export function formatTaskFigures(task: Task): string | undefined {
  const amount = task.draw?.amount ?? listOptions(task).length;
  const worths = new Set(task.draw ? [task.points] : listOptions(task).map(({ points }) => points));
  const [points] = worths.size === 1 ? worths : [];
  const figures = [
    amount > 1 ? say('race-task-some-of', { needed: countNeeded(task), amount }) : formatCount(task.count),
    points !== undefined && say('race-points', { points }),
    !task.options &&
      task.reward &&
      say(task.reward.firstOnly ? 'item-gives-first' : 'item-gives', { item: nameReward(task.reward) }),
  ];
  return figures.filter(Boolean).join(' · ') || undefined;
}

export const makeTaskLabels = (tasks: TaskSummaries): TaskLabels => ({
  tasks: Object.entries(tasks).map(([square, task]) => ({
    square: Number(square),
    title: clip(getTaskTitle(task), 100),
    // A square has no room for a reward in words.
    count: formatTaskFigures({ ...task, reward: undefined }),
    icon: isItem(task.reward) ? ITEM_ICONS[task.reward.kind] : undefined,
    file: task.file,
  })),
  fallbackTitle: say('picture-task'),
});

/** Adds tasks to a board's picture, if there are any. */
export function withTasks(picture: Picture, tasks: TaskSummaries = {}): Picture {
  const labels = makeTaskLabels(tasks);
  if (picture.kind !== 'board' || labels.tasks.length === 0) return picture;
  const listed = labels.tasks.map((task) =>
    [`${task.square}:`, task.title, task.count, task.icon].filter(Boolean).join(' '),
  );
  const alt = clip(
    `${picture.alt} ${say('picture-tasks-alt', { tasks: listed.length })} ${listed.join('; ')}.`,
    MAX_ALT_LENGTH,
  );
  return { ...picture, ...labels, kind: 'tasks', alt };
}

/** A picture of a board without players. */
export function makePreviewPicture(stored: Board, theme: Theme, tasks?: TaskSummaries): Picture {
  const board = { ...stored, name: getBoardName(stored.name) };
  const picture = withTasks(
    { kind: 'board', theme, board, labels: makeBoardLabels(), tokens: [], alt: makeAltText(board) },
    tasks,
  );
  return picture.kind === 'tasks' ? { ...picture, isPreview: true } : picture;
}
