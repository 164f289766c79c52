import { type Client, GatewayDispatchEvents as Dispatch, Events, type GatewayDispatchPayload } from 'discord.js';
import type { App } from '../app/app.js';
import { shardOf } from '../app/schedule/uptime.js';
import { channelGone, reconcileServers, serverRemoved, serversPresent } from '../app/server/presence.js';

/** By these, discord.js tells when a shard is ready. */
const FOR_THE_CLIENT = new Set([Dispatch.Ready, Dispatch.Resumed, Dispatch.GuildCreate, Dispatch.GuildDelete]);

/**
 * Hands each of Discord's events to `listener`, and keeps it out of discord.js's caches, which the bot never reads. No
 * setting turns off those of channels and roles, so discord.js is shown no more than each server's id.
 */
export function takeEvents(client: Client, listener: (event: GatewayDispatchPayload) => void): void {
  client.on(Events.Raw, (event: GatewayDispatchPayload) => {
    listener(event);
    if (event.t === Dispatch.GuildCreate) Object.assign(event, { d: { id: event.d.id, unavailable: true } });
    else if (!FOR_THE_CLIENT.has(event.t)) Object.assign(event, { t: null });
  });
}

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
    default:
      return undefined;
  }
}
