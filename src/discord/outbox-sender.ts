import { createHash } from 'node:crypto';
import { type APIMessage, type REST, Routes } from 'discord.js';
import { announcementFor } from '../app/announcements/compose.js';
import type { Announcement, Delivered } from '../app/announcements/model.js';
import { settleAnnouncement } from '../app/announcements/outbox.js';
import { isBlocked, park } from '../app/announcements/parking.js';
import type { App } from '../app/app.js';
import type { OwedAnnouncement, Owner } from '../app/model.js';
import { liveBoardOf, staysInPlace } from '../app/play/live-board.js';
import type { Live } from '../app/play/model.js';
import { channelGone } from '../app/server/presence.js';
import { DAY } from '../app/time.js';
import { announcementMessage } from '../views/announcements.js';
import { languageOf } from '../views/catalogues.js';
import type { Message } from '../views/message.js';
import { messageIn } from '../views/message.js';
import { BoardEditor, TOKEN_LIFE } from './board-editor.js';
import type { Memberships } from './memberships.js';
import type { Payload } from './outgoing.js';
import { payloadOf } from './outgoing.js';
import type { PayloadBuilder } from './payload-builder.js';
import { troubleOf } from './trouble.js';

const GIVE_UP_AFTER = 7 * DAY;
/** What every server allows. */
const UPLOAD_ROOM = 10 * 2 ** 20;

export interface Parts {
  readonly app: App;
  readonly rest: REST;
  readonly payloads: PayloadBuilder;
  readonly applicationId: string;
  readonly memberships: Memberships;
  /** Resolves once the replies that are on their way to a channel have arrived, so that a win follows its roll. */
  repliesSent(channelId: string): Promise<void>;
}

/** Delivers one announcement at a time, by whatever way its channel allows. */
export class OutboxSender {
  readonly #boards: BoardEditor;

  constructor(private readonly parts: Parts) {
    this.#boards = new BoardEditor(parts);
  }

  /** Throws if it is worth another try. */
  async carry(owed: OwedAnnouncement): Promise<void> {
    const { app, repliesSent } = this.parts;
    const { channelId, createdAt } = owed;
    await repliesSent(channelId);
    const announcement = await announcementFor(app, owed);
    // One that only tidies an old message away is not worth waiting for.
    const mustArrive = announcement !== undefined && !announcement.onlyEdits;
    if (mustArrive && (await isBlocked(app, owed))) return park(app, owed);
    let sent: Delivered | undefined;
    try {
      sent = announcement && (await this.#deliver(owed, announcement));
    } catch (error) {
      const trouble = troubleOf(error);
      if (trouble === 'passing' && app.now() - (owed.refusedAt ?? createdAt) < GIVE_UP_AFTER) throw error;
      app.log.warn({ err: error, channelId }, 'An announcement cannot be delivered');
      // A race goes on without its review channel, so someone must hear of that.
      const reviewGone = trouble === 'channel-gone' && announcement?.kind === 'submission';
      if (reviewGone || (trouble === 'forbidden' && mustArrive)) return park(app, owed);
      if (trouble === 'channel-gone') await channelGone(app, channelId);
    }
    await settleAnnouncement(app, owed, announcement, sent);
  }

  async #deliver(owed: OwedAnnouncement, announcement: Announcement): Promise<Delivered | undefined> {
    const { replaces, identity, onlyEdits } = announcement;
    const { guildId } = 'game' in announcement ? announcement.game : announcement;
    const owner = { guildId, channelId: owed.channelId };
    const message = messageIn(languageOf(announcement.locale), () => announcementMessage(announcement));
    const { topic } = owed;
    if (topic.kind === 'former-board' && announcement.removes) return this.#boards.remove(owner, topic.board);
    if (topic.kind === 'former-board') return this.#boards.edit(owner, topic.board, payloadOf(message, []));
    if (topic.kind === 'board' && message.live) {
      const edited = await this.#editLive(owner, owed, message, message.live, onlyEdits);
      if (edited || onlyEdits) return edited;
    }
    if (onlyEdits) return this.#edit(owner, replaces, message);
    // A picture shows how things stand, so it is drawn anew.
    const edited = message.pictures?.length
      ? await this.#edit(owner, replaces, message, owed.canAttach ? UPLOAD_ROOM : 0)
      : await this.#edit(owner, replaces, { ...message, files: 'kept' });
    if (edited) return edited;
    const sent = await this.#send(owner, owed, message, identity ?? `${owed.id}:${owed.createdAt}`);
    // For a nonce that it knows, Discord hands back the earlier message, which may since have become untrue.
    if (!identity || !sent || says(sent, message)) return sent;
    return (await this.#edit(owner, sent.id, { ...message, files: 'kept' })) ?? sent;
  }

  /** Shows a game in its live board, if that is the channel's last message or is to stay `wherever` it is. */
  async #editLive(
    owner: Owner,
    { canPost, canAttach, refusedAt }: OwedAnnouncement,
    message: Message,
    live: Live,
    wherever = false,
  ): Promise<Delivered | undefined> {
    const { app, payloads } = this.parts;
    const board = await liveBoardOf(app, live.gameId);
    if (!board || !staysInPlace(live, board, {})) return undefined;
    if (!wherever) {
      // One that was refused before must show that the bot may post again.
      const lastMessageId = canPost && refusedAt === null && (await this.#boards.lastMessageIn(owner.channelId));
      if (!lastMessageId || !staysInPlace(live, board, { lastMessageId })) return undefined;
    }
    const payload = await payloads.build(owner, message, canAttach ? UPLOAD_ROOM : 0);
    let edited = await this.#boards.edit(owner, board, payload);
    if (!edited && (payload.files.length > 0 || hasEmbed(payload)))
      edited = await this.#boards.edit(owner, board, await payloads.build(owner, message, 0, false));
    return edited && { ...edited, webhook: board.webhook };
  }

  /** Gives nothing if there is no message to edit, or it can no longer be edited. */
  async #edit(
    owner: Owner,
    messageId: string | undefined,
    message: Message,
    room = 0,
  ): Promise<APIMessage | undefined> {
    const { rest, payloads } = this.parts;
    if (!messageId) return undefined;
    const patch = ({ body, files }: Payload) =>
      rest.patch(Routes.channelMessage(owner.channelId, messageId), { body, files });
    try {
      const payload = await payloads.build(owner, message, room);
      return await firstAllowed([
        () => patch(payload),
        (hasEmbed(payload) || payload.files.length > 0) &&
          (async () => patch(await payloads.build(owner, message, 0, false))),
      ]);
    } catch (error) {
      if (['message-gone', 'archived'].includes(troubleOf(error))) return undefined;
      throw error;
    }
  }

  /**
   * As a channel message, which a nonce makes safe to send twice. If that is refused, it goes without its embed, and
   * then without its files or through the interaction that caused it.
   */
  async #send(
    owner: Owner,
    { channelId, canPost, canAttach, token, createdAt }: OwedAnnouncement,
    message: Message,
    identity: string,
  ): Promise<(APIMessage & Delivered) | undefined> {
    const { app, rest, payloads, applicationId } = this.parts;
    const nonce = createHash('sha256').update(identity).digest('base64url').slice(0, 25);
    const post = ({ body, files }: Payload) =>
      rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files });
    const room = canAttach ? UPLOAD_ROOM : 0;
    const payload = await payloads.build(owner, message, room);
    const hasToken = token !== null && app.now() - createdAt < TOKEN_LIFE;
    const followUp = async ({ body, files }: Payload) => {
      const sent = (await rest.post(Routes.webhook(applicationId, token ?? ''), {
        body,
        files,
        auth: false,
      })) as APIMessage;
      return { ...sent, webhook: { token, message: sent.id, until: createdAt + TOKEN_LIFE } };
    };
    const short = () => payloads.build(owner, message, room, false);
    return firstAllowed([
      canPost && (() => post(payload)),
      canPost && hasEmbed(payload) && (async () => post(await short())),
      canPost &&
        !hasToken &&
        payload.files.length > 0 &&
        (async () => post(await payloads.build(owner, message, 0, false))),
      hasToken && (() => followUp(payload)),
      hasToken && hasEmbed(payload) && (async () => followUp(await short())),
    ]);
  }
}

/** It may end with a notice of what could not be attached. */
function says({ content }: APIMessage, message: Message): boolean {
  const meant = payloadOf(message).body.content?.trim();
  return content === meant || content.startsWith(`${meant}\n-# `);
}

const hasEmbed = ({ body }: Payload) => Boolean(body.embeds?.length);

/** Tries one request after another for as long as they are forbidden. None is made twice. */
async function firstAllowed(requests: readonly (false | (() => Promise<unknown>))[]): Promise<APIMessage | undefined> {
  const possible = requests.filter((request) => request !== false);
  for (const request of possible) {
    try {
      return (await request()) as APIMessage;
    } catch (error) {
      if (request === possible.at(-1) || !['forbidden', 'archived'].includes(troubleOf(error))) throw error;
    }
  }
  return undefined;
}
