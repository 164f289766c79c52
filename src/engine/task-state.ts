import { listUsed, toDrawn } from './draws.js';
import { completesTask, type Granted, type ProofEvent, type TaskEvent } from './events.js';
import type { Seat } from './game.js';
import { withReward } from './items.js';
import { sumTallies, withTally } from './tasks.js';

// How proofs, draws, skips and grants change a seat in a race.

/** Whether a seat is on a task, with or without proof that waits. */
export const hasTask = ({ task = 'none' }: Pick<Seat, 'task'> = {}): boolean => task !== 'none';

/** Drops the seat's own history, since undo goes back only one step. */
export const dropPrevious = ({ previous: _, ...seat }: Seat): Seat => seat;

/** Drops all that belongs to the seat's stay on its square. */
export function dropProgress(seat: Seat): Seat {
  const { done, tallies, waiting, drawn, scored, earned, ...rest } = seat;
  return rest;
}

export const addPoints = (seat: Seat, points?: number): Seat =>
  points ? { ...seat, points: (seat.points ?? 0) + points } : seat;

const addReward = (seat: Seat, { reward, claim }: ProofEvent): Seat =>
  reward && claim ? { ...withReward(seat, reward), claims: [...(seat.claims ?? []), claim] } : seat;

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
      const { option, done = 1, points, squares } = event;
      const earned = squares ? { earned: (seat.earned ?? 0) + squares } : keepEarned(seat);
      const paid = addReward(addPoints(seat, points), event);
      if (completesTask(event)) return { ...dropProgress(paid), ...earned, task: 'none', previous };
      const scored = points ? { scored: (seat.scored ?? 0) + points } : {};
      return { ...withTally(withWaiting(paid, others), option, done), ...earned, ...scored, previous };
    }
    case 'waived':
      return { ...dropProgress(addPoints(dropCountedStep(seat), event.points)), ...keepEarned(seat), task: 'none' };
    case 'drew': {
      const draw = { drawn: toDrawn(event), used: { ...seat.used, [event.pool]: listUsed(seat, event, event.tasks) } };
      if (!event.kept) return { ...dropProgress(dropCountedStep(seat)), task: 'open', ...draw };
      // Undoing an approval on this square must not draw yet again.
      const { previous } = seat;
      return {
        ...seat,
        ...draw,
        ...(previous?.drawn && previous.since === seat.since && { previous: { ...previous, ...draw } }),
      };
    }
    case 'skipped':
      return {
        ...dropProgress(addPoints(seat, event.cost && -event.cost)),
        task: 'none',
        skips: (seat.skips ?? 0) + Number(!event.free),
        previous: { ...dropPrevious(seat), thenSkipped: true },
      };
    case 'granted':
      // The grant also applies to `previous`, so that an undo does not take it back.
      return { ...withGrant(seat, event), ...(seat.previous && { previous: withGrant(seat.previous, event) }) };
  }
}

const keepEarned = ({ earned }: Seat) => (earned ? { earned } : {});

/** Once a task is taken away, undoing an approval for it would revive proofs that were decided since. */
const dropCountedStep = (seat: Seat): Seat => (sumTallies(seat) > 0 ? dropPrevious(seat) : seat);

const withGrant = (seat: Seat, { skips, rerolls }: Granted): Seat => ({
  ...seat,
  skips: (seat.skips ?? 0) - skips,
  rerolls: (seat.rerolls ?? 0) - rerolls,
});
