import { setTimeout as sleep } from 'node:timers/promises';
import type { GameEvent } from '../engine/events.js';
import type { LogEntry, StoredGame } from '../store/model/game.js';
import type { App } from './app.js';

// Bulk work that cannot leave the main thread, because the database is there.

/** How many events are read in one slice. */
export const SLICE = 500;
const LONGEST_REST_MS = 100;

let rested: Promise<unknown> = Promise.resolve();

/**
 * Runs one slice at a time, and then rests for as long as it took. A roll needs several turns of the event loop, and
 * without the rest would wait for a slice in each. Never for use within a transaction.
 */
export function inSlice<T>(work: () => Promise<T>): Promise<T> {
  let began = 0;
  const result = rested.then(() => {
    began = performance.now();
    return work();
  });
  const rest = () => sleep(Math.min(performance.now() - began, LONGEST_REST_MS));
  rested = result.then(rest, rest);
  return result;
}

/** The log after event `after`, up to `last`. A short one waits for no slice. */
export async function* logInSlices(
  { store: { read } }: App,
  { id, state }: StoredGame,
  after = 0,
  last = state.events,
): AsyncGenerator<LogEntry[]> {
  for (let from = after; from < last; from += SLICE) {
    const slice = () => read.log.range(id, from, Math.min(from + SLICE, last));
    yield state.events > SLICE ? inSlice(slice) : slice();
  }
}

export async function eventsOf(app: App, game: StoredGame, after?: number, last?: number): Promise<GameEvent[]> {
  const events: GameEvent[] = [];
  for await (const entries of logInSlices(app, game, after, last)) events.push(...entries.map(({ event }) => event));
  return events;
}
