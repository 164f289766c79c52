import { createHash } from 'node:crypto';
import { type APIMessage, type APITextChannel, type REST, Routes } from 'discord.js';
import { composeAnnouncement } from '../../app/announcements/compose.js';
import type { App } from '../../app/app.js';
import type { Announcement, Delivered, LiveBoard, Owner, PendingAnnouncement, PostedBoard } from '../../app/model.js';
import { handleChannelDeleted } from '../../app/server/presence.js';
import { DAY } from '../../app/time.js';
import { renderAnnouncement } from '../../views/announcements.js';
import { toLanguage } from '../../views/catalogues.js';
import type { Message } from '../../views/message.js';
import { renderInLanguage } from '../../views/message.js';
import type { Memberships } from '../memberships.js';
import type { PayloadBuilder } from './attachments.js';
import { classifyFailure, type FailureKind } from './failures.js';
import { canEditInPlace, TOKEN_LIFETIME } from './live-board.js';
import type { Payload } from './payload.js';
import { toPayload } from './payload.js';
import { isBlocked, park, settleAnnouncement } from './queue.js';

const GIVE_UP_AFTER = 7 * DAY;
/** The upload limit that every server allows. */
const UPLOAD_LIMIT = 10 * 2 ** 20;

interface Dependencies {
  readonly app: App;
  readonly rest: REST;
  readonly payloads: PayloadBuilder;
  readonly applicationId: string;
  readonly memberships: Memberships;
  /** Resolves once the replies in flight to a channel have arrived, so that a win follows its roll. */
  repliesSent(channelId: string): Promise<void>;
}

/** A message with its destination. */
interface Delivery {
  readonly owner: Owner;
  readonly message: Message;
  /** How many bytes may be attached. */
  readonly uploadLimit: number;
}

/** Sends one announcement: as an edit if it has a message already, and otherwise as a new one. */
export class Sender {
  constructor(private readonly deps: Dependencies) {}

  /** Throws if it should be retried. */
  async send(pending: PendingAnnouncement): Promise<void> {
    const { app, repliesSent } = this.deps;
    const { channelId, createdAt } = pending;
    await repliesSent(channelId);
    const announcement = await composeAnnouncement(app, pending);
    // One that only updates an old message is dropped instead of parked.
    const mustArrive = announcement !== undefined && !announcement.onlyEdits;
    if (mustArrive && (await isBlocked(app, pending))) return park(app, pending);
    let sent: Delivered | undefined;
    try {
      sent = announcement && (await this.#deliver(pending, announcement));
    } catch (error) {
      const failure = classifyFailure(error);
      if (failure === 'transient' && app.now() - (pending.refusedAt ?? createdAt) < GIVE_UP_AFTER) throw error;
      app.log.warn({ err: error, channelId }, 'An announcement cannot be delivered');
      // A race goes on without its review channel, and parking is what tells its moderators.
      const reviewGone = failure === 'channel-gone' && announcement?.kind === 'submission';
      if (reviewGone || (failure === 'forbidden' && mustArrive)) return park(app, pending);
      if (failure === 'channel-gone') await handleChannelDeleted(app, channelId);
    }
    await settleAnnouncement(app, pending, announcement, sent);
  }

  async #deliver(pending: PendingAnnouncement, announcement: Announcement): Promise<Delivered | undefined> {
    const { topic, channelId } = pending;
    const { replaces, identity, onlyEdits, removes } = announcement;
    const { guildId } = 'game' in announcement ? announcement.game : announcement;
    const message = renderInLanguage(toLanguage(announcement.locale), () => renderAnnouncement(announcement));
    const delivery = { owner: { guildId, channelId }, message, uploadLimit: pending.canAttach ? UPLOAD_LIMIT : 0 };

    if (topic.kind === 'former-board') return this.#editBoard(delivery, topic.board, removes);
    const board =
      topic.kind === 'board' && message.live && (await this.#findEditable(pending, message.live, onlyEdits));
    const editedBoard = board && (await this.#editBoard(delivery, board));
    if (editedBoard) return { ...editedBoard, webhook: board.webhook };

    // An edit keeps the message's files, except that a picture of the board is drawn again.
    const update: Delivery = { ...delivery, message: { ...message, files: 'kept' } };
    const edited = replaces && (await this.#edit(onlyEdits || message.pictures?.length ? delivery : update, replaces));
    if (edited || onlyEdits) return edited || undefined;
    const sent = await this.#post(delivery, pending, identity ?? `${pending.id}:${pending.createdAt}`);
    // For a nonce that it knows, Discord returns the earlier message, which may be out of date.
    return identity && sent && !hasText(sent, message) ? ((await this.#edit(update, sent.id)) ?? sent) : sent;
  }

  /** The live board, if it is the channel's last message or should be edited `wherever` it is. */
  async #findEditable(pending: PendingAnnouncement, live: LiveBoard, wherever = false) {
    const board = await this.deps.app.store.read.liveBoards.get(live.gameId);
    if (!board || !canEditInPlace(live, board, {})) return undefined;
    if (wherever) return board;
    // After being parked it is posted, to prove that the bot may post again.
    if (!pending.canPost || pending.refusedAt !== null) return undefined;
    const channel = (await this.deps.rest.get(Routes.channel(pending.channelId)).catch((error) => {
      if (classifyFailure(error) === 'channel-gone') throw error;
    })) as APITextChannel | undefined;
    const lastMessageId = channel?.last_message_id;
    return lastMessageId && canEditInPlace(live, board, { lastMessageId }) ? board : undefined;
  }

  /**
   * Edits or deletes a board. Its interaction's webhook is tried first, since that needs no permission and has no global
   * rate limit. Returns undefined if the board is gone or out of reach.
   */
  #editBoard(delivery: Delivery, { messageId, webhook }: PostedBoard, removes = false) {
    const { app, rest, applicationId, memberships } = this.deps;
    const { guildId, channelId } = delivery.owner;
    const toRequest =
      (route: `/${string}`, auth: boolean): Request =>
      ({ body, files }) =>
        removes ? rest.delete(route, { auth }).then(() => undefined) : rest.patch(route, { body, files, auth });
    const requests: Request[] = [];
    if (webhook && app.now() < webhook.until)
      requests.push(toRequest(Routes.webhookMessage(applicationId, webhook.token, webhook.message), false));
    if (guildId !== null && memberships.isInServer(guildId))
      requests.push(toRequest(Routes.channelMessage(channelId, messageId), true));
    return this.#request(delivery, requests).catch(ignore('message-gone', ...REFUSALS));
  }

  /** Returns undefined if the message is gone or can no longer be edited. */
  #edit(delivery: Delivery, messageId: string) {
    const route = Routes.channelMessage(delivery.owner.channelId, messageId);
    const patch: Request = ({ body, files }) => this.deps.rest.patch(route, { body, files });
    return this.#request(delivery, [patch]).catch(ignore('message-gone', 'archived'));
  }

  /** Posts to the channel, with a nonce that makes a retry safe, or else through the interaction that caused it. */
  #post(delivery: Delivery, { channelId, canPost, token, createdAt }: PendingAnnouncement, identity: string) {
    const { app, rest, applicationId } = this.deps;
    const nonce = createHash('sha256').update(identity).digest('base64url').slice(0, 25);
    const until = createdAt + TOKEN_LIFETIME;
    const requests: Request[] = [];
    if (canPost)
      requests.push(({ body, files }) =>
        rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files }),
      );
    if (token !== null && app.now() < until)
      requests.push(async ({ body, files }) => {
        const sent = (await rest.post(Routes.webhook(applicationId, token), {
          body,
          files,
          auth: false,
        })) as APIMessage;
        return { ...sent, webhook: { token, message: sent.id, until } };
      });
    return this.#request(delivery, requests);
  }

  /**
   * Makes each request in turn until one is allowed. The bot may lack Embed Links or Attach Files, so a refused request
   * is first repeated as plain text.
   */
  async #request({ owner, message, uploadLimit }: Delivery, requests: readonly Request[]) {
    const { payloads } = this.deps;
    if (requests.length === 0) return undefined;
    const full = await payloads.build(owner, message, uploadLimit);
    const isPlain = full.files.length === 0 && !full.body.embeds?.length;
    let refusal: unknown;
    for (const request of requests)
      for (const asPlain of isPlain ? [false] : [false, true]) {
        try {
          const payload = asPlain ? await payloads.build(owner, message, 0, false) : full;
          return (await request(payload)) as (APIMessage & Delivered) | undefined;
        } catch (error) {
          if (!REFUSALS.includes(classifyFailure(error))) throw error;
          refusal = error;
        }
      }
    throw refusal;
  }
}

type Request = (payload: Payload) => Promise<unknown>;

/** Failures after which another route, or a plainer message, may still work. */
const REFUSALS: readonly FailureKind[] = ['forbidden', 'archived', 'expired'];

const ignore =
  (...kinds: FailureKind[]) =>
  (error: unknown) => {
    if (!kinds.includes(classifyFailure(error))) throw error;
    return undefined;
  };

/** The sent message may end with a notice of what could not be attached. */
function hasText({ content }: APIMessage, message: Message): boolean {
  const wanted = toPayload(message).body.content?.trim();
  return content === wanted || content.startsWith(`${wanted}\n-# `);
}
