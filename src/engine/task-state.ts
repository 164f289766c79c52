import { completesTask, type Granted, type TaskEvent } from './events.js';
import type { Seat } from './game.js';

// How proofs, skips and grants change a seat in a race.

/** Drops the seat's own history, since undo goes back only one step. */
export const dropPrevious = ({ previous: _, ...seat }: Seat): Seat => seat;

export const dropProgress = ({ done: _, waiting: __, ...seat }: Seat): Seat => seat;

/** Puts the seat on its task, with these proofs awaiting review. */
export function withWaiting({ waiting: _, ...seat }: Seat, waiting: readonly number[] = []): Seat {
  return waiting.length > 0 ? { ...seat, task: 'submitted', waiting } : { ...seat, task: 'open' };
}

/** `number` is the event's position in the log. */
export function applyTaskEvent(seat: Seat, event: TaskEvent, number: number): Seat {
  const others = seat.waiting?.filter((proof) => !('proof' in event) || proof !== event.proof);
  switch (event.type) {
    case 'submitted':
      return event.needs ? withWaiting(seat, [...(others ?? []), number]) : { ...seat, task: 'submitted' };
    case 'rejected':
      return withWaiting(seat, others);
    case 'approved': {
      const previous = { ...dropPrevious(seat), ...(others && { waiting: others }) };
      if (completesTask(event)) return { ...dropProgress(seat), task: 'none', previous };
      return { ...withWaiting(seat, others), done: event.done, previous };
    }
    case 'waived':
      // No undo is kept here, because undoing an earlier approval would revive proofs that were decided since.
      return { ...dropProgress(seat.done ? dropPrevious(seat) : seat), task: 'none' };
    case 'skipped':
      return {
        ...dropProgress(seat),
        task: 'none',
        skips: (seat.skips ?? 0) + Number(!event.free),
        previous: { ...dropPrevious(seat), thenSkipped: true },
      };
    case 'granted':
      // The grant also applies to `previous`, so that an undo does not take it back.
      return { ...withGrant(seat, event), ...(seat.previous && { previous: withGrant(seat.previous, event) }) };
  }
}

const withGrant = (seat: Seat, { skips, rerolls }: Granted): Seat => ({
  ...seat,
  skips: (seat.skips ?? 0) - skips,
  rerolls: (seat.rerolls ?? 0) - rerolls,
});
