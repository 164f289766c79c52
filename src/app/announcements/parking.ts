import type { OwedAnnouncement } from '../../store/model/announcement.js';
import type { LogEntry, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { viewOf } from '../play/view.js';
import type { Announcement } from './model.js';
import { owedNow } from './owed.js';

// What a channel refuses is parked until there is a reason to try again. Discord bans a bot for too many refused requests.

/** Whether a request would be in vain. An interaction's token works even where the bot may not post. */
export const isBlocked = async (app: App, { token, channelId }: OwedAnnouncement): Promise<boolean> =>
  token === null && app.store.read.announcements.isParkedIn(channelId);

/** The game's own channel is told once about any other. If it is the one that refuses, the game's clock stops. */
export async function park(app: App, { id, gameId, channelId }: OwedAnnouncement): Promise<void> {
  await app.store.write(channelId, async ({ announcements, deadlines, games }) => {
    const known = await announcements.wasRefusedIn(channelId);
    await announcements.park(id, app.now());
    if (gameId === null) return;
    const game = await games.byId(gameId);
    if (game?.channelId === channelId) await deadlines.suspend(gameId);
    else if (game && !known) {
      const ways = { channelId: game.channelId, token: null, canPost: true, canAttach: true };
      const topic = { kind: 'blocked', channelId } as const;
      await announcements.add(owedNow(app.now(), { id: `blocked:${channelId}`, gameId, topic, ...ways }));
    }
  });
  app.announced();
}

const MODERATING = ['started', 'noted', 'paused', 'resumed', 'corrected', 'approved', 'rejected'];

/** Joining or leaving a team is noted too, as an act of a member upon themselves. */
const isModerating = ({ event, actorId, subjectId }: LogEntry) =>
  MODERATING.includes(event.type) && actorId !== null && actorId !== subjectId;

/** An event has no host, so the moderator who last looked after it is told. */
export async function composeBlocked(
  { announcements, log }: Queries,
  game: StoredGame,
  channelId: string,
): Promise<Announcement | undefined> {
  if (!(await announcements.wasRefusedIn(channelId))) return undefined;
  const last = (await log.all(game)).findLast(isModerating);
  return { kind: 'blocked', game: viewOf(game), channelId, moderatorId: last?.actorId ?? null };
}

async function retry(app: App, channelIds: readonly string[]): Promise<void> {
  if (channelIds.length === 0) return;
  await app.store.write('announcements', ({ announcements }) => announcements.unpark(channelIds, app.now()));
  app.announced();
}

/** Something changed that may let the bot post in any of a server's channels. */
export const retryInServer = async (app: App, guildId: string): Promise<void> =>
  retry(app, await app.store.read.announcements.channelsWithParked(guildId));

export async function retryInChannel(app: App, channelId: string): Promise<void> {
  if (await app.store.read.announcements.isParkedIn(channelId)) await retry(app, [channelId]);
}

/** Whether messages wait for this channel, and still cannot be posted. */
export const waitsForPermission = async (app: App, { canPost, channelId }: Actor): Promise<boolean> =>
  !canPost && app.store.read.announcements.isParkedIn(channelId);
