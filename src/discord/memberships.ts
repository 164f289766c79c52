import { ChannelType, GatewayDispatchEvents as Dispatch, type GatewayDispatchPayload } from 'discord.js';
import { getShardId } from '../app/schedule/uptime.js';

/**
 * Tracks the servers and private threads that the bot user is in. An interaction reveals neither: its permissions look
 * the same in a server that has only the commands, and in a thread that the bot was never added to.
 */
export class Memberships {
  userId = '';
  /** Each server's private threads. Discord sends only those that the bot can see. */
  readonly #servers = new Map<string, Set<string>>();

  isInServer(guildId: string): boolean {
    return this.#servers.has(guildId);
  }

  isInPrivateThread(guildId: string, threadId: string): boolean {
    return this.#servers.get(guildId)?.has(threadId) ?? false;
  }

  update({ t, d }: GatewayDispatchPayload): void {
    switch (t) {
      case Dispatch.Ready:
        this.userId = d.user.id;
        this.#replaceShard(d.guilds, d.shard);
        break;
      case Dispatch.GuildCreate:
        this.#servers.set(d.id, new Set());
        this.#addThreads(d.id, d.threads ?? []);
        break;
      case Dispatch.GuildDelete:
        if (!d.unavailable) this.#servers.delete(d.id);
        break;
      case Dispatch.ThreadCreate:
      case Dispatch.ThreadUpdate:
        this.#addThreads(d.guild_id ?? '', [d]);
        break;
      case Dispatch.ThreadListSync:
        this.#addThreads(d.guild_id, d.threads);
        break;
      case Dispatch.ThreadMembersUpdate:
        if (d.removed_member_ids?.includes(this.userId)) this.#servers.get(d.guild_id)?.delete(d.id);
        break;
      case Dispatch.ThreadDelete:
        this.#servers.get(d.guild_id)?.delete(d.id);
        break;
    }
  }

  #replaceShard(servers: readonly { id: string }[], [shard, count] = [0, 1]): void {
    for (const id of this.#servers.keys()) if (getShardId(id, count) === shard) this.#servers.delete(id);
    for (const { id } of servers) this.#servers.set(id, new Set());
  }

  #addThreads(guildId: string, threads: readonly { id: string; type: ChannelType }[]): void {
    for (const { id, type } of threads) if (type === ChannelType.PrivateThread) this.#servers.get(guildId)?.add(id);
  }
}
