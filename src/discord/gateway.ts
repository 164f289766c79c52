import {
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type REST,
  Routes,
} from 'discord.js';
import { retryInChannel, retryInServer } from '../app/announcements/parking.js';
import type { App } from '../app/app.js';
import { resumeClock } from '../app/schedule/deadlines.js';
import { shardOf } from '../app/schedule/uptime.js';
import {
  channelGone,
  reconcileServers,
  roleGone,
  serverRemoved,
  serversPresent,
  serverUnavailable,
} from '../app/server/presence.js';
import { languageOf } from '../views/catalogues.js';
import { messageIn } from '../views/message.js';
import { welcomeMessage } from '../views/server/welcome.js';
import type { Memberships } from './memberships.js';
import { payloadOf } from './outgoing.js';
import { channelToGreet } from './permissions.js';

interface Parts {
  readonly app: App;
  readonly rest: REST;
  /** As they were before the event. */
  readonly memberships: Memberships;
}

/** The work, if any, that an event about a server or a channel causes. */
export function workFor(parts: Parts, { t, d }: GatewayDispatchPayload): Promise<void> | undefined {
  const { app, memberships } = parts;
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
      return d.unavailable ? serverUnavailable(app, d.id) : serverArrived(parts, d, !memberships.inServer(d.id));
    case Dispatch.GuildDelete:
      return d.unavailable ? serverUnavailable(app, d.id) : serverRemoved(app, d.id);
    case Dispatch.ChannelDelete:
    case Dispatch.ThreadDelete:
      return channelGone(app, d.id);
    case Dispatch.GuildRoleDelete:
      return roleGone(app, d.guild_id, d.role_id);
    // A change to a channel also reaches its threads. Of members, Discord tells only about the bot itself.
    case Dispatch.ChannelUpdate:
    case Dispatch.GuildRoleUpdate:
    case Dispatch.GuildMemberUpdate:
      return 'guild_id' in d && d.guild_id ? retryInServer(app, d.guild_id) : undefined;
    // For a thread that is not new, this says that the bot was added to it.
    case Dispatch.ThreadCreate:
      return resumeClock(app, d.id).then(() => retryInChannel(app, d.id));
    case Dispatch.ThreadUpdate:
      return retryInChannel(app, d.id);
    default:
      return undefined;
  }
}

async function serverArrived(
  { app, rest, memberships }: Parts,
  server: GatewayGuildCreateDispatchData,
  isNew: boolean,
): Promise<void> {
  await serversPresent(app, [server.id]);
  await retryInServer(app, server.id);
  const channelId = isNew && channelToGreet(server, memberships.userId);
  if (!channelId) return;
  const welcome = messageIn(languageOf(server.preferred_locale), welcomeMessage);
  await rest
    .post(Routes.channelMessages(channelId), { body: payloadOf(welcome).body })
    .catch((error) => app.log.warn({ err: error, guildId: server.id }, 'A server could not be welcomed'));
}
