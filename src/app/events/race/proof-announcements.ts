import { completesTask, getEventSeat } from '../../../engine/events.js';
import type { CallTopic, Topic } from '../../../store/model/announcement.js';
import { CALLS, isKind, type LogEntry, type StoredGame } from '../../../store/model/game.js';
import type { Submission, Team } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import { createPending } from '../../announcements/enqueue.js';
import type { Announcement, Delivered } from '../../announcements/model.js';
import type { GameChange } from '../../play/change.js';
import { toGameView } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { HOUR } from '../../time.js';
import { createCall, isCallEnabled, toPingableRoles } from '../calls.js';
import { getReadyTime, readOpenChoice } from '../mode.js';
import type { EventCall } from '../model.js';
import { tell } from '../notices.js';
import { loadAssignedTask, loadProofTask } from './assignments.js';
import { readRollsAfter } from './automation.js';
import type { SubmissionView, TeamNotice } from './model.js';
import { groupMembers } from './notices.js';
import { computeOutcomes, listWaiting, loadOutcome } from './outcomes.js';

// Tells reviewers and teams about submissions: the message in the review channel, the team's notice, and pings.

export async function loadSubmissionView(
  queries: Queries,
  game: StoredGame<'race'>,
  submission: Submission,
  withFiles: boolean,
): Promise<SubmissionView> {
  const { seats, races, submissions } = queries;
  const team = await seats.get(game, submission.seat);
  const earlier = await submissions.findSamePicture(submission);
  const isCurrent = team.position === submission.square && team.since < submission.number && submission.taskId === 0;
  const revisions = isCurrent ? await races.listRevisions(game.id, `task:${submission.square}`) : [];
  return {
    game: toGameView(game),
    submission,
    senderName: await loadSenderName(queries, submission),
    outcome: await loadOutcome(queries, game, submission),
    team,
    task: await loadProofTask(queries, game, submission),
    titleOnArrival: revisions.find(({ until }) => until >= team.since)?.text ?? undefined,
    samePicture: earlier && { square: earlier.square, team: await seats.get(game, earlier.seat) },
    files: withFiles ? await submissions.listFiles(submission.id) : undefined,
  };
}

export async function loadSenderName({ log }: Queries, { gameId, number }: Submission): Promise<string | null> {
  const [entry] = await log.listRange(gameId, number - 1, number);
  return entry?.actorName ?? null;
}

async function countReviewMoves({ log }: Queries, game: StoredGame, { number }: Submission): Promise<number> {
  const notes = await log.listGeneral(game, number);
  return notes.filter(({ event }) => event.type === 'noted' && event.what === 'review-moved').length;
}

/**
 * The channel that has the submission's message, or will get it. On trust that is the race's own, unless tasks are
 * hidden. A race with hidden tasks and no review channel posts it nowhere.
 */
export function getReviewChannel(
  { options, channelId }: Pick<StoredGame<'race'>, 'options' | 'channelId'>,
  { formerChannelId }: Submission,
): string | undefined {
  const { trust, hidden, reviewChannelId } = options.event;
  return formerChannelId ?? (trust && !hidden ? channelId : reviewChannelId);
}

const toProofTopic = ({ id, messageId }: Submission): Topic => ({
  kind: messageId ? 'proof-edit' : 'proof',
  proofId: id,
});

/** Posts a waiting submission in the review channel, and takes down its message in any other. */
export async function postForReview(
  change: GameChange<'race'>,
  submission: Submission,
  channelId: string,
): Promise<void> {
  const { id, messageId } = submission;
  const before = getReviewChannel(change.game, submission);
  const stays = before === channelId;
  await change.queries.submissions.amend(id, { formerChannelId: null, messageId: stays ? messageId : null });
  if (messageId && !stays) change.announce({ kind: 'review-moved', messageId }, before);
  change.announce({ kind: 'proof', proofId: id }, channelId);
}

/** Tells the reviewers and the team about every submission whose status a change altered. */
export async function announceSubmissions(change: GameChange<'race'>, teams: readonly Team[]): Promise<void> {
  const { queries, game, entries, since } = change;
  // A roll changes no submission, unless it ends the race or is the automatic roll after an approval.
  if (change.has('rolled') && !change.has('ended', 'approved')) return;
  if (!change.has('submitted', 'approved', 'rejected', 'waived', 'drew', 'corrected', 'left', 'ended')) return;
  const [earlier, submissions] = await loadAffected(change);
  const outcomes = computeOutcomes([...earlier, ...entries]);
  const leftOver = [];
  for (const submission of submissions) {
    const { id: proofId, number, seat } = submission;
    const { status, entry } = outcomes.get(number) ?? {};
    if (status === 'withdrawn' && change.has('ended')) await queries.submissions.dropFiles(proofId);
    if (!entry || entry.number <= since) continue;
    const approved = Number(status === 'approved');
    if (approved !== submission.approved) await queries.submissions.amend(proofId, { approved });
    // A reopened proof stays in its message, which may have the only copy of its pictures.
    const isReopened = entry.event.type === 'corrected' && entry.event.what === 'reopen';
    const { reviewChannelId } = game.options.event;
    const postedIn = getReviewChannel(game, submission);
    if (status === 'waiting' && !isReopened && reviewChannelId)
      await postForReview(change, submission, reviewChannelId);
    else if (postedIn) change.announce(toProofTopic(submission), postedIn);
    // Many can be left over at once, so they share a notice. The sender of new proof gets a reply instead.
    const isUnneeded = status === 'withdrawn' && ['approved', 'rejected', 'waived', 'drew'].includes(entry.event.type);
    if (isUnneeded || status === 'unreviewed')
      leftOver.push({ kind: isUnneeded ? 'unneeded' : 'unreviewed', seat, userId: submission.userId } as const);
    else if (isNewsToTeam(game, status, entry, postedIn === (teams[seat]?.channelId ?? game.channelId)))
      change.announce({ kind: 'decision', proofId, status }, teams[seat]?.channelId ?? undefined);
  }
  change.notices.push(...groupMembers(leftOver));
}

/** `isInView` is whether the team sees the proof's own message. */
function isNewsToTeam(
  { options }: StoredGame<'race'>,
  status: string | undefined,
  { event }: LogEntry,
  isInView: boolean,
): boolean {
  const { trust, autoRoll } = options.event;
  // The log's line for an undo is posted to the team, and one notice speaks for all the proof that a rejection makes void.
  if (status === 'undone') return false;
  if (!trust) return event.type !== 'submitted';
  if (event.type === 'approved') return autoRoll === true || !isInView;
  return status === 'rejected';
}

/** Tells the reviewers of edited tasks that someone is working on, and updates the proof that waits for those. */
export async function tellReviewersOfEdits(change: GameChange<'race'>): Promise<void> {
  const { queries, game } = change;
  const edits = change.notices.filter(({ kind }) => kind === 'task');
  const { reviewChannelId, trust } = game.options.event;
  if (edits.length === 0 || trust || !reviewChannelId) return;
  tell(change, reviewChannelId, [], edits);
  for (const submission of await listWaiting(queries, game))
    if (edits.some(({ seat }) => seat === submission.seat))
      change.announce(toProofTopic(submission), getReviewChannel(game, submission));
}

/** Loads the log and the submissions that a change can affect. Nearly always those are one seat's. */
async function loadAffected(change: GameChange<'race'>): Promise<[readonly LogEntry[], Submission[]]> {
  const { queries, game, events } = change;
  const [seat, ...others] = new Set(events.flatMap((event) => getEventSeat(event) ?? []));
  if (seat === undefined || others.length > 0 || change.has('ended'))
    return [await queries.log.listAll(game), await queries.submissions.listForGame(game.id)];
  // New proof cannot affect earlier proof.
  const earlier = events.every(({ type }) => type === 'submitted') ? [] : await queries.log.listForSeat(game, seat);
  return [earlier, await queries.submissions.listForSeats(game.id, [seat])];
}

/** Returns undefined if the status has changed again, or the review has moved. */
export async function composeSubmission(
  queries: Queries,
  game: StoredGame<'race'>,
  { kind, proofId, status }: Extract<Topic, { proofId: string }>,
  channelId: string,
  now: number,
): Promise<Announcement | undefined> {
  const submission = await queries.submissions.get(proofId);
  if (!submission) return undefined;
  const view = await loadSubmissionView(queries, game, submission, kind !== 'decision');
  if (kind === 'decision') {
    const current = status === undefined || status === view.outcome.status;
    const inTeamChannel = channelId !== game.channelId;
    if (!current) return undefined;
    const rolls = await readRollsAfter(queries, game, view.outcome.entry);
    const shown = rolls && view.team.task === 'open' && (inTeamChannel || !game.options.event.hidden);
    const nextTask = shown ? await loadAssignedTask(queries, game, view.team) : undefined;
    const choice = await readOpenChoice(queries, game, view.team);
    return { kind, inTeamChannel, readyAt: getReadyTime(game, view.team, now), rolls, nextTask, choice, ...view };
  }
  if (channelId !== getReviewChannel(game, submission)) return undefined;
  const replaces = submission.messageId ?? undefined;
  // If the review moves back, a new message is needed, since the one that was taken down has lost its pictures.
  const moves = await countReviewMoves(queries, game, submission);
  // A picture that was sent before is for moderators to judge.
  const samePicture = channelId === game.channelId ? undefined : view.samePicture;
  return {
    kind: 'submission',
    replaces,
    identity: `${proofId}:${channelId}:${replaces}:${moves}`,
    ...view,
    samePicture,
  };
}

/**
 * Stores the submission's message id. Its files are deleted once the review channel has them and it can no longer be
 * reviewed.
 */
export async function recordSubmissionMessage(
  queries: Queries,
  { game: shown, submission, outcome, files = [] }: SubmissionView,
  message: Delivered | undefined,
  now: number,
): Promise<void> {
  const { games, submissions } = queries;
  const [game, stored] = [await games.get(shown.id), await submissions.get(submission.id)];
  if (
    !message ||
    !game ||
    !stored ||
    !isKind(game, 'race') ||
    getReviewChannel(game, stored) !== getReviewChannel(shown, submission)
  )
    return;
  await submissions.amend(submission.id, { messageId: message.id });
  if (message.isReduced && stored.messageId === null && outcome.status === 'waiting')
    await tellOfRefusedPart(queries, game, stored, now);
  const mayBeReviewed = outcome.status === 'waiting' || (outcome.status === 'withdrawn' && game.endedAt === null);
  if (!mayBeReviewed && message.attachments.length >= files.length) await submissions.dropFiles(submission.id);
}

/** The sender was told that the reviewers have their proof, and must learn that Discord kept a part of it back. */
async function tellOfRefusedPart(
  { races, announcements }: Queries,
  game: StoredGame,
  { id, seat, userId }: Submission,
  now: number,
): Promise<void> {
  const team = (await races.listTeams(game.id)).find((one) => one.seat === seat);
  const userIds = userId ? [userId] : [];
  const topic = { kind: 'change', numbers: [], notices: [{ kind: 'filtered', seat, userIds }], userIds } as const;
  await announcements.add(
    createPending(now, { id: `filtered:${id}`, gameId: game.id, channelId: team?.channelId ?? game.channelId, topic }),
  );
}

const REMIND_AFTER = 6 * HOUR;

/** Rounded up to a full hour, so that a long queue causes at most one ping an hour. */
const getReminderTime = (sentAt: number) => Math.ceil((sentAt + REMIND_AFTER) / HOUR) * HOUR;

const listReviewerRoles = (game: StoredGame<'race'>, call: 'proof' | 'waiting') =>
  isCallEnabled(game, call) ? toPingableRoles(game, game.options.event.reviewerRoleId) : [];

/** When each waiting proof was sent, oldest first. */
export async function listWaitingTimes(queries: Queries, game: StoredGame): Promise<number[]> {
  const times = [];
  for (const { number } of await listWaiting(queries, game))
    times.push(...(await queries.log.listRange(game.id, number - 1, number)).map(({ at }) => at));
  return times;
}

function enqueueReminder({ game, cause, pending }: GameChange<'race'>, sentAt: number): void {
  const time = getReminderTime(sentAt);
  const { reviewChannelId, trust } = game.options.event;
  if (time > cause.now && reviewChannelId && !trust && listReviewerRoles(game, 'waiting').length > 0)
    pending.push(createCall(game.id, reviewChannelId, { kind: 'call', call: 'waiting', time }, time));
}

export async function enqueueReminders(change: GameChange<'race'>): Promise<void> {
  for (const sentAt of await listWaitingTimes(change.queries, change.game)) enqueueReminder(change, sentAt);
}

export async function callReviewers(change: GameChange<'race'>): Promise<void> {
  if (change.has('submitted')) enqueueReminder(change, change.cause.now);
  if (change.events.some((event) => event.type === 'noted' && event.what === 'review-moved'))
    await enqueueReminders(change);
}

export async function composeReviewersCall(
  queries: Queries,
  game: StoredGame<'race'>,
  { time }: CallTopic,
  channelId: string,
): Promise<EventCall | undefined> {
  const roleIds = listReviewerRoles(game, 'waiting');
  if (roleIds.length === 0 || channelId !== game.options.event.reviewChannelId) return undefined;
  const times = await listWaitingTimes(queries, game);
  const [oldest] = times;
  if (oldest === undefined || !times.some((sentAt) => getReminderTime(sentAt) === time)) return undefined;
  return {
    kind: 'call',
    call: 'waiting',
    game: toGameView(game),
    time: oldest,
    roleIds,
    userIds: [],
    waiting: times.length,
  };
}

/** The roles that an announcement about proof should ping. */
export async function listRolesToPing(
  queries: Queries,
  game: StoredGame<'race'>,
  announcement: Announcement,
): Promise<string[]> {
  if (announcement.kind === 'decision') {
    if (!isCallEnabled(game, 'decision') || !concernsWholeTeam(announcement)) return [];
    const teams = await queries.races.listTeams(game.id);
    return toPingableRoles(game, teams.find(({ seat }) => seat === announcement.team.seat)?.roleId);
  }
  if (announcement.kind !== 'submission' || announcement.replaces !== undefined) return [];
  const reviewers = listReviewerRoles(game, 'proof');
  return reviewers.length > 0 && (await isNew(queries, game, announcement)) ? reviewers : [];
}

const concernsWholeTeam = ({ outcome: { status, entry } }: TeamNotice): boolean =>
  status === 'rejected' || (entry.event.type === 'approved' && completesTask(entry.event));

/** Proof that is reposted after the review moved does not count as new. */
const isNew = async (queries: Queries, game: StoredGame, { outcome, submission }: SubmissionView) =>
  outcome.status === 'waiting' && (await countReviewMoves(queries, game, submission)) === 0;

/** Sets the reviewers' role, and turns on the two calls that ping it. */
export async function setReviewerRole(change: GameChange<'race'>, roleId: string): Promise<Refusal | undefined> {
  if (toPingableRoles(change.game, roleId).length === 0) return { refused: 'everyone-not-called' };
  const { options } = change.game;
  const calls = CALLS.filter((call) => call === 'proof' || call === 'waiting' || options.event.calls?.includes(call));
  await change.setOptions({ ...options, event: { ...options.event, calls, reviewerRoleId: roleId } });
  await enqueueReminders(change);
  return undefined;
}
