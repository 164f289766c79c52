import type { EventKind, GameView, Task } from '../app/model.js';
import { type PlainId, say } from './language.js';
import { listOf, title } from './text.js';

// What was given no title is stored with an English one, and shown in the reader's language.

const EVENT_TITLES = new Map<string, PlainId>([
  ['Marathon', 'event-title-marathon'],
  ['Team race', 'event-title-team-race'],
  ['Solo race', 'event-title-solo-race'],
]);

/** As plain text. */
export function eventName(stored: string): string {
  const id = EVENT_TITLES.get(stored);
  return id ? say(id) : stored;
}

/** As markdown. */
export const eventTitle = ({ options }: GameView<EventKind>): string => title(eventName(options.event.title));

/** As plain text. */
export function boardName(stored: string): string {
  if (stored === 'Untitled') return say('untitled');
  const seed = stored.match(/^Generated (\S+)$/)?.[1];
  return seed === undefined ? stored : say('board-name-generated', { seed });
}

/** As markdown. */
export const boardTitle = (stored: string): string => title(boardName(stored));

/** As plain text. */
export function taskTitle({ title: stored }: Pick<Task, 'title'>): string {
  const square = stored.match(/^Square (\d+)$/)?.[1];
  return square ? say('board-task-without-title', { square }) : stored;
}

export const boardTitles = (names: readonly string[]): string => listOf(names.map(boardTitle));
