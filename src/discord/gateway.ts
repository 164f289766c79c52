import {
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  Routes,
} from 'discord.js';
import type { App } from '../app/app.js';
import { resumeClock } from '../app/schedule/deadlines.js';
import { getShardId } from '../app/schedule/uptime.js';
import {
  handleChannelDeleted,
  handleRoleDeleted,
  handleServerRemoved,
  handleServersAvailable,
  handleServerUnavailable,
  listIdsInUse,
  reconcileServers,
} from '../app/server/presence.js';
import { toLanguage } from '../views/catalogues.js';
import { renderInLanguage } from '../views/message.js';
import { renderWelcome } from '../views/server/notices.js';
import { classifyFailure } from './delivery/failures.js';
import { toPayload, withNonce } from './delivery/payload.js';
import { retryInChannel, retryInServer } from './delivery/queue.js';
import type { Memberships } from './memberships.js';
import { findWelcomeChannel } from './permissions.js';
import type { RestClients } from './rest.js';

// Handles gateway events about servers, channels and roles.

interface Dependencies {
  readonly app: App;
  readonly rest: RestClients;
  /** The state before the event. */
  readonly memberships: Memberships;
}

/** Returns the work that an event causes, if any. */
export function handleGatewayEvent(deps: Dependencies, { t, d }: GatewayDispatchPayload): Promise<void> | undefined {
  const { app, memberships } = deps;
  switch (t) {
    case Dispatch.Ready: {
      const [shard, count] = d.shard ?? [0, 1];
      const belongs = (guildId: string) => getShardId(guildId, count) === shard;
      return reconcileServers(
        app,
        d.guilds.map(({ id }) => id),
        belongs,
      );
    }
    case Dispatch.GuildCreate:
      return d.unavailable
        ? handleServerUnavailable(app, d.id)
        : handleServerCreate(deps, d, !memberships.isInServer(d.id));
    case Dispatch.GuildDelete:
      return d.unavailable ? handleServerUnavailable(app, d.id) : handleServerRemoved(app, d.id);
    case Dispatch.ChannelDelete:
    case Dispatch.ThreadDelete:
      return handleChannelDeleted(app, d.id);
    case Dispatch.GuildRoleDelete:
      return handleRoleDeleted(app, d.guild_id, d.role_id);
    // A channel's permissions also apply to its threads. Without a privileged intent, member updates are only about the
    // bot.
    case Dispatch.ChannelUpdate:
    case Dispatch.GuildRoleUpdate:
    case Dispatch.GuildMemberUpdate:
      return 'guild_id' in d && d.guild_id ? retryInServer(app, d.guild_id) : undefined;
    // For an existing thread, this event means that the bot was added to it.
    case Dispatch.ThreadCreate:
      return resumeClock(app, d.id).then(() => retryInChannel(app, d.id));
    case Dispatch.ThreadUpdate:
      return retryInChannel(app, d.id);
    default:
      return undefined;
  }
}

async function handleServerCreate(
  { app, rest, memberships }: Dependencies,
  server: GatewayGuildCreateDispatchData,
  isNew: boolean,
): Promise<void> {
  // Read at once, since a role or channel that comes into use later may be newer than this event.
  const [inUse] = await Promise.all([listIdsInUse(app, server.id), handleServersAvailable(app, [server.id])]);
  await retryInServer(app, server.id);
  await findDeletions(app, rest, server, inUse);
  const channelId = isNew && findWelcomeChannel(server, memberships.userId);
  if (!channelId) return;
  const welcome = renderInLanguage(toLanguage(server.preferred_locale), renderWelcome);
  await rest.bot
    .post(Routes.channelMessages(channelId), {
      body: withNonce(toPayload(welcome).body, `welcome:${server.id}:${server.joined_at}`),
    })
    .catch((error) => app.log.warn({ err: error, guildId: server.id }, 'A server could not be welcomed'));
}

/**
 * Discord does not replay what happened while the bot had no session, so what the bot uses is compared with what the
 * server has. Archived threads are not listed, so a channel counts as deleted only once Discord says so.
 */
async function findDeletions(
  app: App,
  rest: RestClients,
  server: GatewayGuildCreateDispatchData,
  { roleIds, channelIds }: Awaited<ReturnType<typeof listIdsInUse>>,
): Promise<void> {
  const listed = new Set([...server.roles, ...server.channels, ...server.threads].map(({ id }) => id));
  for (const id of roleIds) if (!listed.has(id)) await handleRoleDeleted(app, server.id, id);
  for (const id of channelIds) {
    if (listed.has(id)) continue;
    const failure = await rest.bot.get(Routes.channel(id)).then(() => undefined, classifyFailure);
    if (failure === 'channel-gone') await handleChannelDeleted(app, id);
  }
}
