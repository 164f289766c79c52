import { GatewayDispatchEvents as Dispatch, type GatewayDispatchPayload } from 'discord.js';
import type { App } from '../app/app.js';
import { shardOf } from '../app/schedule/uptime.js';
import { channelGone, reconcileServers, roleGone, serverRemoved, serversPresent } from '../app/server/presence.js';

/** The work, if any, that an event about a server or a channel causes. */
export function notePresence(app: App, { t, d }: GatewayDispatchPayload): Promise<void> | undefined {
  switch (t) {
    case Dispatch.Ready: {
      const [shard, count] = d.shard ?? [0, 1];
      const belongs = (guildId: string) => shardOf(guildId, count) === shard;
      return reconcileServers(
        app,
        d.guilds.map(({ id }) => id),
        belongs,
      );
    }
    case Dispatch.GuildCreate:
      return serversPresent(app, [d.id]);
    case Dispatch.GuildDelete:
      // An unavailable server is Discord's outage, not a removal.
      return d.unavailable ? undefined : serverRemoved(app, d.id);
    case Dispatch.ChannelDelete:
    case Dispatch.ThreadDelete:
      return channelGone(app, d.id);
    case Dispatch.GuildRoleDelete:
      return roleGone(app, d.guild_id, d.role_id);
    default:
      return undefined;
  }
}
