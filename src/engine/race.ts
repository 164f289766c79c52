import type { GameEvent, Review } from './events.js';
import { type Game, type Mode, seatOf } from './game.js';
import type { Gate } from './gate.js';
import { finish, refuseIfEarly } from './marathon.js';
import type { Refusal } from './refusal.js';

/** A team rolls again once its square's task is approved. A 6 skips the task, and a freeze costs that many waits. */
export const race = ({ wait, rerolls }: Mode & { kind: 'race' }): Gate => ({
  admitsLatecomers: true,
  hasTeams: true,
  refuse(game, { seat, at, reroll }) {
    const { task = 'none', rerolls: used = 0 } = seatOf(game, seat);
    if (task === 'submitted') return { refused: 'proof-waiting' };
    if (reroll && used >= rerolls) return { refused: 'no-rerolls' };
    if (task === (reroll ? 'none' : 'open')) return { refused: reroll ? 'no-task' : 'task-open' };
    return refuseIfEarly(game, seat, at);
  },
  afterRoll(_, rolled) {
    const { to, again, freeze, steps, at = 0 } = rolled;
    // A roll that moves nothing brings no new task.
    const moved = steps[0]?.kind === 'walk' || steps[0]?.kind === 'bounce';
    return [{ ...rolled, readyAt: at + wait * freeze, ...(moved && !again && to > 0 && { owes: true }) }];
  },
  leave: (_, seat, why) => [{ type: 'left', seat, why }],
});

/** Proof goes in and is judged. A square that has no task is `waived`. A team finishes when the last square's is done. */
export function review(game: Game, event: Review): GameEvent[] | Refusal {
  const { mode, board } = game.setup;
  const { type, seat } = event;
  const { task = 'none', position } = seatOf(game, seat);
  if (mode.kind !== 'race' || task === 'none') return { refused: 'no-task' };
  if (type === 'submitted' && task === 'submitted') return { refused: 'proof-waiting' };
  if ((type === 'approved' || type === 'rejected') && task === 'open') return { refused: 'no-proof' };
  const finishes = (type === 'approved' || type === 'waived') && position === board.size;
  const teams = [...game.seats.values()].filter(({ status }) => status !== 'left').length;
  return [
    { type, seat },
    ...(finishes ? finish(game, seat, mode.solo ? mode.finishers : Math.min(mode.finishers, teams)) : []),
  ];
}
