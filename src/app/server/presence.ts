import { refreshCountdowns } from '../announcements/enqueue.js';
import type { App } from '../app.js';
import { getMode } from '../modes.js';
import type { GameChange } from '../play/change.js';
import { changeInBackground } from '../play/transaction.js';

// Updates games and settings when the bot joins or leaves a server, or a channel or role is deleted.

const endAsGone = (change: GameChange) => change.act({ type: 'end', how: 'gone' });

/** The channels and roles that a server's settings and open games depend on. */
export async function listIdsInUse({ store }: App, guildId: string) {
  const {
    moderatorRole,
    starterRoles = [],
    dailyChannel,
    channels = [],
  } = await store.read.servers.getSettings(guildId);
  const occupied = await store.read.servers.listOccupiedChannels(guildId);
  return {
    roleIds: starterRoles.concat(moderatorRole ?? []),
    channelIds: new Set(occupied.concat(channels, dailyChannel ?? [])),
  };
}

export async function handleChannelDeleted(app: App, channelId: string): Promise<void> {
  await Promise.all([detachGame(app, channelId), unlistChannel(app, channelId)]);
}

async function detachGame(app: App, channelId: string): Promise<void> {
  const id = await app.store.read.games.findOpenId(channelId);
  if (id === undefined) return;
  await changeInBackground(app, id, channelId, async (change) =>
    channelId === change.game.channelId ? endAsGone(change) : getMode(change.game).onChannelGone?.(change, channelId),
  );
}

async function unlistChannel(app: App, channelId: string): Promise<void> {
  for (const guildId of await app.store.read.servers.listMentioning(channelId)) {
    await app.store.write(guildId, async ({ servers }) => {
      const settings = await servers.getSettings(guildId);
      const [posted, listed] = [settings.dailyChannel === channelId, settings.channels?.includes(channelId)];
      if (!posted && !listed) return;
      const channels = settings.channels?.filter((id) => id !== channelId) ?? [];
      await servers.saveSettings(guildId, {
        ...settings,
        ...(posted && { dailyChannel: undefined }),
        ...(listed && { channels, channelsDeleted: channels.length === 0 }),
      });
    });
  }
}

export const handleRoleDeleted = (app: App, guildId: string, roleId: string): Promise<void> =>
  app.store.write(guildId, async ({ servers }) => {
    const settings = await servers.getSettings(guildId);
    const [moderated, started] = [settings.moderatorRole === roleId, settings.starterRoles?.includes(roleId)];
    if (!moderated && !started) return;
    const starterRoles = settings.starterRoles?.filter((id) => id !== roleId) ?? [];
    await servers.saveSettings(guildId, {
      ...settings,
      ...(moderated && { moderatorRole: undefined }),
      ...(started && { starterRoles, starterRolesDeleted: starterRoles.length === 0 }),
    });
  });

/** Marks servers as reachable. After an outage, their games get the lost time back. */
export const handleServersAvailable = (app: App, ids: readonly string[]): Promise<void> =>
  app.store.write('servers', async (queries) => {
    const { servers, deadlines } = queries;
    await servers.markPresent(ids);
    for (const id of ids) {
      const downSince = await servers.endOutage(id);
      if (downSince === undefined) continue;
      await deadlines.postpone(app.now() - downSince, id);
      await refreshCountdowns(queries, app.now(), id);
    }
  });

export const handleServerUnavailable = (app: App, guildId: string): Promise<void> =>
  app.store.write('servers', ({ servers }) => servers.beginOutage(guildId, app.now()));

/**
 * Ends the server's open games. Its boards, settings and history are kept for 30 days in case the bot is invited back.
 */
export async function handleServerRemoved(app: App, guildId: string): Promise<void> {
  await app.store.write('servers', ({ servers }) => servers.markRemoved(guildId, app.now()));
  await endGamesIn(app, guildId);
}

async function endGamesIn(app: App, guildId: string): Promise<void> {
  for (const { id, channelId } of await app.store.read.servers.listOpenGames(guildId))
    await changeInBackground(app, id, channelId, endAsGone);
}

/**
 * Compares a shard's full list of servers with the stored one: a missing server removed the bot while it was down. Each
 * change of presence is a single write, queued at once, so they apply in the order that Discord sent them.
 */
export async function reconcileServers(
  app: App,
  ids: readonly string[],
  belongs: (guildId: string) => boolean,
): Promise<void> {
  const listed = new Set(ids);
  const removed = await app.store.write('servers', async ({ servers }) => {
    await servers.markPresent(ids);
    const missing = (await servers.listPresent()).filter((id) => belongs(id) && !listed.has(id));
    for (const id of missing) await servers.markRemoved(id, app.now());
    return missing;
  });
  for (const id of removed) await endGamesIn(app, id);
}
