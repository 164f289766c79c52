import { isRefusal } from '../../../engine/refusal.js';
import type { Queries } from '../../../store/store.js';
import { changeEvent, changeEventFor } from '../../community/change.js';
import { findEvent, findOpenEvent } from '../../community/find.js';
import type { Agreement } from '../../community/model.js';
import type { Order } from '../../community/moderate.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import type { Moderator } from '../../rights.js';
import { forModerators } from '../../rights.js';
import { refuseReviewIn } from './channels.js';
import { asRace, inRace } from './find.js';
import type { ReviewQueue, SubmissionView } from './model.js';
import { waitingIn } from './outcomes.js';
import { nameReviewers } from './reviewers.js';
import { bringToReview, reviewedIn, senderNameOf, submissionView } from './submissions.js';
import { teamsOf } from './teams.js';

// What reviewers do with submissions.

export const reviewQueue = forModerators(
  async ({ store: { read } }, moderator, { event }: Order = {}): Promise<ReviewQueue | Refusal> => {
    const game = asRace(await findOpenEvent(read, moderator, { event }));
    if (isRefusal(game)) return game;
    const waiting = [];
    for (const submission of await waitingIn(read, game))
      waiting.push({
        submission,
        team: await read.seats.get(game, submission.seat),
        senderName: await senderNameOf(read, submission),
      });
    return { game: viewOf(game), waiting };
  },
);

export const openSubmission = forModerators(({ store: { read } }, moderator, id: string) =>
  findSubmission(read, moderator, id, true),
);

/** Refuses what a decision would, so that nobody fills in a form in vain. */
export const submissionToDecide = forModerators(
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
  const submission = await queries.submissions.byId(id);
  if (!submission) return { refused: 'stale' };
  const game = asRace(await findEvent(queries, moderator, { id: submission.gameId }));
  return isRefusal(game) ? game : submissionView(queries, game, submission, withFiles);
}

async function refuseToDecide(
  queries: Queries,
  moderator: Moderator,
  { game, submission, outcome }: SubmissionView,
): Promise<Refusal | undefined> {
  if (game.endedAt !== null) return { refused: 'event-ended', title: game.options.event.title };
  if (outcome.status !== 'waiting') return { refused: 'decided' };
  const teams = await teamsOf(queries, game.id, moderator);
  const own = submission.userId === moderator.userId || (teams !== 'removed' && teams.includes(submission.seat));
  return own && !game.options.event.selfReview ? { refused: 'own-team' } : undefined;
}

type Decision =
  | ({ readonly type: 'approved'; readonly credit?: number | 'all' } & Agreement)
  | { readonly type: 'rejected'; readonly reason: string };

/** Of two reviewers at once, the second finds it decided. */
export const decideSubmission = forModerators(
  async (app, moderator, id: string, decision: Decision): Promise<SubmissionView | Refusal> => {
    const found = await app.store.read.submissions.byId(id);
    if (!found) return { refused: 'stale' };
    const work = inRace(async (change) => {
      const { queries, game } = change;
      const view = await findSubmission(queries, moderator, id);
      const refusal = isRefusal(view) ? view : await refuseToDecide(queries, moderator, view);
      if (refusal || isRefusal(view)) return refusal;
      const { message, channelId } = moderator;
      // The bot may have died before it could note which message the submission became.
      const pressed =
        message && !message.isPrivate && channelId === reviewedIn(game, view.submission) ? message.id : null;
      const reason = decision.type === 'rejected' ? decision.reason : null;
      await queries.submissions.amend(id, { reason, messageId: view.submission.messageId ?? pressed });
      const needs = view.task?.count;
      const given = decision.type === 'approved' ? decision.credit : undefined;
      const credit = given === 'all' ? needs : given;
      if (credit !== undefined && !(Number.isInteger(credit) && credit > 0)) return { refused: 'bad-credit' };
      return change.act(
        { type: decision.type, seat: found.seat, proof: found.number, needs, credit },
        { by: moderator },
      );
    });
    return changeEventFor(
      app,
      moderator,
      { id: found.gameId },
      work,
      (queries) => findSubmission(queries, moderator, id),
      {
        act: { kind: 'approval', submissionId: id },
        winner: decision.type === 'approved' ? decision.winner : undefined,
      },
    );
  },
);

type ReviewOrder = Order & { readonly channel?: string; readonly roleId?: string };

/** What waits is posted anew there. What was settled stays where it is. */
export const moveReview = forModerators((app, moderator, { event, channel, roleId }: ReviewOrder) =>
  changeEvent(
    app,
    moderator,
    { event },
    inRace(async (change) => {
      const { queries, game } = change;
      if (channel === undefined) return roleId ? nameReviewers(change, roleId) : { refused: 'review-unchanged' };
      const refusal =
        (await refuseReviewIn(queries, moderator, channel)) ?? (roleId && (await nameReviewers(change, roleId)));
      if (refusal) return refusal;
      const waiting = new Set((await waitingIn(queries, game)).map(({ id }) => id));
      for (const submission of await queries.submissions.ofGame(game.id)) {
        const { id } = submission;
        const before = reviewedIn(game, submission);
        if (waiting.has(id)) await bringToReview(change, submission, channel);
        else await queries.submissions.amend(id, { formerChannelId: before === channel ? null : before });
      }
      if (channel === game.options.event.reviewChannelId) return undefined;
      await change.setOptions({ ...game.options, event: { ...game.options.event, reviewChannelId: channel } });
      return change.act({ type: 'noted', what: 'review-moved' }, { by: moderator });
    }),
  ),
);
