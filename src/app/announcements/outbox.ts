import type { Due } from '../../store/announcements.js';
import { skipUnreadable } from '../../store/errors.js';
import type { OwedAnnouncement } from '../../store/model/announcement.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { oweRestOfCall } from '../community/calls.js';
import { modeOf } from '../modes/index.js';
import { SECOND } from '../time.js';
import type { Announcement, Delivered } from './model.js';
import { owedNow } from './owed.js';

/**
 * Takes on some of what is due. Each falls due again unless it is settled in time, so another process picks up after one that
 * dies. The wait stays short, so that many attempts fit into the minutes for which Discord remembers a nonce.
 */
export async function takeDue(
  app: App,
  choose: (due: Due[]) => Due[],
): Promise<(OwedAnnouncement & Pick<Due, 'guildId'>)[]> {
  const take = ({ id, guildId }: Due) =>
    app.store.write('announcements', async ({ announcements }) => {
      const owed = await announcements.ifDue(id, app.now());
      if (!owed) return [];
      if (owed === 'damaged') {
        app.log.error({ id }, 'A damaged announcement was dropped');
        await announcements.remove(id);
        return [];
      }
      const wait = Math.min(5 * SECOND * 2 ** owed.attempts, 15 * SECOND);
      return (await announcements.lease(owed, app.now() + wait)) ? [{ ...owed, guildId }] : [];
    });
  return (await Promise.all(choose(await app.store.read.announcements.due(app.now())).map(take))).flat();
}

/** It was delivered as `message`, or never can be. */
export async function settleAnnouncement(
  app: App,
  owed: OwedAnnouncement,
  announcement?: Announcement,
  message?: Delivered,
): Promise<void> {
  await app.store.write(owed.channelId, async (queries) => {
    await queries.announcements.remove(owed.id);
    if (!announcement || !('game' in announcement)) return;
    const { game } = announcement;
    if (announcement.kind === 'call' && message) await oweRestOfCall(queries, announcement, app.now());
    await modeOf(game).onDelivered?.(queries, announcement, message, app.now());
    // The channel has just been shown whose turn it is, so that turn is a whole one.
    if (message && owed.refusedAt !== null) await queries.deadlines.resume(game.id, app.now() + game.options.clock);
  });
}

/** An interaction's reply was lost. If it changed a game, the channel is owed the board; nothing is rolled again. */
export async function repairReply(
  app: App,
  { interactionId, channelId, canPost, canAttach, token }: Actor,
): Promise<void> {
  const caused = await app.store.read.log.causedBy(interactionId);
  if (!caused) return;
  // A game that was opened in a thread has its board there.
  const game = await app.store.read.games.byId(caused.gameId).catch(skipUnreadable);
  if (game?.id === interactionId && game.channelId !== channelId) return;
  const topic = { kind: 'board', why: 'repair', since: caused.number - 1 } as const;
  const id = `repair:${interactionId}`;
  const owed = owedNow(app.now(), { id, gameId: caused.gameId, channelId, topic, token, canPost, canAttach });
  await app.store.write(channelId, ({ announcements }) => announcements.add(owed));
  app.announced();
}
