import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { assertValidBody, throwApiError } from './errors.js';
import type { Gateway } from './gateway.js';
import { toChannelPayload } from './payloads.js';
import { type Channel, canBotSee, type World } from './world.js';

/** Threads as a bot opens, lists, archives and deletes them. */
export class Threads {
  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
  ) {}

  /** Discord announces a new thread in its channel, with a system message that has the thread's id. */
  open(parent: Channel, { name }: { name: string }): Channel {
    const { server, permissions } = parent;
    if (parent.parent || parent.voice) throwApiError('wrongChannelType');
    if (!(permissions & Permission.CreatePublicThreads)) throwApiError('noPermission');
    assertValidBody(name.length >= 1 && name.length <= 100, 'a name has 1 to 100 characters');
    if (this.world.filters.words?.test(name)) throwApiError('titleBlocked');
    const thread = { id: this.world.makeId(), name, parent, server, permissions, openedByBot: true, messages: [] };
    this.world.channels.set(thread.id, thread);
    this.world.emit('thread', thread);
    this.world.post(parent, { content: `Started a thread: <#${thread.id}>` }, thread.id);
    this.gateway.dispatch(server, 'THREAD_CREATE', toChannelPayload(thread));
    return thread;
  }

  listActive(serverId: string): Channel[] {
    if (!this.world.servers.get(serverId)?.hasBot) throwApiError('noAccess');
    return [...this.world.channels.values()].filter(
      (channel) => channel.server?.id === serverId && channel.parent && !channel.archived && canBotSee(channel),
    );
  }

  /** Whoever opened a thread may archive it. */
  change(thread: Channel, { archived }: Pick<Channel, 'archived'>): Channel {
    if (!thread.openedByBot && !canManage(thread)) throwApiError('noPermission');
    return Object.assign(thread, { archived });
  }

  /** Takes Manage Threads, even from whoever opened it. */
  remove(thread: Channel): Channel {
    if (!canManage(thread)) throwApiError('noPermission');
    this.world.channels.delete(thread.id);
    this.gateway.dispatch(thread.server, 'THREAD_DELETE', toChannelPayload(thread));
    return thread;
  }
}

const canManage = ({ parent, permissions }: Channel) => parent && permissions & Permission.ManageThreads;
