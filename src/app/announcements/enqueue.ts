import { skipUnreadable } from '../../store/errors.js';
import type { PendingAnnouncement } from '../../store/model/announcement.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';

// Creates rows for the outbox. They are written in the same transaction as the change that they report, and
// `discord/delivery` sends them afterwards.

type Essentials = Pick<PendingAnnouncement, 'id' | 'gameId' | 'channelId' | 'topic'>;

/** An announcement that is due at `now`. By default it is sent as an ordinary channel message. */
export const createPending = (now: number, fields: Essentials & Partial<PendingAnnouncement>): PendingAnnouncement => ({
  token: null,
  canPost: true,
  canAttach: true,
  createdAt: now,
  dueAt: now,
  attempts: 0,
  refusedAt: null,
  ...fields,
});

/** Queues an edit of the live board. The id is fixed per game, so changes that come together make one edit. */
export const createRefresh = (game: StoredGame, now: number): PendingAnnouncement =>
  createPending(now, {
    id: `refresh:${game.id}`,
    gameId: game.id,
    channelId: game.channelId,
    topic: { kind: 'board', why: 'refresh', since: game.state.events },
  });

/** Refreshes the boards that show a countdown, in one server or in all, after deadlines were moved. */
export async function refreshCountdowns(queries: Queries, now: number, guildId?: string): Promise<void> {
  for (const id of await queries.liveBoards.listGameIds(guildId)) {
    const game = await queries.games.get(id).catch(skipUnreadable);
    const counts = game && (game.state.phase === 'lobby' || (game.state.phase === 'playing' && game.options.clock > 0));
    if (counts) await queries.announcements.add(createRefresh(game, now));
  }
}

/**
 * Refreshes the boards of games played since `time`, since a killed process may have stored a change without showing
 * it. Each has a write of its own, because one for all would keep conflicting with the processes that still run.
 */
export async function refreshPlayedSince({ store, now }: App, time: number): Promise<void> {
  const refresh = (id: string) =>
    store.write('refreshes', async ({ games, announcements }) => {
      const game = await games.get(id).catch(skipUnreadable);
      if (game) await announcements.add(createRefresh(game, now()));
    });
  await Promise.all((await store.read.liveBoards.listPlayedSince(time)).map(refresh));
}
