import type { Correction } from '../../engine/events.js';
import { isRefusal } from '../../engine/refusal.js';
import type { LogEntry } from '../../store/model/game.js';
import { eventModeOf } from '../modes/index.js';
import type { Target } from '../modes/mode.js';
import { excerptOf, viewOf } from '../play/view.js';
import { forModerators } from '../rights.js';
import { changeEvent } from './change.js';
import type { Order } from './moderate.js';

interface CorrectionOrder extends Order, Target {
  readonly reason: string;
}

/** How far back undo looks for the last change, past sign-ups and the like. */
const UNDO_REACH = 500;

export const moveToken = forModerators((app, moderator, order: CorrectionOrder & { square: number }) =>
  changeEvent(app, moderator, { event: order.event }, async (change) => {
    const player = await eventModeOf(change.game).playerNamed(change.queries, change.game, order);
    if (isRefusal(player)) return player;
    if (player.status !== 'playing')
      return { refused: player.status === 'left' ? 'target-not-seated' : 'target-finished' };
    if (player.position === order.square) return { refused: 'already-there' };
    return change.act(
      { type: 'correct', what: 'move', seat: player.seat, to: order.square, reason: order.reason },
      { by: moderator },
    );
  }),
);

/**
 * Takes back the last step of the player or team that is named, or else the event's last change. With `seen`, the length
 * of the log when the moderator decided to, it takes back nothing newer.
 */
export const undoChange = forModerators((app, moderator, order: CorrectionOrder & { seen?: number }) =>
  changeEvent(app, moderator, { event: order.event }, async (change) => {
    const { queries, game } = change;
    const { seen = game.state.events } = order;
    const correction = async (what: Correction['what'], seat: number) =>
      (await change.act({ type: 'correct', what, seat, reason: order.reason }, { by: moderator })) ??
      eventModeOf(game).refuseUndo?.(change, seat);
    if (order.member || order.team !== undefined) {
      const player = await eventModeOf(game).playerNamed(queries, game, order);
      if (isRefusal(player)) return player;
      const unseen = await queries.log.ofSeat(game, player.seat, seen);
      return unseen.some(isChange) ? { refused: 'overtaken' } : correction('undo', player.seat);
    }

    const last = (await queries.log.range(game.id, game.state.events - UNDO_REACH, game.state.events)).findLast(
      isChange,
    );
    if (!last) return { refused: 'nothing-to-undo' };
    if (last.number > seen) return { refused: 'overtaken' };
    const { event } = last;
    if (
      event.type === 'rolled' ||
      event.type === 'approved' ||
      event.type === 'skipped' ||
      (event.type === 'corrected' && event.what !== 'readmit')
    )
      return correction('undo', event.seat);
    if (event.type === 'left' && (await change.player(event.seat)).holder.kind === 'member')
      return correction('readmit', event.seat);
    if (event.type === 'granted' && event.skips + event.rerolls > 0)
      return change.act(
        { ...event, skips: 0 - event.skips, rerolls: 0 - event.rerolls, reason: order.reason },
        { by: moderator },
      );
    // Reaching past it would take back something that the moderator did not mean.
    return { refused: 'cannot-undo', game: viewOf(game), excerpt: await excerptOf(queries, game, [last]) };
  }),
);

/** A roll, or something that a moderator decided. A pause is none, since moderators pause in order to mend things. */
function isChange({ event, actorId, subjectId }: LogEntry): boolean {
  if (event.type === 'noted') return actorId !== null && (actorId !== subjectId || event.reason !== undefined);
  if (event.type === 'left') return event.why === 'kicked';
  return ['rolled', 'approved', 'rejected', 'corrected', 'skipped', 'granted'].includes(event.type);
}
