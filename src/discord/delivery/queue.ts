import type { Actor } from '../../app/actor.js';
import { createPending } from '../../app/announcements/enqueue.js';
import type { Announcement, Delivered } from '../../app/announcements/model.js';
import type { App } from '../../app/app.js';
import { getMode } from '../../app/modes.js';
import { skipUnreadable } from '../../store/errors.js';
import { getLeaseEnd, type PendingAnnouncement } from '../../store/model/announcement.js';
import type { Due } from '../../store/queries/announcements.js';
import { recordLiveBoard } from './live-board.js';

// The outbox's rows on their way out: leased while being sent, then removed, or parked if the channel refuses them.

/** Leases those of these announcements that are still due. One that is not settled in time falls due again. */
export async function lease(app: App, chosen: readonly Due[]): Promise<PendingAnnouncement[]> {
  const take = ({ id }: Due) =>
    app.store.write('announcements', async ({ announcements }) => {
      const pending = await announcements.getIfDue(id, app.now());
      if (!pending) return [];
      if (pending === 'damaged') {
        app.log.error({ id }, 'A damaged announcement was dropped');
        await announcements.remove(id);
        return [];
      }
      return (await announcements.lease(pending, getLeaseEnd(pending, app.now()))) ? [pending] : [];
    });
  return (await Promise.all(chosen.map(take))).flat();
}

/** Removes an announcement from the queue, because it was sent as `message` or never can be. */
export async function settleAnnouncement(
  app: App,
  pending: PendingAnnouncement,
  announcement?: Announcement,
  message?: Delivered,
): Promise<void> {
  // Cleaning up an old board twice does no harm.
  if (pending.topic.kind === 'former-board')
    return app.store.writeLater(({ announcements }) => announcements.remove(pending.id));
  await app.store.write(pending.channelId, async (queries) => {
    await queries.announcements.remove(pending.id);
    if (!announcement || !('game' in announcement)) return;
    const { game } = announcement;
    // A win is posted below the final board, which stays the live one.
    const isWin = announcement.kind === 'result' && game.state.winner !== null;
    if (message && !isWin && 'live' in announcement && announcement.live) {
      const { live } = announcement;
      const board = { messageId: message.id, events: live.events, webhook: message.webhook };
      await recordLiveBoard(queries, live, { board }, app.now());
    }
    await getMode(game).onDelivered?.(queries, announcement, message, app.now());
    // The channel has only now seen whose turn it is, so the player gets a full turn.
    if (message && pending.refusedAt !== null) await queries.deadlines.resume(game.id, app.now() + game.options.clock);
  });
}

export const postpone = (app: App, { id, channelId }: PendingAnnouncement, until: number): Promise<void> =>
  app.store.write(channelId, ({ announcements }) => announcements.postpone(id, until));

/** Called when a reply could not be sent. If its interaction changed a game, the board is announced instead. */
export async function replaceLostReply(
  app: App,
  { interactionId, channelId, canPost, canAttach, token }: Actor,
): Promise<void> {
  const caused = await app.store.read.log.findCausedBy(interactionId);
  if (!caused) return;
  // A game that was opened in a thread announces its board there anyway.
  const game = await app.store.read.games.get(caused.gameId).catch(skipUnreadable);
  if (game?.id === interactionId && game.channelId !== channelId) return;
  const topic = { kind: 'board', why: 'repair', since: caused.number - 1 } as const;
  const id = `repair:${interactionId}`;
  const pending = createPending(app.now(), { id, gameId: caused.gameId, channelId, topic, token, canPost, canAttach });
  await app.store.write(channelId, ({ announcements }) => announcements.add(pending));
  app.wakeOutbox();
}

// An announcement that a channel refuses is parked until permissions may have changed, since Discord bans a bot for too
// many refused requests.

/** Whether sending is pointless. An interaction's token works even where the bot may not post. */
export const isBlocked = async (app: App, { token, channelId }: PendingAnnouncement): Promise<boolean> =>
  token === null && app.store.read.announcements.isParkedIn(channelId);

/**
 * Parks an announcement. If the game's own channel refused it, the turn clock stops. Otherwise that channel is told,
 * once.
 */
export async function park(app: App, { id, gameId, channelId }: PendingAnnouncement): Promise<void> {
  await app.store.write(channelId, async ({ announcements, games }) => {
    const known = await announcements.wasRefusedIn(channelId);
    await announcements.park(id, app.now());
    if (gameId === null) return;
    const game = await games.get(gameId);
    if (game?.channelId === channelId) {
      // Timeouts could not be posted, so the clock is now checked only at interactions.
      if (game.kind === 'turns' && game.canPost) await games.amend(game, { canPost: false });
    } else if (game && !known) {
      const topic = { kind: 'blocked', channelId } as const;
      await announcements.add(
        createPending(app.now(), { id: `blocked:${channelId}`, gameId, topic, channelId: game.channelId }),
      );
    }
  });
  app.wakeOutbox();
}

async function retry(app: App, channelIds: readonly string[]): Promise<void> {
  if (channelIds.length === 0) return;
  await app.store.write('announcements', ({ announcements }) => announcements.unpark(channelIds, app.now()));
  app.wakeOutbox();
}

/** Retries a server's parked announcements after a change to its permissions. */
export const retryInServer = async (app: App, guildId: string): Promise<void> =>
  retry(app, await app.store.read.announcements.listParkedChannels(guildId));

export async function retryInChannel(app: App, channelId: string): Promise<void> {
  if (await app.store.read.announcements.isParkedIn(channelId)) await retry(app, [channelId]);
}

/** Whether this channel has parked announcements and the bot still may not post in it. */
export const waitsForPermission = async (app: App, { canPost, channelId }: Actor): Promise<boolean> =>
  !canPost && app.store.read.announcements.isParkedIn(channelId);
