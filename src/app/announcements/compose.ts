import type { Story } from '../../analysis/story.js';
import { getSeal } from '../../records/record.js';
import { Unreadable } from '../../store/errors.js';
import type { PendingAnnouncement, PostedBoard } from '../../store/model/announcement.js';
import type { LogEntry, StoredGame } from '../../store/model/game.js';
import { TAIL } from '../../store/queries/log.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import { composeDailyPost } from '../daily/post.js';
import { getMode } from '../modes.js';
import type { FormerBoard } from '../play/model.js';
import { readCredits, readEntriesSince, takeSnapshot } from '../play/snapshot.js';
import { toGameView, toLogExcerpt } from '../play/view.js';
import { isBusy } from '../refusal.js';
import { SECOND } from '../time.js';
import { findUserToPing } from '../turns/clock.js';

import type { Announcement } from './model.js';

// Gathers the data for an announcement when it is about to be sent, so that it reflects the game as it is then.

/** Returns undefined if the announcement has become obsolete. */
export async function composeAnnouncement(app: App, pending: PendingAnnouncement): Promise<Announcement | undefined> {
  try {
    return await compose(app, pending);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    app.log.error({ err: error }, 'An announcement was dropped');
    return undefined;
  }
}

async function compose(app: App, pending: PendingAnnouncement): Promise<Announcement | undefined> {
  const { read } = app.store;
  const { gameId, topic } = pending;
  if (topic.kind === 'daily') return composeDailyPost(app, pending, topic.day);
  const game = gameId === null ? undefined : await read.games.get(gameId);
  if (!game || (game.state.ending === 'gone' && pending.channelId === game.channelId)) return undefined;
  const announcement = await composeForGame(app, game, pending);
  return announcement && { ...announcement, locale: game.locale ?? undefined };
}

async function composeForGame(
  app: App,
  game: StoredGame,
  pending: PendingAnnouncement,
): Promise<Announcement | undefined> {
  const { read } = app.store;
  const { topic, attempts } = pending;
  const now = app.now();
  if (topic.kind === 'former-board') {
    const former = await composeFormerBoard(read, game, topic.board, topic.upTo);
    // A board that was only reposted further down is deleted, since it would repeat the new one.
    const removes = !former.wasLobby && !(topic.overtaken && former.excerpt.entries.length > 0);
    return { kind: topic.kind, onlyEdits: true, removes, ...former };
  }
  if (topic.kind === 'turn') {
    const userId = await findUserToPing(read, game, topic);
    return userId ? { kind: 'turn', userId, ...(await takeSnapshot(read, game, { now })) } : undefined;
  }
  if (topic.kind === 'board' && topic.why === 'refresh')
    return { kind: 'board', why: topic.why, onlyEdits: true, ...(await takeSnapshot(read, game, { now })) };
  if (topic.kind === 'board') {
    // A reply to an interaction may have shown these events meanwhile.
    if (((await read.liveBoards.get(game.id))?.events ?? -1) >= game.state.events) return undefined;
    // Delivering a parked board restarts the turn clock, so it must show the new deadline.
    if (pending.refusedAt !== null && !game.canPost && game.dueAt !== null)
      game.dueAt = Math.max(game.dueAt, now + game.options.clock);
    const fresh = await readEntriesSince(read, game, topic.since);
    return { kind: 'board', why: topic.why, ...(await takeSnapshot(read, game, { now, fresh })) };
  }
  if (topic.kind === 'blocked') return composeBlocked(read, game, topic.channelId);

  if (topic.kind !== 'result') return getMode(game).compose?.(app, game, pending);
  const snapshot = await takeSnapshot(read, game, { now });
  // A retry must arrive while Discord still remembers the first attempt's nonce, so it does not wait for the story.
  return {
    kind: 'result',
    ...snapshot,
    story: attempts > 0 ? undefined : await tryStory(app, game),
    credits: await readCredits(app, game, snapshot.players),
  };
}

/** A story costs as much as a hundred rolls. During a burst of wins, the result gets a Story button instead. */
async function tryStory(app: App, game: StoredGame): Promise<Story | undefined> {
  const { tellStory: story } = getMode(game);
  if (game.state.winner === null || !story || isBurstOfWins(app)) return undefined;
  return story(app, game).catch((error) => {
    if (!isBusy(error)) app.log.error({ err: error }, 'A story could not be told');
    return undefined;
  });
}

/** Records this win, and returns whether there were more than ten in ten seconds. */
function isBurstOfWins({ lastWins, now }: App): boolean {
  return lastWins.push(now()) > 10 && now() - (lastWins.shift() as number) < 10 * SECOND;
}

/** A lobby message is never edited into the board, because it is the public copy of the seal. */
export const isLobbyMessage = (events: number, began: number | null) => began !== null && events <= began;

export async function composeFormerBoard(
  queries: Queries,
  game: StoredGame,
  board: PostedBoard,
  upTo: number,
): Promise<FormerBoard> {
  const entries = await queries.log.listRange(game.id, Math.max(upTo - TAIL, game.state.began ?? upTo), upTo);
  return {
    game: toGameView(game),
    seal: getSeal(game, game.secret),
    // A lobby that was replaced by a later lobby message need not be kept.
    wasLobby: isLobbyMessage(board.events, game.state.began) && upTo >= (game.state.began ?? 0),
    excerpt: await toLogExcerpt(queries, game, entries),
  };
}

const MODERATOR_EVENTS = ['started', 'noted', 'paused', 'resumed', 'corrected', 'approved', 'rejected'];

/** A member joining or leaving a team is also `noted`, but with themselves as the subject. */
const isModeratorAct = ({ event, actorId, subjectId }: LogEntry) =>
  MODERATOR_EVENTS.includes(event.type) && actorId !== null && actorId !== subjectId;

/** An event has no host, so the notice goes to the moderator who last acted on it. */
async function composeBlocked(
  { announcements, log }: Queries,
  game: StoredGame,
  channelId: string,
): Promise<Announcement | undefined> {
  if (!(await announcements.wasRefusedIn(channelId))) return undefined;
  const last = (await log.listAll(game)).findLast(isModeratorAct);
  return { kind: 'blocked', game: toGameView(game), channelId, moderatorId: last?.actorId ?? null };
}
