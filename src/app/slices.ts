import { setTimeout as sleep } from 'node:timers/promises';
import type { GameEvent } from '../engine/events.js';
import type { LogEntry, StoredGame } from '../store/model/game.js';
import type { App } from './app.js';

// Splits bulk database work, which must stay on the main thread, into slices that let interactions through in between.

export const EVENTS_PER_SLICE = 500;
const MAX_PAUSE_MS = 100;

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs slices one at a time, pausing after each for as long as it took. A roll needs several turns of the event loop,
 * and would otherwise wait for a slice in each. Do not call it inside a transaction.
 */
export function runSlice<T>(work: () => Promise<T>): Promise<T> {
  let began = 0;
  const result = queue.then(() => {
    began = performance.now();
    return work();
  });
  const rest = () => sleep(Math.min(performance.now() - began, MAX_PAUSE_MS));
  queue = result.then(rest, rest);
  return result;
}

/** Reads the log after event `after`, up to `last`. A short log is read at once. */
export async function* readLogInSlices(
  { store: { read } }: App,
  { id, state }: StoredGame,
  after = 0,
  last = state.events,
): AsyncGenerator<LogEntry[]> {
  for (let from = after; from < last; from += EVENTS_PER_SLICE) {
    const slice = () => read.log.listRange(id, from, Math.min(from + EVENTS_PER_SLICE, last));
    yield state.events > EVENTS_PER_SLICE ? runSlice(slice) : slice();
  }
}

export async function readEvents(app: App, game: StoredGame, after?: number, last?: number): Promise<GameEvent[]> {
  const events: GameEvent[] = [];
  for await (const entries of readLogInSlices(app, game, after, last))
    events.push(...entries.map(({ event }) => event));
  return events;
}
