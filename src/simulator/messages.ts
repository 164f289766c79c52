import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { Cdn, Upload } from './cdn.js';
import { assertValidBody, throwApiError } from './errors.js';
import { checkMessage, type MessageBody } from './limits.js';
import { getAppPermissions, getUploadLimit } from './payloads.js';
import { type Channel, canBotSee, type Message, type World } from './world.js';

const NONCE_LIFETIME_MS = 3 * 60_000;

/** A request that makes or changes a message. */
export interface Draft {
  readonly body: MessageBody;
  readonly files: readonly Upload[];
}

/** Messages as a bot makes and edits them. */
export class Messages {
  readonly #nonces = new Map<string, { message: Message; at: number }>();

  constructor(
    private readonly world: World,
    private readonly cdn: Cdn,
  ) {}

  create(channel: Channel, draft: Draft, extra: Partial<Message> = {}): Message {
    const fields = this.#readFields(channel, draft);
    if (!fields.content && !fields.embeds.length && !fields.components.length && !fields.attachments.length)
      throwApiError('empty');
    return this.world.post(channel, { ...fields, ...extra, pinged: listPings(draft.body) });
  }

  /**
   * Fields that the request leaves out stay as they are. New files are added, and `attachments`, if given, lists the
   * old ones to keep.
   */
  edit(message: Message | undefined, draft: Draft): Message {
    const channel = message && this.world.exists(message) && this.world.channels.get(message.channelId);
    if (!message || !channel) throwApiError('unknownMessage');
    return this.world.edit(message, this.#readFields(channel, draft, message));
  }

  /** Posts in a channel outside any interaction, which needs permissions. */
  send(channelId: string, draft: Draft): Message {
    const channel = this.#getWritableChannel(channelId);
    if (!(channel.permissions & (channel.parent ? Permission.SendMessagesInThreads : Permission.SendMessages)))
      throwApiError('noPermission');
    const { nonce, enforce_nonce } = draft.body;
    const earlier = enforce_nonce && this.#nonces.get(String(nonce));
    if (earlier && this.world.now() - earlier.at < NONCE_LIFETIME_MS) return earlier.message;
    // Posting wakes an archived thread.
    channel.archived = false;
    const message = this.create(channel, draft);
    if (nonce !== undefined) this.#nonces.set(String(nonce), { message, at: this.world.now() });
    if (this.#nonces.size > 20_000) this.#nonces.delete(this.#nonces.keys().next().value as string);
    return message;
  }

  editInChannel(channelId: string, messageId: string, draft: Draft): Message {
    return this.edit(this.#getOwnMessage(channelId, messageId), draft);
  }

  remove(channelId: string, messageId: string): void {
    this.world.deleteMessage(this.#getOwnMessage(channelId, messageId));
  }

  /** Returns a channel that the bot can view, even if it is a locked thread. */
  getVisibleChannel(channelId: string): Channel {
    const channel = this.world.channels.get(channelId) ?? throwApiError('unknownChannel');
    if (!channel.server?.hasBot || !(channel.permissions & Permission.ViewChannel) || !canBotSee(channel))
      throwApiError('noAccess');
    return channel;
  }

  #getOwnMessage(channelId: string, messageId: string): Message {
    const channel = this.#getWritableChannel(channelId);
    if (channel.archived) throwApiError('archived');
    const message = channel.messages.findLast(({ id, onlyFor }) => id === messageId && !onlyFor);
    if (message?.authorId) throwApiError('notOwnMessage');
    return message ?? throwApiError('unknownMessage');
  }

  #getWritableChannel(channelId: string): Channel {
    const channel = this.getVisibleChannel(channelId);
    if (channel.voice && !(channel.permissions & Permission.Connect)) throwApiError('noAccess');
    return channel.locked ? throwApiError('locked') : channel;
  }

  #filter({ body, files }: Draft): void {
    const { filters } = this.world;
    const text = [body.content, ...(body.embeds ?? []).map(({ description }) => description)].join('\n');
    if (files.some(({ data }) => filters.files?.(data))) throwApiError('explicitImage');
    if (filters.links?.test(text)) throwApiError('harmfulLink');
    if (filters.words?.test(text)) throwApiError('blockedByAutoMod');
  }

  #readFields(channel: Channel, { body, files }: Draft, before?: Message) {
    checkMessage(body);
    if (files.some(({ data }) => data.length > getUploadLimit(channel))) throwApiError('tooLarge');
    const needed =
      (files.length > 0 ? Permission.AttachFiles : 0n) | (body.embeds?.length ? Permission.EmbedLinks : 0n);
    if ((getAppPermissions(channel) & needed) !== needed) throwApiError('noPermission');
    this.#filter({ body, files });
    const listed = body.attachments?.map(({ id }) => String(id));
    const kept = (before?.attachments ?? []).filter(({ id }) => listed?.includes(id) ?? true);
    assertValidBody(
      listed?.every((id) => Number(id) < files.length || kept.some((file) => file.id === id)) ?? true,
      'an attachment has no file',
    );
    const added = files.map((file, index) =>
      this.cdn.store(file, body.attachments?.find(({ id }) => String(id) === String(index))?.description),
    );
    return {
      content: body.content?.trim() ?? before?.content ?? '',
      embeds: body.embeds ?? before?.embeds ?? [],
      components: (body.components as Message['components']) ?? before?.components ?? [],
      attachments: [...kept, ...added],
    };
  }
}

/** Lists whom a message notifies. Without `allowed_mentions`, every mention does. */
function listPings({ content = '', allowed_mentions: allowed }: MessageBody): string[] {
  const parses = (kind: string) => !allowed || (allowed.parse as string[] | undefined)?.includes(kind);
  const users = [...content.matchAll(/<@!?(\d+)>/g)]
    .map(([, id]) => id as string)
    .filter((id) => parses('users') || allowed?.users?.includes(id));
  const roles = [...content.matchAll(/<@&(\d+)>/g)]
    .map(([, id]) => id as string)
    .filter((id) => parses('roles') || allowed?.roles?.includes(id));
  return [
    ...new Set([...users, ...roles]),
    ...(/@(everyone|here)/.test(content) && parses('everyone') ? ['everyone'] : []),
  ];
}
