import { isRefusal } from '../../../engine/refusal.js';
import type { EventKind, StoredGame } from '../../../store/model/game.js';
import type { Submission } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { App } from '../../app.js';
import type { Work } from '../../play/transaction.js';
import { toGameView } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { type Moderator, restrictToModerators } from '../../rights.js';
import type { Agreement } from '../change.js';
import { changeEvent, changeEventAndReport } from '../change.js';
import { findEvent, findOpenEvent } from '../find.js';
import { refuseBlankReason } from '../mode.js';
import type { EndConfirmation } from '../model.js';
import type { EventCommand } from '../moderate.js';
import { makeApproval } from './assignments.js';
import { requireRace, restrictToRace } from './find.js';
import type { ReviewQueue, SubmissionOutcome, SubmissionView } from './model.js';
import { computeOutcomes, listWaiting, undoRejection } from './outcomes.js';
import {
  getReviewChannel,
  loadSenderName,
  loadSubmissionView,
  postForReview,
  setReviewerRole,
} from './proof-announcements.js';
import { refuseReviewChannel } from './setup.js';
import { listMembersTeams } from './teams.js';
import { revokeProof } from './trust.js';

// Use cases for reviewing proof.

/** As many as a select menu holds. */
const LATEST_SHOWN = 25;

async function listLatestCounted(queries: Queries, game: StoredGame): Promise<Submission[]> {
  const latest = (await queries.submissions.listForGame(game.id)).slice(-LATEST_SHOWN);
  const outcomes = computeOutcomes(await queries.log.listAll(game, (latest[0]?.number ?? game.state.events) - 1));
  return latest.filter(({ number }) => outcomes.get(number)?.status === 'approved').reverse();
}

export const readReviewQueue = restrictToModerators(
  async ({ store: { read } }, moderator, { event }: EventCommand = {}): Promise<ReviewQueue | Refusal> => {
    const game = requireRace(await findOpenEvent(read, moderator, { event }));
    if (isRefusal(game)) return game;
    const waiting = [];
    for (const submission of await (game.options.event.trust ? listLatestCounted : listWaiting)(read, game))
      waiting.push({
        submission,
        team: await read.seats.get(game, submission.seat),
        senderName: await loadSenderName(read, submission),
      });
    return { game: toGameView(game), waiting };
  },
);

export const openSubmission = restrictToModerators(({ store: { read } }, moderator, id: string) =>
  findSubmission(read, moderator, id, true),
);

/** Runs a decision's checks before its form opens, so that nobody fills it in for nothing. */
export const readForDecision = restrictToModerators(
  async ({ store: { read } }, moderator, id: string): Promise<SubmissionView | Refusal> => {
    const view = await findSubmission(read, moderator, id);
    return isRefusal(view) ? view : ((await refuseToDecide(read, moderator, view)) ?? view);
  },
);

async function findSubmission(
  queries: Queries,
  moderator: Moderator,
  id: string,
  withFiles = false,
): Promise<SubmissionView | Refusal> {
  const submission = await queries.submissions.get(id);
  if (!submission) return { refused: 'stale' };
  const game = requireRace(await findEvent(queries, moderator, { id: submission.gameId }));
  return isRefusal(game) ? game : loadSubmissionView(queries, game, submission, withFiles);
}

async function refuseToDecide(
  queries: Queries,
  moderator: Moderator,
  { game, submission, outcome }: SubmissionView,
  expected: SubmissionOutcome['status'] = game.options.event.trust ? 'approved' : 'waiting',
): Promise<Refusal | undefined> {
  if (game.endedAt !== null) return { refused: 'event-ended', title: game.options.event.title };
  if (outcome.status !== expected) return { refused: expected === 'rejected' ? 'not-rejected' : 'decided' };
  const teams = await listMembersTeams(queries, game.id, moderator);
  const own = submission.userId === moderator.userId || (teams !== 'removed' && teams.includes(submission.seat));
  // On trust the only verdict is a rejection, which cannot favour the moderator's team.
  return own && !game.options.event.selfReview && expected !== 'approved' ? { refused: 'own-team' } : undefined;
}

/** Changes a submission's race, and returns the submission as it then stands. */
const changeSubmission = (
  app: App,
  moderator: Moderator,
  { id, gameId }: Submission,
  work: Work<EventKind>,
  agreement: Agreement,
) =>
  changeEventAndReport(
    app,
    moderator,
    { id: gameId },
    work,
    (queries) => findSubmission(queries, moderator, id),
    agreement,
  );

type Decision =
  | ({ readonly type: 'approved'; readonly credit?: number | 'all' } & EndConfirmation)
  | { readonly type: 'rejected'; readonly reason: string };

/** Approves or rejects a submission. If two reviewers act at once, the second is told that it is decided. */
export const decideSubmission = restrictToModerators(
  async (app, moderator, id: string, decision: Decision): Promise<SubmissionView | Refusal> => {
    const found = await app.store.read.submissions.get(id);
    if (!found) return { refused: 'stale' };
    const blank = decision.type === 'rejected' && refuseBlankReason(decision.reason);
    if (blank) return blank;
    // If this ends the race, the confirmation repeats the credit that it had here, even if the count changes meanwhile.
    const act = { kind: 'approval' as const, submissionId: id, credit: 1 };
    const work = restrictToRace(async (change) => {
      const { queries, game } = change;
      const view = await findSubmission(queries, moderator, id);
      const refusal = isRefusal(view) ? view : await refuseToDecide(queries, moderator, view);
      if (refusal || isRefusal(view)) return refusal;
      const { message, channelId } = moderator;
      // The bot may have crashed before storing the submission's message id.
      const pressed =
        message && !message.isPrivate && channelId === getReviewChannel(game, view.submission) ? message.id : null;
      const reason = decision.type === 'rejected' ? decision.reason : null;
      await queries.submissions.amend(id, { reason, messageId: view.submission.messageId ?? pressed });
      if (game.options.event.trust)
        return decision.type === 'rejected' ? revokeProof(change, moderator, found) : { refused: 'decided' };
      if (decision.type === 'rejected')
        return change.act({ type: 'rejected', seat: found.seat, proof: found.number }, { by: moderator });
      const approval = await makeApproval(change, found, decision.credit);
      if (isRefusal(approval)) return approval;
      if (!(Number.isInteger(approval.credit) && approval.credit > 0)) return { refused: 'bad-credit' };
      act.credit = approval.credit;
      return change.act(approval, { by: moderator });
    });
    return changeSubmission(app, moderator, found, work, {
      act,
      winner: decision.type === 'approved' ? decision.winner : undefined,
    });
  },
);

/** Takes back the rejection of this submission, which then waits for review again, or on trust counts again. */
export const reopenSubmission = restrictToModerators(
  async (app, moderator, id: string, { winner }: EndConfirmation = {}): Promise<SubmissionView | Refusal> => {
    const found = await app.store.read.submissions.get(id);
    if (!found) return { refused: 'stale' };
    const work = restrictToRace(async (change) => {
      const view = await findSubmission(change.queries, moderator, id);
      if (isRefusal(view)) return view;
      const refusal = await refuseToDecide(change.queries, moderator, view, 'rejected');
      return refusal ?? undoRejection(change, moderator, view.outcome.entry, '');
    });
    return changeSubmission(app, moderator, found, work, { act: { kind: 'reopening', submissionId: id }, winner });
  },
);

type ReviewCommand = EventCommand & { readonly channel?: string; readonly roleId?: string };

/**
 * Moves the review to another channel, or names the reviewers' role. Waiting proof is reposted; decided proof stays.
 */
export const moveReview = restrictToModerators((app, moderator, { event, channel, roleId }: ReviewCommand) =>
  changeEvent(
    app,
    moderator,
    { event },
    restrictToRace(async (change) => {
      const { queries, game } = change;
      if (channel === undefined) return roleId ? setReviewerRole(change, roleId) : { refused: 'review-unchanged' };
      const refusal =
        (await refuseReviewChannel(queries, moderator, channel)) ?? (roleId && (await setReviewerRole(change, roleId)));
      if (refusal) return refusal;
      const waiting = new Set((await listWaiting(queries, game)).map(({ id }) => id));
      for (const submission of await queries.submissions.listForGame(game.id)) {
        const { id } = submission;
        const before = getReviewChannel(game, submission);
        if (waiting.has(id)) await postForReview(change, submission, channel);
        else
          await queries.submissions.amend(id, {
            formerChannelId: before === channel || before === game.channelId ? null : (before ?? null),
          });
      }
      if (channel === game.options.event.reviewChannelId) return undefined;
      await change.setOptions({ ...game.options, event: { ...game.options.event, reviewChannelId: channel } });
      return change.act({ type: 'noted', what: 'review-moved' }, { by: moderator });
    }),
  ),
);
