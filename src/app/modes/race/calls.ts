import { completesTask } from '../../../engine/events.js';
import type { CallTopic } from '../../../store/model/announcement.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Announcement } from '../../announcements/model.js';
import type { GameChange } from '../../change/game-change.js';
import { callable, callOwed, makesCall } from '../../community/calls.js';
import type { EventCall } from '../../community/panel-model.js';
import { viewOf } from '../../play/view.js';
import { HOUR } from '../../time.js';
import type { SubmissionView, TeamNotice } from './model.js';
import { waitingIn } from './outcomes.js';
import { movesOfReviewSince } from './submissions.js';

// Pinging reviewers about proof, and teams about decisions.

const PATIENCE = 6 * HOUR;

/** On a full hour, so that a long queue makes one call in an hour at most. */
const reminderTime = (sentAt: number) => Math.ceil((sentAt + PATIENCE) / HOUR) * HOUR;

const reviewersOf = (game: StoredGame<'race'>, call: 'proof' | 'waiting') =>
  makesCall(game, call) ? callable(game, game.options.event.reviewerRoleId) : [];

/** When each proof that waits was sent, oldest first. */
export async function waitingSince(queries: Queries, game: StoredGame): Promise<number[]> {
  const times = [];
  for (const { number } of await waitingIn(queries, game))
    times.push(...(await queries.log.range(game.id, number - 1, number)).map(({ at }) => at));
  return times;
}

function oweReminder({ game, cause, owed }: GameChange<'race'>, sentAt: number): void {
  const time = reminderTime(sentAt);
  if (time > cause.now && reviewersOf(game, 'waiting').length > 0)
    owed.push(callOwed(game.id, game.options.event.reviewChannelId, { kind: 'call', call: 'waiting', time }, time));
}

export async function oweReminders(change: GameChange<'race'>): Promise<void> {
  for (const sentAt of await waitingSince(change.queries, change.game)) oweReminder(change, sentAt);
}

export async function callReviewers(change: GameChange<'race'>): Promise<void> {
  if (change.has('submitted')) oweReminder(change, change.cause.now);
  if (change.events.some((event) => event.type === 'noted' && event.what === 'review-moved'))
    await oweReminders(change);
}

export async function composeReviewersCall(
  queries: Queries,
  game: StoredGame<'race'>,
  { time }: CallTopic,
  channelId: string,
): Promise<EventCall | undefined> {
  const roleIds = reviewersOf(game, 'waiting');
  if (roleIds.length === 0 || channelId !== game.options.event.reviewChannelId) return undefined;
  const times = await waitingSince(queries, game);
  const [oldest] = times;
  if (oldest === undefined || !times.some((sentAt) => reminderTime(sentAt) === time)) return undefined;
  return {
    kind: 'call',
    call: 'waiting',
    game: viewOf(game),
    time: oldest,
    roleIds,
    userIds: [],
    waiting: times.length,
  };
}

/** The roles that a message about proof is to ping. */
export async function rolesCalledBy(
  queries: Queries,
  game: StoredGame<'race'>,
  announcement: Announcement,
): Promise<string[]> {
  if (announcement.kind === 'decision') {
    if (!makesCall(game, 'decision') || !concernsWholeTeam(announcement)) return [];
    const teams = await queries.races.teams(game.id);
    return callable(game, teams.find(({ seat }) => seat === announcement.team.seat)?.roleId);
  }
  if (announcement.kind !== 'submission' || announcement.replaces !== undefined) return [];
  const reviewers = reviewersOf(game, 'proof');
  return reviewers.length > 0 && (await isNew(queries, game, announcement)) ? reviewers : [];
}

const concernsWholeTeam = ({ outcome: { status, entry } }: TeamNotice): boolean =>
  status === 'rejected' || (entry.event.type === 'approved' && completesTask(entry.event));

/** Proof that follows the review to another channel is not. */
const isNew = async (queries: Queries, game: StoredGame, { outcome, submission }: SubmissionView) =>
  outcome.status === 'waiting' && (await movesOfReviewSince(queries, game, submission)) === 0;
