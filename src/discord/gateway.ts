import {
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type REST,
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
  reconcileServers,
} from '../app/server/presence.js';
import { toLanguage } from '../views/catalogues.js';
import { renderInLanguage } from '../views/message.js';
import { renderWelcome } from '../views/server/notices.js';
import { toPayload } from './delivery/payload.js';
import { retryInChannel, retryInServer } from './delivery/queue.js';
import type { Memberships } from './memberships.js';
import { findWelcomeChannel } from './permissions.js';

// Handles gateway events about servers, channels and roles.

interface Dependencies {
  readonly app: App;
  readonly rest: REST;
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
  await handleServersAvailable(app, [server.id]);
  await retryInServer(app, server.id);
  const channelId = isNew && findWelcomeChannel(server, memberships.userId);
  if (!channelId) return;
  const welcome = renderInLanguage(toLanguage(server.preferred_locale), renderWelcome);
  await rest
    .post(Routes.channelMessages(channelId), { body: toPayload(welcome).body })
    .catch((error) => app.log.warn({ err: error, guildId: server.id }, 'A server could not be welcomed'));
}
