import type { StoredGame, Submission, Topic } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Announcement, Delivered } from '../../announcements/model.js';
import type { GameChange } from '../../change/game-change.js';
import { viewOf } from '../../play/view.js';
import type { SubmissionView } from './model.js';
import { outcomeOf, outcomesIn } from './outcomes.js';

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
    outcome: await outcomeOf(queries, game, submission),
    team: await queries.seats.get(game, submission.seat),
    task: await queries.races.task(game.id, submission.square),
    files: withFiles ? await queries.submissions.files(submission.id) : undefined,
  };
}

/** Tells of every submission whose outcome a change altered. */
export async function announceSubmissions(change: GameChange<'race'>): Promise<void> {
  const { queries, game, entries } = change;
  if (!change.has('submitted', 'approved', 'rejected', 'corrected')) return;
  const earlier = await queries.log.all(game);
  const [before, after] = [outcomesIn(earlier), outcomesIn([...earlier, ...entries])];
  const teams = await queries.races.teams(game.id);
  for (const { id: proofId, number, seat } of await queries.submissions.ofGame(game.id)) {
    const status = after.get(number)?.status;
    if (status === before.get(number)?.status) continue;
    change.announce({ kind: 'proof', proofId }, game.options.event.reviewChannelId);
    if (status === 'approved' || status === 'rejected')
      change.announce({ kind: 'decision', proofId }, teams[seat]?.channelId ?? undefined);
  }
}

export async function composeSubmission(
  queries: Queries,
  game: StoredGame<'race'>,
  { kind, proofId }: Topic & { proofId: string },
  channelId: string,
): Promise<Announcement | undefined> {
  const submission = await queries.submissions.byId(proofId);
  if (!submission) return undefined;
  const view = await submissionView(queries, game, submission, kind === 'proof');
  return kind === 'proof'
    ? { kind: 'submission', replaces: submission.messageId ?? undefined, ...view }
    : { kind: 'decision', secluded: channelId !== game.channelId, ...view };
}

/** Its files are kept until it is settled and the review channel has them. */
export async function noteSubmissionDelivered(
  { submissions }: Queries,
  { submission, outcome, files = [] }: SubmissionView,
  message: Delivered | undefined,
): Promise<void> {
  if (!message) return;
  await submissions.amend(submission.id, { messageId: message.id });
  if (outcome.status !== 'waiting' && message.attachments.length >= files.length)
    await submissions.dropFiles(submission.id);
}
