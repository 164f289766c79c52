import type { Correction, GameEvent, Undoable } from './events.js';
import type { Game, Seat } from './game.js';
import { getLastStep, getRulesVersion, getSeat } from './game.js';
import type { Gate } from './gate.js';
import type { Refusal } from './refusal.js';
import { dropProgress, withWaiting } from './task-state.js';

/**
 * Decides a moderator's move, undo, readmission, or second verdict on a proof. It is appended to the log as an event, so
 * the log still verifies.
 */
export function decideCorrection(
  game: Game,
  gate: Gate,
  { seat, what, reason, proof, voids, to = 0, outcome: earlier }: Correction & { to?: number; outcome?: Seat },
): GameEvent[] | Refusal {
  if (gate.first) throw new RangeError('A game with an order of turns cannot be corrected');
  const { size } = game.setup.board;
  // Under rules version 1 a move could not be undone, and an undo did not record what it took back.
  const version = getRulesVersion(game.setup);
  const isVersion1 = version === 1;
  const { previous, departure: _, ...current } = getSeat(game, seat);
  const corrected = (outcome: Seat, undid?: Undoable): GameEvent[] => [
    { type: 'corrected', seat, what, reason, from: current.position, outcome, ...(undid && !isVersion1 && { undid }) },
  ];
  const since = game.state.events + 1;

  switch (what) {
    case 'undo': {
      // An item's use is taken back as a whole, by `decideRecall`.
      if (!previous || previous.thenDisplaced || current.status === 'left') return { refused: 'nothing-to-undo' };
      const { thenMoved: _, thenSkipped: __, thenRejected: ___, place, ...before } = previous;
      const step = getLastStep(getSeat(game, seat));
      if (place !== undefined)
        return [
          { type: 'corrected', seat, what, reason, from: current.position, outcome: before, undid: step, place },
          ...endIfLastFinisher(game, gate, seat, before),
        ];
      if (step !== 'approval') return corrected(before, step);
      // The undone proof does not return to review. Others keep waiting, or wait again if it had completed the task.
      return corrected(withWaiting(before, current.task === 'none' ? before.waiting : current.waiting), step);
    }
    case 'readmit':
      if (current.status !== 'left') return { refused: 'still-playing' };
      // Before rules version 3 it came back behind the others on its square, with nothing to undo.
      return corrected({ ...current, status: 'playing', ...(version < 3 ? { since } : previous && { previous }) });
    case 'reopen': {
      const { waiting = [], task = 'none' } = current;
      if (version < 3 || current.status !== 'playing' || task === 'none') return { refused: 'nothing-to-undo' };
      if (proof === undefined || proof < current.since || proof >= since || waiting.includes(proof))
        return { refused: 'nothing-to-undo' };
      const outcome = withWaiting(
        getSeat(game, seat),
        [...waiting, proof].sort((a, b) => a - b),
      );
      return [{ type: 'corrected', seat, what, reason, proof, from: current.position, outcome }];
    }
    // The seat's earlier state is not at hand, so the action brings it.
    case 'revoke': {
      if (current.status === 'left') return { refused: 'out' };
      const isOnTask = gate.hasTasks && earlier?.status === 'playing' && earlier.task === 'open';
      if (!isOnTask || !Number.isInteger(earlier.position) || earlier.position < 1 || earlier.position > size)
        throw new RangeError('A rejection must lead back to a task');
      const place = game.state.finishers.indexOf(seat);
      const outcome: Seat = { ...earlier, previous: { ...current, thenRejected: true, ...(place >= 0 && { place }) } };
      return [
        {
          type: 'corrected',
          seat,
          what,
          reason,
          proof,
          ...(voids?.length ? { voids } : {}),
          from: current.position,
          outcome,
        },
      ];
    }
    case 'move':
      if (current.status !== 'playing') return { refused: current.status === 'left' ? 'out' : 'finished' };
      if (!Number.isInteger(to) || to < 0 || to >= size) return { refused: 'off-board', most: size - 1 };
      return corrected({
        ...dropProgress(dropThrow(current)),
        position: to,
        sixes: 0,
        since,
        ...(gate.hasTasks && { origin: to, readyAt: 0, task: to > 0 ? 'open' : 'none' }),
        ...(!isVersion1 && { previous: { ...current, thenMoved: true } }),
      });
    default:
      throw new RangeError(`Unknown correction ${what satisfies never}`);
  }
}

const dropThrow = ({ thrown: _, ...seat }: Seat): Seat => seat;

/** A finish that comes back may be the last that the race was waiting for. */
function endIfLastFinisher(game: Game, gate: Gate, seat: number, { since }: Seat): GameEvent[] {
  const { finishers } = game.state;
  if (finishers.length + 1 < (gate.countWantedFinishers?.(game) ?? Number.POSITIVE_INFINITY)) return [];
  const [first = seat] = finishers;
  return [{ type: 'ended', how: 'won', winner: getSeat(game, first).since < since ? first : seat }];
}
