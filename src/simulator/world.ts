import { EventEmitter } from 'node:events';
import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord-api-types/v10';
import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly avatar?: Uint8Array;
  /** Roles and `manages` apply in every server. */
  readonly roles: string[];
  manages: boolean;
  /** As Discord names it. `en-US` unless given. */
  locale?: string;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly roles: { readonly id: string; readonly name: string }[];
  /** If neither this nor `commandsOnly` is set, the app works here only as a user install. */
  hasBot: boolean;
  /** True if the server installed the app's commands without its bot user. READY then omits the server. */
  readonly commandsOnly?: boolean;
  /** True if members lack Use External Apps, which makes every reply of a user-installed app private. */
  readonly deniesExternalApps?: boolean;
  readonly systemChannelId?: string;
  locale?: string;
  /** The size of one file that interactions here state, which a boost or Nitro raises. */
  uploadLimit?: number;
  /** True during an outage. */
  unavailable?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** Undefined in a DM. */
  readonly server?: Server;
  /** Set on a thread. */
  readonly parent?: Channel;
  readonly messages: Message[];
  /** The id of the newest public message, even if that was deleted. */
  lastMessageId?: string;
  /** The bot's permissions here. */
  permissions: bigint;
  /** The users and roles that can view it. Without this, everyone can. A thread is hidden with its channel too. */
  viewers?: readonly string[];
  /** True for a voice channel, whose chat also needs Connect. */
  readonly voice?: boolean;
  /** True for a thread that the bot opened. */
  readonly openedByBot?: boolean;
  /** Set on a private thread, which takes posts only from its members or with Manage Threads. */
  privateThread?: { hasBot: boolean };
  archived?: boolean;
  locked?: boolean;
}

export interface File {
  readonly id: string;
  readonly filename: string;
  readonly content_type: string;
  readonly description?: string;
  readonly size: number;
  readonly url: string;
}

export interface Message {
  readonly id: string;
  readonly channelId: string;
  /** Who wrote it, if not the bot. */
  readonly authorId?: string;
  /** The one user who sees a private reply. */
  readonly onlyFor: string | null;
  /** Who was notified: user ids, or `everyone`. */
  pinged: string[];
  /** The command that it answers. */
  readonly cause?: { readonly userId: string; readonly command: string };
  content: string;
  embeds: APIEmbed[];
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  attachments: File[];
  /** True for a deferred reply that is not filled yet. */
  thinking: boolean;
  edits: number;
}

export const BOT_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.CreatePublicThreads |
  Permission.EmbedLinks |
  Permission.AttachFiles;

export const canView = (user: User, { viewers, parent }: Channel): boolean =>
  (viewers?.some((id) => id === user.id || user.roles.includes(id)) ?? true) && (!parent || canView(user, parent));

/** What Discord's filters refuse in a bot's message: words by AutoMod, links as harmful, and files as explicit. */
export interface Filters {
  words?: RegExp;
  links?: RegExp;
  files?: (data: Uint8Array) => boolean;
}

export const canBotSee = ({ privateThread, permissions }: Channel): boolean =>
  !privateThread || privateThread.hasBot || (permissions & Permission.ManageThreads) !== 0n;

export const hasCommands = (server: Server | undefined): boolean => Boolean(server?.hasBot || server?.commandsOnly);

const DISCORD_EPOCH = 1_420_070_400_000;

/** When the thing with this id was made. */
export const getCreationTime = (id: string): number => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;

/** A channel drops older messages, so that memory stays flat in long runs. */
const MAX_MESSAGES = 2000;

/** Servers, channels, users and messages: all that the simulated Discord holds. */
export class World extends EventEmitter<{ message: [Message]; deleted: [Message]; thread: [Channel] }> {
  readonly users = new Map<string, User>();
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly filters: Filters = {};
  #lastId = 0n;

  constructor(readonly now: () => number) {
    super();
  }

  /** A snowflake, later than every one before it. */
  makeId(): string {
    const byTime = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n;
    this.#lastId = byTime > this.#lastId ? byTime : this.#lastId + 1n;
    return String(this.#lastId);
  }

  post(channel: Channel, fields: Partial<Message>, id = this.makeId()): Message {
    const empty = {
      onlyFor: null,
      pinged: [],
      content: '',
      embeds: [],
      components: [],
      attachments: [],
      thinking: false,
      edits: 0,
    };
    const message: Message = { ...empty, ...fields, id, channelId: channel.id };
    if (!message.onlyFor) channel.lastMessageId = message.id;
    if (channel.messages.push(message) > MAX_MESSAGES) channel.messages.shift();
    this.emit('message', message);
    return message;
  }

  edit(message: Message, fields: Partial<Message>): Message {
    Object.assign(message, fields, { thinking: false, edits: message.edits + Number(!message.thinking) });
    this.emit('message', message);
    return message;
  }

  /** Every message that this user can read, in any channel. */
  listReadableBy(user: User): Message[] {
    const channels = [...this.channels.values()].filter((channel) => canView(user, channel));
    return channels.flatMap(({ messages }) => messages).filter(({ onlyFor }) => (onlyFor ?? user.id) === user.id);
  }

  exists(message: Message): boolean {
    return (this.channels.get(message.channelId)?.messages.lastIndexOf(message) ?? -1) >= 0;
  }

  deleteMessage(message: Message): void {
    const messages = this.channels.get(message.channelId)?.messages ?? [];
    if (messages.includes(message)) messages.splice(messages.indexOf(message), 1);
    this.emit('deleted', message);
  }
}
