import { completes, type Granted, type Review, type Skipped } from './events.js';
import type { Seat } from './game.js';

// How a seat in a race changes between its rolls. A seat whose task has no count has neither `done` nor `waiting`.

/** Undo goes one step back. */
export const undoable = ({ previous: _, ...seat }: Seat): Seat => seat;

export const withoutProgress = ({ done: _, waiting: __, ...seat }: Seat): Seat => seat;

/** On its task, with these proofs waiting. */
export function withWaiting({ waiting: _, ...seat }: Seat, waiting: readonly number[] = []): Seat {
  return waiting.length > 0 ? { ...seat, task: 'submitted', waiting } : { ...seat, task: 'open' };
}

/** `number` is the event's own. */
export function afterTaskEvent(seat: Seat, event: Review | Skipped | Granted, number: number): Seat {
  const others = seat.waiting?.filter((proof) => !('proof' in event) || proof !== event.proof);
  switch (event.type) {
    case 'submitted':
      return event.needs ? withWaiting(seat, [...(others ?? []), number]) : { ...seat, task: 'submitted' };
    case 'rejected':
      return withWaiting(seat, others);
    case 'approved': {
      const previous = { ...undoable(seat), ...(others && { waiting: others }) };
      if (completes(event)) return { ...withoutProgress(seat), task: 'none', previous };
      return { ...withWaiting(seat, others), done: event.done, previous };
    }
    case 'waived':
      // Taking back an earlier credit would also bring back proofs that were judged since.
      return { ...withoutProgress(seat.done ? undoable(seat) : seat), task: 'none' };
    case 'skipped':
      return {
        ...withoutProgress(seat),
        task: 'none',
        skips: (seat.skips ?? 0) + Number(!event.free),
        previous: { ...undoable(seat), thenSkipped: true },
      };
    case 'granted':
      // An undo must not take a grant back with it.
      return { ...withGrant(seat, event), ...(seat.previous && { previous: withGrant(seat.previous, event) }) };
  }
}

const withGrant = (seat: Seat, { skips, rerolls }: Granted): Seat => ({
  ...seat,
  skips: (seat.skips ?? 0) - skips,
  rerolls: (seat.rerolls ?? 0) - rerolls,
});
