import { isRefusal } from '../../../engine/refusal.js';
import type { Queries } from '../../../store/store.js';
import { transact } from '../../change/run.js';
import { findEvent, workOnEvent } from '../../community/find.js';
import type { Refusal } from '../../refusal.js';
import type { Moderator } from '../../rights.js';
import { forModerators } from '../../rights.js';
import { asRace, inRace } from './find.js';
import type { ReviewQueue, SubmissionView } from './model.js';
import { outcomeOf, outcomesIn } from './outcomes.js';
import { submissionView } from './submissions.js';
import { teamsOf } from './teams.js';

// What reviewers do with submissions.

export const reviewQueue = forModerators(async ({ store: { read } }, moderator): Promise<ReviewQueue | Refusal> => {
  const game = asRace(await findEvent(read, moderator));
  if (isRefusal(game)) return game;
  const outcomes = outcomesIn(await read.log.all(game));
  const waiting = [];
  for (const submission of await read.submissions.ofGame(game.id))
    if (outcomes.get(submission.number)?.status === 'waiting')
      waiting.push({ submission, team: await read.seats.get(game, submission.seat) });
  return { waiting };
});

export const openSubmission = forModerators(({ store: { read } }, moderator, id: string, withFiles: boolean) =>
  findSubmission(read, moderator, id, withFiles),
);

async function findSubmission(
  queries: Queries,
  moderator: Moderator,
  id: string,
  withFiles = false,
): Promise<SubmissionView | Refusal> {
  const submission = await queries.submissions.byId(id);
  if (!submission) return { refused: 'stale' };
  const game = asRace(await findEvent(queries, moderator, submission.gameId));
  return isRefusal(game) ? game : submissionView(queries, game, submission, withFiles);
}

/** Approves a submission, or with a reason rejects it. Of two reviewers at once, the second finds it decided. */
export const decideSubmission = forModerators(
  async (app, moderator, id: string, reason?: string): Promise<SubmissionView | Refusal> => {
    const submission = await app.store.read.submissions.byId(id);
    if (!submission) return { refused: 'stale' };
    const { seat, userId, gameId } = submission;
    const work = inRace(async (change) => {
      const { queries, game } = change;
      if ((await outcomeOf(queries, game, submission)).status !== 'waiting') return { refused: 'decided' };
      const teams = await teamsOf(queries, game.id, moderator);
      const own = userId === moderator.userId || (teams !== 'removed' && teams.includes(seat));
      if (own && !game.options.event.selfReview) return { refused: 'own-team' };
      await queries.submissions.amend(id, { reason: reason ?? null });
      return change.act({ type: reason === undefined ? 'approved' : 'rejected', seat }, { by: moderator });
    });
    return transact(app, moderator, workOnEvent(app, moderator, gameId, work), (queries) =>
      findSubmission(queries, moderator, id),
    );
  },
);
