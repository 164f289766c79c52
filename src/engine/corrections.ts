import type { Correction, GameEvent, Undoable } from './events.js';
import type { Game, Seat } from './game.js';
import { getLastStep, getRulesVersion, getSeat } from './game.js';
import type { Gate } from './gate.js';
import type { Refusal } from './refusal.js';
import { dropProgress, withWaiting } from './task-state.js';

/**
 * Decides a moderator's move, undo or readmission. It is appended to the log as an event, so the log still verifies.
 */
export function decideCorrection(
  game: Game,
  gate: Gate,
  { seat, what, reason }: Correction,
  to = 0,
): GameEvent[] | Refusal {
  if (gate.first) throw new RangeError('A game with an order of turns cannot be corrected');
  const { size } = game.setup.board;
  // Under rules version 1 a move could not be undone, and an undo did not record what it took back.
  const isVersion1 = getRulesVersion(game.setup) === 1;
  const { previous, departure: _, ...now } = getSeat(game, seat);
  const corrected = (outcome: Seat, undid?: Undoable): GameEvent[] => [
    { type: 'corrected', seat, what, reason, from: now.position, outcome, ...(undid && !isVersion1 && { undid }) },
  ];
  const since = game.state.events + 1;

  switch (what) {
    case 'undo': {
      if (!previous || now.status === 'left') return { refused: 'nothing-to-undo' };
      const { thenMoved: _, thenSkipped: __, ...before } = previous;
      const step = getLastStep(getSeat(game, seat));
      if (step !== 'approval') return corrected(before, step);
      // The undone proof does not return to review. Others keep waiting, or wait again if it had completed the task.
      return corrected(withWaiting(before, now.task === 'none' ? before.waiting : now.waiting), step);
    }
    case 'readmit':
      return now.status === 'left' ? corrected({ ...now, status: 'playing', since }) : { refused: 'still-playing' };
    case 'move':
      if (now.status !== 'playing') return { refused: now.status === 'left' ? 'out' : 'finished' };
      if (!Number.isInteger(to) || to < 0 || to >= size) return { refused: 'off-board', most: size - 1 };
      return corrected({
        ...dropProgress(now),
        position: to,
        sixes: 0,
        since,
        ...(gate.hasTasks && { origin: to, readyAt: 0, task: to > 0 ? 'open' : 'none' }),
        ...(!isVersion1 && { previous: { ...now, thenMoved: true } }),
      });
    default:
      throw new RangeError(`Unknown correction ${what satisfies never}`);
  }
}
