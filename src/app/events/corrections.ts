import type { Correction } from '../../engine/events.js';
import { isRefusal } from '../../engine/refusal.js';
import type { LogEntry } from '../../store/model/game.js';
import { getEventMode } from '../modes.js';
import type { Target } from '../play/mode.js';
import { toGameView, toLogExcerpt } from '../play/view.js';
import { restrictToModerators } from '../rights.js';
import { changeEvent } from './change.js';
import type { EventCommand } from './moderate.js';

// Moderators' corrections: moving a token, and undoing the last change.

interface CorrectionCommand extends EventCommand, Target {
  readonly reason: string;
}

/** How many log entries undo searches for the last change. */
const UNDO_SEARCH_DEPTH = 500;

export const moveToken = restrictToModerators((app, moderator, order: CorrectionCommand & { square: number }) =>
  changeEvent(app, moderator, { event: order.event }, async (change) => {
    const player = await getEventMode(change.game).findNamedPlayer(change.queries, change.game, order);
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
 * Undoes the named player's or team's last step, or else the event's last change. `seen` is the log's length when the
 * moderator decided; anything newer makes it refuse.
 */
export const undoChange = restrictToModerators((app, moderator, order: CorrectionCommand & { seen?: number }) =>
  changeEvent(app, moderator, { event: order.event }, async (change) => {
    const { queries, game } = change;
    const { seen = game.state.events } = order;
    const applyCorrection = async (what: Correction['what'], seat: number) =>
      (await change.act({ type: 'correct', what, seat, reason: order.reason }, { by: moderator })) ??
      getEventMode(game).refuseUndo?.(change, seat);
    if (order.member || order.team !== undefined) {
      const player = await getEventMode(game).findNamedPlayer(queries, game, order);
      if (isRefusal(player)) return player;
      const unseen = await queries.log.listForSeat(game, player.seat, seen);
      return unseen.some(isChange) ? { refused: 'overtaken' } : applyCorrection('undo', player.seat);
    }

    const last = (
      await queries.log.listRange(game.id, game.state.events - UNDO_SEARCH_DEPTH, game.state.events)
    ).findLast(isChange);
    if (!last) return { refused: 'nothing-to-undo' };
    if (last.number > seen) return { refused: 'overtaken' };
    const { event } = last;
    if (
      event.type === 'rolled' ||
      event.type === 'approved' ||
      event.type === 'skipped' ||
      (event.type === 'corrected' && event.what !== 'readmit')
    )
      return applyCorrection('undo', event.seat);
    if (event.type === 'left' && (await change.getPlayer(event.seat)).holder.kind === 'member')
      return applyCorrection('readmit', event.seat);
    if (event.type === 'granted' && event.skips + event.rerolls > 0)
      return change.act(
        { ...event, skips: 0 - event.skips, rerolls: 0 - event.rerolls, reason: order.reason },
        { by: moderator },
      );
    // Skipping over it would undo something that the moderator did not mean.
    return { refused: 'cannot-undo', game: toGameView(game), excerpt: await toLogExcerpt(queries, game, [last]) };
  }),
);

/** A roll or a moderator's decision. A pause does not count, since moderators pause in order to correct things. */
function isChange({ event, actorId, subjectId }: LogEntry): boolean {
  if (event.type === 'noted') return actorId !== null && (actorId !== subjectId || event.reason !== undefined);
  if (event.type === 'left') return event.why === 'kicked';
  return ['rolled', 'approved', 'rejected', 'corrected', 'skipped', 'granted'].includes(event.type);
}
