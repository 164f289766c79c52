import { seatIn } from '../../engine/events.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Player } from '../../store/model.js';
import type { GameChange } from '../change/game-change.js';
import { eventModeOf } from '../modes/index.js';
import type { Target } from '../modes/mode.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { changeEvent } from './find.js';

/** Moves a token to `square`, or without one undoes its last roll or approval. */
export const correctEvent = forModerators((app, moderator, target: Target & { reason: string }, square?: number) =>
  changeEvent(app, moderator, undefined, async (change) => {
    const { queries, game } = change;
    const unnamed = !target.member && target.team === undefined && square === undefined;
    const player = await (unnamed ? lastToMove(change) : eventModeOf(game).playerNamed(queries, game, target));
    if (isRefusal(player)) return player;
    const what = square === undefined ? 'undo' : 'move';
    const refusal = await change.act(
      { type: 'correct', what, seat: player.seat, to: square, reason: target.reason },
      { by: moderator },
    );
    return refusal?.refused === 'out' ? { refused: 'target-not-seated' } : refusal;
  }),
);

async function lastToMove(change: GameChange): Promise<Player | Refusal> {
  const { id, state } = change.game;
  const recent = await change.queries.log.range(id, state.events - 500, state.events);
  const last = recent.findLast(({ event }) => event.type === 'rolled' || event.type === 'approved');
  const seat = last && seatIn(last.event);
  return seat === undefined ? { refused: 'nothing-to-undo' } : change.player(seat);
}
