import type { LogEntry, StoredGame, Submission } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Outcome } from './model.js';

// What became of each submission is read from the log, and kept nowhere else.

/** By the number of the event that handed it in, for those that were handed in within `entries`. */
export function outcomesIn(entries: readonly LogEntry[]): Map<number, Outcome> {
  const outcomes = new Map<number, Outcome>();
  const waitingBySeat = new Map<number, number>();
  const settle = (seat: number, outcome: Outcome) => {
    const number = waitingBySeat.get(seat);
    if (number !== undefined) outcomes.set(number, outcome);
    waitingBySeat.delete(seat);
  };
  for (const entry of entries) {
    const { event, number } = entry;
    if (event.type === 'submitted') {
      waitingBySeat.set(event.seat, number);
      outcomes.set(number, { status: 'waiting' });
    } else if (event.type === 'approved' || event.type === 'rejected')
      settle(event.seat, { status: event.type, entry });
    else if (event.type === 'corrected') settle(event.seat, { status: 'withdrawn', entry });
  }
  return outcomes;
}

export async function outcomeOf({ log }: Queries, game: StoredGame, { number }: Submission): Promise<Outcome> {
  return outcomesIn(await log.all(game, number - 1)).get(number) ?? { status: 'waiting' };
}
