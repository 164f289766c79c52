import { completes, type GameEvent, type Review } from './events.js';
import { type Game, type Mode, seatOf } from './game.js';
import type { Gate } from './gate.js';
import { finish, refuseIfEarly } from './marathon.js';
import type { Refusal } from './refusal.js';
import { isFree, refuseSwap } from './swaps.js';

/** How many proofs of one task can wait at a time. */
const MOST_WAITING = 25;

/** A team rolls again once its square's task is approved. A 6 skips the task, and a freeze costs that many waits. */
export const race = (mode: Mode & { kind: 'race' }): Gate => ({
  admitsLatecomers: true,
  hasTasks: true,
  hasTeams: !mode.solo,

  refuse(game, { seat, at = 0, reroll }) {
    const team = seatOf(game, seat);
    const { task = 'none' } = team;
    if (task === 'submitted') return { refused: 'proof-waiting' };
    if (!reroll) return task === 'open' ? { refused: 'task-open' } : refuseIfEarly(game, seat, at);
    const refusal = refuseSwap(mode, team, 'reroll', at) ?? (task === 'none' ? { refused: 'no-task' } : undefined);
    // A freeze holds a reroll up, but the cooldown does not.
    const readyAt = (team.readyAt ?? 0) - (mode.cooldown ?? 0);
    return refusal ?? (at < readyAt ? { refused: 'too-early', readyAt } : undefined);
  },

  afterRoll(game, rolled) {
    const { seat, to, again, freeze, steps, reroll, at = 0 } = rolled;
    // A roll that moves nothing brings no new task.
    const moved = steps[0]?.kind === 'walk' || steps[0]?.kind === 'bounce';
    return [
      {
        ...rolled,
        readyAt: at + mode.wait * freeze + (again ? 0 : (mode.cooldown ?? 0)),
        ...(moved && !again && to > 0 && { owes: true }),
        ...((mode.skipAfter || mode.rerollAfter) && { taskAt: at }),
        ...(reroll && isFree(mode, seatOf(game, seat), 'reroll', at) && { free: true }),
      },
    ];
  },

  leave: (_, seat, why) => [{ type: 'left', seat, why }],
});

/** Proof goes in and is judged. A square that has no task is `waived`. A team finishes when the last square's is done. */
export function review(game: Game, action: Review): GameEvent[] | Refusal {
  const { mode, board } = game.setup;
  const { type, seat, needs = 1, proof, credit = 1 } = action;
  const { task = 'none', position, done = 0, waiting } = seatOf(game, seat);
  if (mode.kind !== 'race' || task === 'none') return { refused: 'no-task' };
  if (![needs, credit].every((count) => Number.isInteger(count) && count > 0))
    throw new RangeError(`A proof cannot count ${credit} of ${needs}`);

  if (type === 'submitted') {
    if (task === 'submitted' && (!waiting || needs === 1)) return { refused: 'proof-waiting' };
    if (waiting && waiting.length >= Math.min(needs - done, MOST_WAITING)) return { refused: 'enough-waiting' };
    return [{ type, seat, ...(needs > 1 && { needs }) }];
  }
  if (type !== 'waived' && (task === 'open' || (waiting && !waiting.includes(proof ?? 0))))
    return { refused: 'no-proof' };
  const counted = Math.max(1, Math.min(credit, needs - done));
  const event: Review = {
    type,
    seat,
    ...(type !== 'waived' && waiting && { proof }),
    ...(type === 'approved' && needs > 1 && { needs, credit: counted, done: done + counted }),
  };
  if (type === 'rejected' || !completes(event) || position !== board.size) return [event];
  const teams = [...game.seats.values()].filter(({ status }) => status !== 'left').length;
  return [event, ...finish(game, seat, mode.solo ? mode.finishers : Math.min(mode.finishers, teams))];
}
