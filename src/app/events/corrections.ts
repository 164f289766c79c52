import { type Correction, isRejection, listEventSeats } from '../../engine/events.js';
import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, LogEntry } from '../../store/model/game.js';
import { getEventMode } from '../modes.js';
import type { GameChange } from '../play/change.js';
import type { Target } from '../play/mode.js';
import type { Work } from '../play/transaction.js';
import { toGameView, toLogExcerpt } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { restrictToModerators } from '../rights.js';
import { changeEvent } from './change.js';
import { isThrow, refuseBlankReason, refuseTarget } from './mode.js';
import type { EventCommand } from './moderate.js';

// Moderators' corrections: moving a token, and undoing the last change.

interface CorrectionCommand extends EventCommand, Target {
  readonly reason: string;
}

/** How many log entries undo searches for the last change. */
const UNDO_SEARCH_DEPTH = 500;

export const moveToken = restrictToModerators((app, moderator, order: CorrectionCommand & { square: number }) =>
  changeEvent(app, moderator, { event: order.event }, async (change) => {
    const player =
      refuseBlankReason(order.reason) ??
      (await getEventMode(change.game).findNamedPlayer(change.queries, change.game, order));
    if (isRefusal(player)) return player;
    if (player.status !== 'playing') return refuseTarget(player);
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
export const undoChange = restrictToModerators((app, moderator, order: CorrectionCommand & { seen?: number }) => {
  // Only taking back a rejection can end an event. The question about that needs to know the proof.
  const act = { kind: 'reopening' as const, submissionId: '' };
  const work: Work<EventKind> = async (change) => {
    const { queries, game } = change;
    const { seen = game.state.events, reason } = order;
    const changes = refuseBlankReason(reason) ?? (await listChanges(change, order));
    if (isRefusal(changes)) return changes;
    if (changes.some(({ number }) => number > seen)) return { refused: 'overtaken' };
    const last = order.member || order.team !== undefined ? findLastStep(changes) : changes.at(-1);
    if (!last) return { refused: 'nothing-to-undo' };

    const mode = getEventMode(game);
    const correct = async (what: Correction['what'], seat: number) =>
      (await change.act({ type: 'correct', what, seat, reason }, { by: moderator })) ?? mode.refuseUndo?.(change, seat);
    const { event } = last;
    const isCorrection = event.type === 'corrected' && (event.what === 'move' || event.what === 'undo');
    if (isThrow(event) || event.type === 'approved' || event.type === 'skipped' || isCorrection)
      return correct('undo', event.seat);
    if (event.type === 'left' && (await change.getPlayer(event.seat)).holder.kind === 'member')
      return correct('readmit', event.seat);
    if (isRejection(event) && mode.undoRejection) {
      const sent = await queries.submissions.listForSeats(game.id, listEventSeats(event));
      act.submissionId = sent.find(({ number }) => number === getProof(last))?.id ?? '';
      return mode.undoRejection(change, moderator, last, reason);
    }
    if (event.type === 'played' || event.type === 'displaced') {
      const play =
        event.type === 'played'
          ? { number: last.number, seat: event.seat, item: event.item, target: event.target }
          : event.play;
      return change.act({ type: 'recalled', seat: play.seat, play, reason }, { by: moderator });
    }
    if (event.type === 'given' && !isReversal(last))
      return change.act({ ...event, reason, takenBack: true }, { by: moderator });
    if (event.type === 'granted' && !isReversal(last))
      return change.act({ ...event, skips: 0 - event.skips, rerolls: 0 - event.rerolls, reason }, { by: moderator });
    // Skipping over it would undo something that the moderator did not mean.
    return { refused: 'cannot-undo', game: toGameView(game), excerpt: await toLogExcerpt(queries, game, [last]) };
  };
  return changeEvent(app, moderator, { event: order.event }, work, { act });
});

/** The changes to the named player or team, or else the event's latest. */
async function listChanges({ queries, game }: GameChange<EventKind>, target: Target): Promise<LogEntry[] | Refusal> {
  const { events } = game.state;
  if (!target.member && target.team === undefined)
    return (await queries.log.listRange(game.id, events - UNDO_SEARCH_DEPTH, events)).filter(isChange);
  const player = await getEventMode(game).findNamedPlayer(queries, game, target);
  return isRefusal(player) ? player : (await queries.log.listForSeat(game, player.seat)).filter(isChange);
}

/** Whether an entry took back a grant, a rejection or a removal. */
const isReversal = ({ event }: LogEntry) =>
  event.type === 'granted'
    ? event.skips + event.rerolls < 0
    : 'takenBack' in event || (event.type === 'corrected' && (event.what === 'reopen' || event.what === 'readmit'));

const REVERSED = { granted: 'granted', given: 'given', reopen: 'rejected', readmit: 'left' };

/** One seat's last step that still stands. */
function findLastStep(changes: readonly LogEntry[]): LogEntry | undefined {
  const steps: LogEntry[] = [];
  for (const entry of changes) {
    const { event } = entry;
    if (event.type === 'noted') continue;
    if (!isReversal(entry)) {
      steps.push(entry);
      continue;
    }
    const reversed = REVERSED[(event.type === 'corrected' ? event.what : event.type) as keyof typeof REVERSED];
    const index = steps.findLastIndex((step) => step.event.type === reversed && getProof(step) === getProof(entry));
    if (index >= 0) steps.splice(index, 1);
  }
  return steps.at(-1);
}

const getProof = ({ event }: LogEntry) => ('proof' in event ? event.proof : undefined);

const CHANGES = [
  'thrown',
  'rolled',
  'played',
  'displaced',
  'skipped',
  'approved',
  'rejected',
  'corrected',
  'granted',
  'given',
];

/** A roll, an item's use or a moderator's decision. A pause does not count, since moderators pause in order to correct things. */
function isChange({ event, actorId, subjectId }: LogEntry): boolean {
  if (event.type === 'noted') return actorId !== null && (actorId !== subjectId || event.reason !== undefined);
  if (event.type === 'left') return event.why === 'kicked';
  if (event.type === 'rejected') return !event.withdrawn;
  return CHANGES.includes(event.type);
}
