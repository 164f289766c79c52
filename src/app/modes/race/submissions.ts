import { getEventSeat } from '../../../engine/events.js';
import type { Topic } from '../../../store/model/announcement.js';
import type { LogEntry, StoredGame } from '../../../store/model/game.js';
import { isKind } from '../../../store/model/game.js';
import type { Submission, Team } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { Announcement, Delivered } from '../../announcements/model.js';
import type { GameChange } from '../../change/game-change.js';
import { waitOf } from '../../community/mode.js';
import { viewOf } from '../../play/view.js';
import type { SubmissionView } from './model.js';
import { outcomeOf, outcomesIn } from './outcomes.js';
import { rollsAfter } from './rolls-at-approval.js';

// A submission as reviewers and its team are shown it.

export async function submissionView(
  queries: Queries,
  game: StoredGame<'race'>,
  submission: Submission,
  withFiles: boolean,
): Promise<SubmissionView> {
  return {
    game: viewOf(game),
    submission,
    senderName: await senderNameOf(queries, submission),
    outcome: await outcomeOf(queries, game, submission),
    team: await queries.seats.get(game, submission.seat),
    task: await queries.races.task(game.id, submission.square),
    files: withFiles ? await queries.submissions.files(submission.id) : undefined,
  };
}

export async function senderNameOf({ log }: Queries, { gameId, number }: Submission): Promise<string | null> {
  const [entry] = await log.range(gameId, number - 1, number);
  return entry?.actorName ?? null;
}

export async function movesOfReviewSince({ log }: Queries, game: StoredGame, { number }: Submission): Promise<number> {
  const notes = await log.notes(game, number);
  return notes.filter(({ event }) => event.type === 'noted' && event.what === 'review-moved').length;
}

/** The channel that has its message, or is to get it. */
export const reviewedIn = ({ options }: Pick<StoredGame<'race'>, 'options'>, { formerChannelId }: Submission): string =>
  formerChannelId ?? options.event.reviewChannelId;

/** A submission that waits belongs in the review channel. Any message that it has elsewhere is taken down. */
export async function bringToReview(
  change: GameChange<'race'>,
  submission: Submission,
  channelId: string,
): Promise<void> {
  const { id, messageId } = submission;
  const before = reviewedIn(change.game, submission);
  const stays = before === channelId;
  await change.queries.submissions.amend(id, { formerChannelId: null, messageId: stays ? messageId : null });
  if (messageId && !stays) change.announce({ kind: 'review-moved', messageId }, before);
  change.announce({ kind: 'proof', proofId: id }, channelId);
}

/** Tells the reviewers and the team of every submission whose outcome a change altered. */
export async function announceSubmissions(change: GameChange<'race'>, teams: readonly Team[]): Promise<void> {
  const { queries, game, entries, since } = change;
  // A roll, with the waiver that may follow it, alters none unless it ends the race.
  if (change.has('rolled') && !change.has('ended', 'approved')) return;
  if (!change.has('submitted', 'approved', 'rejected', 'waived', 'corrected', 'left', 'ended')) return;
  const [earlier, submissions] = await concernedBy(change);
  const outcomes = outcomesIn([...earlier, ...entries]);
  for (const submission of submissions) {
    const { id: proofId, number, seat } = submission;
    const { status, entry } = outcomes.get(number) ?? {};
    if (status === 'withdrawn' && change.has('ended')) await queries.submissions.dropFiles(proofId);
    if (!entry || entry.number <= since) continue;
    if (status === 'waiting') await bringToReview(change, submission, game.options.event.reviewChannelId);
    else change.announce({ kind: 'proof', proofId }, reviewedIn(game, submission));
    // Whoever sent it gets a reply, and the end of the race or of the task is announced by itself.
    const isSpare = status === 'withdrawn' && entry.event.type === 'approved';
    if (entry.event.type !== 'submitted' && status !== 'unreviewed' && !isSpare)
      change.announce({ kind: 'decision', proofId, status }, teams[seat]?.channelId ?? undefined);
  }
}

/** The log so far and the submissions, as far as a change can bear on them. Nearly always that is one seat's. */
async function concernedBy(change: GameChange<'race'>): Promise<[readonly LogEntry[], Submission[]]> {
  const { queries, game, events } = change;
  const [seat, ...others] = new Set(events.flatMap((event) => getEventSeat(event) ?? []));
  if (seat === undefined || others.length > 0 || change.has('ended'))
    return [await queries.log.all(game), await queries.submissions.ofGame(game.id)];
  // New proof alters none that was there before.
  const earlier = events.every(({ type }) => type === 'submitted') ? [] : await queries.log.ofSeat(game, seat);
  return [earlier, await queries.submissions.ofSeats(game.id, [seat])];
}

/** Nothing is said that has been overtaken: by another outcome, or by a move of the review. */
export async function composeSubmission(
  queries: Queries,
  game: StoredGame<'race'>,
  { kind, proofId, status }: Extract<Topic, { proofId: string }>,
  channelId: string,
  now: number,
): Promise<Announcement | undefined> {
  const submission = await queries.submissions.byId(proofId);
  if (!submission) return undefined;
  const view = await submissionView(queries, game, submission, kind === 'proof');
  if (kind === 'decision') {
    const current = status === undefined || status === view.outcome.status;
    const secluded = channelId !== game.channelId;
    if (!current) return undefined;
    const rolls = await rollsAfter(queries, game, view.outcome.entry);
    const shown = rolls && view.team.task === 'open' && (secluded || !game.options.event.hidden);
    const nextTask = shown ? await queries.races.task(game.id, view.team.position) : undefined;
    return { kind, secluded, readyAt: waitOf(game, view.team, now), rolls, nextTask, ...view };
  }
  if (channelId !== reviewedIn(game, submission)) return undefined;
  const replaces = submission.messageId ?? undefined;
  // A review that moves back needs a new message, since the one that was taken down has lost its pictures.
  const moves = await movesOfReviewSince(queries, game, submission);
  return { kind: 'submission', replaces, identity: `${proofId}:${channelId}:${replaces}:${moves}`, ...view };
}

/** Its files are kept until the review channel has them, and for as long as it may yet be reviewed. */
export async function noteSubmissionDelivered(
  { games, submissions }: Queries,
  { game: shown, submission, outcome, files = [] }: SubmissionView,
  message: Delivered | undefined,
): Promise<void> {
  const [game, stored] = [await games.byId(shown.id), await submissions.byId(submission.id)];
  if (
    !message ||
    !game ||
    !stored ||
    !isKind(game, 'race') ||
    reviewedIn(game, stored) !== reviewedIn(shown, submission)
  )
    return;
  await submissions.amend(submission.id, { messageId: message.id });
  const mayBeReviewed = outcome.status === 'waiting' || (outcome.status === 'withdrawn' && game.endedAt === null);
  if (!mayBeReviewed && message.attachments.length >= files.length) await submissions.dropFiles(submission.id);
}
