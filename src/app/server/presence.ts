import type { App } from '../app.js';
import type { GameChange } from '../change/game-change.js';
import { unprompted } from '../change/run.js';
import { modeOf } from '../modes/index.js';
import { refreshCountdowns } from '../play/live-board.js';

// What becomes of games and data when the bot comes to a server, or a server, channel or role goes away.

const endAsGone = (change: GameChange) => change.act({ type: 'end', how: 'gone' });

export async function channelGone(app: App, channelId: string): Promise<void> {
  await Promise.all([leaveGameIn(app, channelId), unlistChannel(app, channelId)]);
}

async function leaveGameIn(app: App, channelId: string): Promise<void> {
  const id = await app.store.read.games.openIn(channelId);
  if (id === undefined) return;
  await unprompted(app, id, channelId, async (change) =>
    channelId === change.game.channelId ? endAsGone(change) : modeOf(change.game).onChannelGone?.(change, channelId),
  );
}

async function unlistChannel(app: App, channelId: string): Promise<void> {
  for (const guildId of await app.store.read.servers.naming(channelId)) {
    await app.store.write(guildId, async ({ servers }) => {
      const settings = await servers.settings(guildId);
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

export const roleGone = (app: App, guildId: string, roleId: string): Promise<void> =>
  app.store.write(guildId, async ({ servers }) => {
    const settings = await servers.settings(guildId);
    const [moderated, started] = [settings.moderatorRole === roleId, settings.starterRoles?.includes(roleId)];
    if (!moderated && !started) return;
    const starterRoles = settings.starterRoles?.filter((id) => id !== roleId) ?? [];
    await servers.saveSettings(guildId, {
      ...settings,
      ...(moderated && { moderatorRole: undefined }),
      ...(started && { starterRoles, starterRolesDeleted: starterRoles.length === 0 }),
    });
  });

/** The bot can reach these servers. After an outage, their games get back the time that it took. */
export const serversPresent = (app: App, ids: readonly string[]): Promise<void> =>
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

export const serverUnavailable = (app: App, guildId: string): Promise<void> =>
  app.store.write('servers', ({ servers }) => servers.beginOutage(guildId, app.now()));

/** Its open games end. Its boards, settings and history wait 30 days in case the bot is invited back. */
export async function serverRemoved(app: App, guildId: string): Promise<void> {
  await app.store.write('servers', ({ servers }) => servers.markRemoved(guildId, app.now()));
  await endGamesIn(app, guildId);
}

async function endGamesIn(app: App, guildId: string): Promise<void> {
  for (const { id, channelId } of await app.store.read.servers.openGames(guildId))
    await unprompted(app, id, channelId, endAsGone);
}

/**
 * Takes a shard's full list of servers. One that had the bot and is missing removed it while it was down.
 * Each change of presence is one write, queued at once, so that they take effect in the order in which Discord told them.
 */
export async function reconcileServers(
  app: App,
  ids: readonly string[],
  belongs: (guildId: string) => boolean,
): Promise<void> {
  const listed = new Set(ids);
  const removed = await app.store.write('servers', async ({ servers }) => {
    await servers.markPresent(ids);
    const missing = (await servers.present()).filter((id) => belongs(id) && !listed.has(id));
    for (const id of missing) await servers.markRemoved(id, app.now());
    return missing;
  });
  for (const id of removed) await endGamesIn(app, id);
}
