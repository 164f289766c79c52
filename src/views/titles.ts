import type { EventKind, GameView, Task } from '../app/model.js';
import { type PlainId, say } from './language.js';
import { formatList, formatTitle } from './text.js';

// Default titles are stored in English, and translated when they are shown.

const EVENT_TITLES = new Map<string, PlainId>([
  ['Marathon', 'event-title-marathon'],
  ['Team race', 'event-title-team-race'],
  ['Solo race', 'event-title-solo-race'],
  ['Reading challenge', 'race-kind-reading'],
]);

/** As plain text. */
export function getEventName(stored: string): string {
  const id = EVENT_TITLES.get(stored);
  return id ? say(id) : stored;
}

/** As markdown. */
export const formatEventTitle = ({ options }: GameView<EventKind>): string =>
  formatTitle(getEventName(options.event.title));

/** As plain text. */
export function getBoardName(stored: string): string {
  if (stored === 'Untitled') return say('untitled');
  const seed = stored.match(/^Generated (\S+)$/)?.[1];
  return seed === undefined ? stored : say('board-name-generated', { seed });
}

/** As markdown. */
export const formatBoardTitle = (stored: string): string => formatTitle(getBoardName(stored));

/** As plain text. */
export function getTaskTitle({ title, options = [], draw }: Pick<Task, 'title' | 'options' | 'draw'>): string {
  if (draw) return draw.pool ? say('race-task-drawn', { ...draw }) : say('race-task-shuffled', { amount: draw.amount });
  const square = title.match(/^Square (\d+)$/)?.[1];
  return [
    square ? say('board-task-without-title', { square }) : title,
    ...options.map((option) => getTaskTitle(option)),
  ].join(' / ');
}

export const formatBoardTitles = (names: readonly string[]): string => formatList(names.map(formatBoardTitle));
