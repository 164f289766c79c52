import type { Correction, GameEvent } from './events.js';
import { type Game, type Seat, seatOf } from './game.js';
import type { Gate } from './gate.js';
import type { Refusal } from './refusal.js';

/** A moderator's correction is one more event. Nothing before it changes, so the log still verifies. */
export function correct(game: Game, gate: Gate, { seat, what, reason }: Correction, to = 0): GameEvent[] | Refusal {
  const { board } = game.setup;
  if (gate.first) throw new RangeError('A game with an order of turns cannot be corrected');
  const { previous, ...now } = seatOf(game, seat);
  const corrected = (outcome: Seat): GameEvent[] => [
    { type: 'corrected', seat, what, reason, from: now.position, outcome },
  ];
  const since = game.state.events + 1;
  switch (what) {
    case 'undo':
      if (!previous || now.status === 'left') return { refused: 'nothing-to-undo' };
      // Proof that was judged is not judged again.
      return corrected(previous.task === 'submitted' ? { ...previous, task: 'open' } : previous);
    case 'readmit':
      return now.status === 'left' ? corrected({ ...now, status: 'playing', since }) : { refused: 'still-playing' };
    case 'move':
      if (now.status !== 'playing') return { refused: 'out' };
      if (!Number.isInteger(to) || to < 0 || to >= board.size) return { refused: 'off-board', most: board.size - 1 };
      return corrected({
        ...now,
        position: to,
        sixes: 0,
        since,
        ...(gate.hasTeams && { origin: to, readyAt: 0, task: to > 0 ? 'open' : 'none' }),
      });
    default:
      throw new RangeError(`Unknown correction ${what satisfies never}`);
  }
}
