import type { Story } from '../../analysis/story.js';
import { Unreadable } from '../../store/errors.js';
import type { Announcement } from '../../store/model.js';
import type { Actor, App } from '../app.js';
import { type Delivered, eventBulletin, noteDelivery } from '../community/live-standings.js';
import type { Bulletin, GameView } from '../model.js';
import { hasStory, storyOf } from '../modes/turns/story.js';
import { snapshotOf, snapshotSince } from '../play/snapshot.js';
import { SECOND } from '../time.js';

export type { Announcement } from '../../store/model.js';

/**
 * Takes on what is due. Each falls due again unless it is settled in time, so another process picks up after one that
 * dies. The wait stays short, so that many attempts fit into the minutes for which Discord remembers a nonce.
 */
export async function takeDue(app: App, busy: (id: string) => boolean): Promise<Announcement[]> {
  const due = (await app.store.read.announcements.due(app.now(), 200)).filter(({ id }) => !busy(id));
  const lease = (one: Announcement) =>
    app.store.write('announcements', ({ announcements }) =>
      announcements.lease(one, app.now() + Math.min(5 * SECOND * 2 ** one.attempts, 15 * SECOND)),
    );
  const taken = await Promise.all(due.map(lease));
  return due.filter((_, index) => taken[index]);
}

/** It was delivered as `message`, or never can be. */
export const settleAnnouncement = (
  app: App,
  announcement: Announcement,
  bulletin?: Bulletin,
  message?: Delivered,
): Promise<void> =>
  app.store.write(announcement.channelId, async (queries) => {
    await queries.announcements.remove(announcement.id);
    if (bulletin) await noteDelivery(queries, announcement, bulletin, message, app.now());
  });

/** What there is to say, if still anything. */
export async function bulletinFor(app: App, announcement: Announcement): Promise<Bulletin | undefined> {
  try {
    return await compose(app, announcement);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    app.log.error({ err: error }, 'An announcement was dropped');
    return undefined;
  }
}

async function compose(app: App, { gameId, news, channelId, attempts }: Announcement): Promise<Bulletin | undefined> {
  const { read } = app.store;
  const game = await read.games.byId(gameId);
  if (!game || game.state.ending === 'gone') return undefined;
  switch (news.kind) {
    case 'result':
      // A second attempt races the nonce of the first, so it waits for no story.
      return {
        kind: 'result',
        ...(await snapshotOf(read, game)),
        story: attempts > 0 ? undefined : await storyIfTime(app, game),
      };
    case 'board':
      return { kind: 'board', why: news.why, ...(await snapshotSince(read, game, news.since)) };
    case 'turn': {
      const { turn, rolls, phase } = game.state;
      const userId = game.holders.get(news.seat)?.userId;
      const waiting = phase === 'playing' && turn === news.seat && rolls === news.rolls;
      return userId && waiting && (await read.members.wantsPings(userId)) ? { kind: 'turn', game, userId } : undefined;
    }
    default:
      return eventBulletin(app, game, news, channelId);
  }
}

/** An interaction's reply was lost. If it changed a game, the channel is owed the board; nothing is rolled again. */
export async function repairReply(
  app: App,
  { interactionId, channelId, canPost, canAttach, token }: Actor,
): Promise<void> {
  const caused = await app.store.read.log.causedBy(interactionId);
  if (!caused) return;
  const news = { kind: 'board', why: 'repair', since: caused.number - 1 } as const;
  const times = { createdAt: app.now(), dueAt: app.now(), attempts: 0 };
  await app.store.write(channelId, ({ announcements }) =>
    announcements.add({
      id: `repair:${interactionId}`,
      gameId: caused.gameId,
      channelId,
      news,
      token,
      canPost,
      canAttach,
      ...times,
    }),
  );
  app.announced();
}

/** A story costs as much as a hundred rolls. When wins come too thick for that, each comes with a Story button instead. */
async function storyIfTime(app: App, game: GameView): Promise<Story | undefined> {
  if (game.state.winner === null || !hasStory(game) || winsComeThick(app)) return undefined;
  return storyOf(app, game).catch((error) => void app.log.error({ err: error }, 'A story could not be told'));
}

/** More than ten in ten seconds. */
function winsComeThick({ lastWins, now }: App): boolean {
  return lastWins.push(now()) > 10 && now() - (lastWins.shift() as number) < 10 * SECOND;
}
