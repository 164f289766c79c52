import type { EventKind, GameView, Task } from '../../app/model.js';
import { type PlainId, say } from '../language.js';
import { title } from '../text.js';

// What was given no title is stored with an English one, and shown in the reader's language.

const DEFAULTS = new Map<string, PlainId>([
  ['Marathon', 'event-title-marathon'],
  ['Team race', 'event-title-team-race'],
  ['Solo race', 'event-title-solo-race'],
]);

/** As plain text. */
export function shownTitle(stored: string): string {
  const id = DEFAULTS.get(stored);
  return id ? say(id) : stored;
}

/** As markdown. */
export const eventTitle = ({ options }: GameView<EventKind>): string => title(shownTitle(options.event.title));

/** As plain text. */
export function taskTitle({ title: stored }: Pick<Task, 'title'>): string {
  const square = stored.match(/^Square (\d+)$/)?.[1];
  return square ? say('race-task-untitled', { square }) : stored;
}
