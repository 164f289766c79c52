import { subtle } from 'node:crypto';
import { isLink } from '../../../boards/design.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { SubmissionFile } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { Actor, Attachment } from '../../actor.js';
import type { App } from '../../app.js';
import { changeGame } from '../../play/transaction.js';
import { toGameView } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { type Moderator, restrictToModerators } from '../../rights.js';
import { runSlice } from '../../slices.js';
import { MAX_FILE_BYTES, MAX_MESSAGE_BYTES } from '../../uploads.js';
import { changeEvent, changeEventAndReport } from '../change.js';
import { findEvent, findOpenEvent } from '../find.js';
import { refuseBlankReason } from '../mode.js';
import type { EndConfirmation } from '../model.js';
import type { EventCommand } from '../moderate.js';
import { refuseOutsideHours } from '../schedule.js';
import { findPlayersRace, requireRace, restrictToRace } from './find.js';
import type { Receipt, ReviewQueue, SubmissionOutcome, SubmissionView } from './model.js';
import { listWaiting, undoRejection } from './outcomes.js';
import {
  getReviewChannel,
  loadSenderName,
  loadSubmissionView,
  postForReview,
  setReviewerRole,
} from './proof-announcements.js';
import { refuseReviewChannel } from './setup.js';
import { findActingTeam, findTeam, listMembersTeams } from './teams.js';

// Use cases for sending proof and reviewing it.

/** The most that one server's races may store at once. */
export const MAX_SERVER_BYTES = 250 * 2 ** 20;
const LARGE_BYTES = 2 ** 20;
const PICTURE_EXTENSION = /\.(png|jpe?g|gif|webp)$/i;

export interface Evidence {
  readonly pictures: readonly Attachment[];
  readonly link?: string;
  /** The Discord attachment that `link` points to, if any. */
  readonly linked?: Attachment;
  readonly note?: string;
}

/** Sends proof for the team's task. Pictures are downloaded at once, because Discord's links to them expire. */
export async function submit(
  app: App,
  actor: Actor,
  { pictures, link, linked, note }: Evidence,
): Promise<Receipt | Refusal> {
  const race = await findPlayersRace(app.store.read, actor);
  if (isRefusal(race)) return race;
  if (race.endedAt !== null) return { refused: 'event-is-over', title: race.options.event.title };
  const member = await findTeam(app.store.read, race, actor);
  if (isRefusal(member)) return member;
  if (pictures.length === 0 && !link && !note) return { refused: 'empty-submission' };
  if (link && !isLink(link)) return { refused: 'bad-link' };
  const attached = await download(pictures, []);
  if (isRefusal(attached)) return attached;
  const withLinked = linked ? await download([linked], attached) : attached;
  // A link that has expired for the bot may still open for a reviewer, since Discord's apps renew it.
  const files = isRefusal(withLinked) ? attached : withLinked;
  const bytes = files.reduce((sum, { data }) => sum + data.length, 0);
  const pictureHashes = (await Promise.all(files.map(hashPicture))).join(' ') || null;
  const { reviewChannelId } = race.options.event;
  const blocked = await app.store.read.announcements.isParkedIn(reviewChannelId);

  const save = () =>
    changeGame(
      app,
      actor,
      race.id,
      restrictToRace(async (change) => {
        const { queries, game } = change;
        const team = refuseOutsideHours(change) ?? (await findActingTeam(change, actor));
        if (isRefusal(team)) return team;

        if (bytes > 0 && bytes + (await queries.submissions.sumBytes(game.guildId ?? '')) > MAX_SERVER_BYTES)
          return { refused: 'no-room-for-pictures' };
        const task = await queries.races.getTask(game.id, team.position);
        const submission = {
          id: actor.interactionId,
          gameId: game.id,
          number: game.state.events + 1,
          seat: team.seat,
          square: team.position,
          userId: actor.userId,
          link: link ?? null,
          note: note ?? null,
          reason: null,
          messageId: null,
          formerChannelId: null,
          taskTitle: task?.title ?? null,
          pictureHashes,
        };
        const refusal = await change.act({ type: 'submitted', seat: team.seat, needs: task?.count }, { by: actor });
        if (!refusal) await queries.submissions.add(submission, files);
        return refusal;
      }),
    );
  const isLarge = bytes > LARGE_BYTES;
  const changed = await (isLarge ? runSlice(save) : save());
  if (isRefusal(changed)) return changed;
  if (isLarge)
    await runSlice(() => app.store.checkpoint()).catch((err) => app.log.warn({ err }, 'A checkpoint failed'));
  return { deadLink: isRefusal(withLinked), blockedChannelId: blocked ? reviewChannelId : undefined };
}

/** The asynchronous digest runs outside the main thread. */
const hashPicture = async ({ data }: SubmissionFile) =>
  Buffer.from(await subtle.digest('SHA-256', data as Uint8Array<ArrayBuffer>)).toString('hex', 0, 12);

async function download(
  pictures: readonly Attachment[],
  earlier: readonly SubmissionFile[],
): Promise<SubmissionFile[] | Refusal> {
  const files = [...earlier];
  // They all go on the one message that has the reviewer's buttons.
  let room = files.reduce((left, { data }) => left - data.length, MAX_MESSAGE_BYTES);
  for (const picture of pictures) {
    const [ending] = picture.name.match(PICTURE_EXTENSION) ?? [];
    if (!ending) return { refused: 'not-a-picture' };
    const data = await picture.download(Math.min(room, MAX_FILE_BYTES));
    if (isRefusal(data)) return data.refused === 'file-too-big' ? { refused: 'pictures-too-big' } : data;
    files.push({ name: `proof-${files.length + 1}${ending.toLowerCase()}`, data });
    room -= data.length;
  }
  return files;
}

export const readReviewQueue = restrictToModerators(
  async ({ store: { read } }, moderator, { event }: EventCommand = {}): Promise<ReviewQueue | Refusal> => {
    const game = requireRace(await findOpenEvent(read, moderator, { event }));
    if (isRefusal(game)) return game;
    const waiting = [];
    for (const submission of await listWaiting(read, game))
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
  expected: SubmissionOutcome['status'] = 'waiting',
): Promise<Refusal | undefined> {
  if (game.endedAt !== null) return { refused: 'event-ended', title: game.options.event.title };
  if (outcome.status !== expected) return { refused: expected === 'waiting' ? 'decided' : 'nothing-to-undo' };
  const teams = await listMembersTeams(queries, game.id, moderator);
  const own = submission.userId === moderator.userId || (teams !== 'removed' && teams.includes(submission.seat));
  return own && !game.options.event.selfReview ? { refused: 'own-team' } : undefined;
}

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
      const needs = view.task?.count;
      const given = decision.type === 'approved' ? decision.credit : undefined;
      const credit = given === 'all' ? needs : given;
      if (credit !== undefined && !(Number.isInteger(credit) && credit > 0)) return { refused: 'bad-credit' };
      act.credit = credit ?? 1;
      return change.act(
        { type: decision.type, seat: found.seat, proof: found.number, needs, credit },
        { by: moderator },
      );
    });
    return changeEventAndReport(
      app,
      moderator,
      { id: found.gameId },
      work,
      (queries) => findSubmission(queries, moderator, id),
      {
        act,
        winner: decision.type === 'approved' ? decision.winner : undefined,
      },
    );
  },
);

/** Takes back the rejection of this submission, which then waits for review again. */
export const reopenSubmission = restrictToModerators(
  async (app, moderator, id: string): Promise<SubmissionView | Refusal> => {
    const found = await app.store.read.submissions.get(id);
    if (!found) return { refused: 'stale' };
    const work = restrictToRace(async (change) => {
      const view = await findSubmission(change.queries, moderator, id);
      if (isRefusal(view)) return view;
      const refusal = await refuseToDecide(change.queries, moderator, view, 'rejected');
      return refusal ?? undoRejection(change, moderator, view.outcome.entry, '');
    });
    return changeEventAndReport(app, moderator, { id: found.gameId }, work, (queries) =>
      findSubmission(queries, moderator, id),
    );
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
        else await queries.submissions.amend(id, { formerChannelId: before === channel ? null : before });
      }
      if (channel === game.options.event.reviewChannelId) return undefined;
      await change.setOptions({ ...game.options, event: { ...game.options.event, reviewChannelId: channel } });
      return change.act({ type: 'noted', what: 'review-moved' }, { by: moderator });
    }),
  ),
);
