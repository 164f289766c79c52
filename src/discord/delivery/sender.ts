import { type APIMessage, RateLimitError, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { composeAnnouncement } from '../../app/announcements/compose.js';
import type { App } from '../../app/app.js';
import type { Announcement, Delivered, LiveBoard, Owner, PendingAnnouncement, PostedBoard } from '../../app/model.js';
import { handleChannelDeleted } from '../../app/server/presence.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../app/time.js';
import { MAX_FILE_BYTES } from '../../app/upload-limits.js';
import { renderAnnouncement } from '../../views/announcements.js';
import { toLanguage } from '../../views/catalogues.js';
import type { Message } from '../../views/message.js';
import { renderInLanguage } from '../../views/message.js';
import type { Memberships } from '../memberships.js';
import { getCreationTime, type RestClients } from '../rest.js';
import type { PayloadBuilder } from './attachments.js';
import { classifyFailure, type FailureKind, ignoreFailures, Postponed } from './failures.js';
import { sendPastFilters } from './filters.js';
import { canEditInPlace, TOKEN_LIFETIME } from './live-board.js';
import { fetchLastMessageId, findFollowUp, findPosted, sendFollowUp } from './once.js';
import type { Payload } from './payload.js';
import { withNonce } from './payload.js';
import { isBlocked, park, postpone, settleAnnouncement } from './queue.js';

const GIVE_UP_AFTER = 7 * DAY;
/** Discord remembers a nonce for "a few minutes". */
const NONCE_LIFETIME = 2 * MINUTE;
/** Edits of messages of this age have a rate limit of their own. */
const OLD_MESSAGE = HOUR;
const MIN_EDIT_PAUSE = 5 * SECOND;

interface Dependencies {
  readonly app: App;
  readonly rest: RestClients;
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
  /** How many bytes each file may have. */
  readonly uploadLimit: number;
}

/** Sends one announcement: as an edit if it has a message already, and otherwise as a new one. */
export class Sender {
  /** Until when each channel takes no edit of an old message. */
  readonly #editsPaused = new LRUCache<string, number>({ max: 1000 });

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
      if (error instanceof Postponed) return postpone(app, pending, error.until);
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
    const delivery = { owner: { guildId, channelId }, message, uploadLimit: pending.canAttach ? MAX_FILE_BYTES : 0 };

    if (topic.kind === 'former-board') return this.#editBoard(delivery, topic.board, removes);
    const board =
      topic.kind === 'board' && message.live && (await this.#findEditable(pending, message.live, onlyEdits));
    // A turn cannot wait for the limit on edits, so then the board is posted anew.
    const editedBoard =
      board && (await this.#editBoard(delivery, board).catch(onlyEdits ? undefined : ignoreFailures('postponed')));
    if (editedBoard) return { ...editedBoard, webhook: board.webhook };

    // An edit keeps the message's files, except that a picture of the board is drawn again.
    const update: Delivery = { ...delivery, message: { ...message, files: 'kept' } };
    const edited = replaces && (await this.#edit(onlyEdits || message.pictures?.length ? delivery : update, replaces));
    if (edited || onlyEdits) return edited || undefined;
    const sent = await this.#post(delivery, pending, identity ?? `${pending.id}:${pending.createdAt}`);
    // For a nonce that it knows, Discord returns the earlier message, which may be out of date.
    return identity && sent?.isOutdated ? ((await this.#edit(update, sent.id)) ?? sent) : sent;
  }

  /** The live board, if it is the channel's last message or should be edited `wherever` it is. */
  async #findEditable(pending: PendingAnnouncement, live: LiveBoard, wherever = false) {
    const board = await this.deps.app.store.read.liveBoards.get(live.gameId);
    if (!board || !canEditInPlace(live, board, {})) return undefined;
    if (wherever) return board;
    // After being parked it is posted, to prove that the bot may post again.
    if (!pending.canPost || pending.refusedAt !== null) return undefined;
    const lastMessageId = await fetchLastMessageId(this.deps.rest, pending.channelId).catch((error) => {
      if (classifyFailure(error) === 'channel-gone') throw error;
    });
    return lastMessageId && canEditInPlace(live, board, { lastMessageId }) ? board : undefined;
  }

  /**
   * Edits or deletes a board. Its interaction's webhook is tried first, since that needs no permission and has no global
   * rate limit. Returns undefined if the board is gone or out of reach.
   */
  #editBoard(delivery: Delivery, { messageId, webhook }: PostedBoard, removes = false) {
    const { app, rest, applicationId, memberships } = this.deps;
    const { guildId, channelId } = delivery.owner;
    const requests: Request[] = [];
    if (webhook && app.now() < webhook.until) {
      const route = Routes.webhookMessage(applicationId, webhook.token, webhook.message);
      requests.push(({ body, files }) =>
        removes
          ? remove(rest.interaction.delete(route, { auth: false }))
          : rest.interaction.patch(route, { body, files, auth: false }),
      );
    }
    if (guildId !== null && memberships.isInServer(guildId))
      requests.push((payload) =>
        removes
          ? remove(rest.bot.delete(Routes.channelMessage(channelId, messageId)))
          : this.#patch(channelId, messageId, payload),
      );
    return this.#request(delivery, requests).catch(ignoreFailures('message-gone', ...REFUSALS));
  }

  /** Returns undefined if the message is gone or can no longer be edited. */
  #edit(delivery: Delivery, messageId: string) {
    const patch: Request = (payload) => this.#patch(delivery.owner.channelId, messageId, payload);
    return this.#request(delivery, [patch]).catch(ignoreFailures('message-gone', 'archived'));
  }

  /** Throws `Postponed` while the channel is at its limit for edits of old messages, which costs one 429. */
  async #patch(channelId: string, messageId: string, { body, files }: Payload): Promise<unknown> {
    const { app, rest } = this.deps;
    const pausedUntil = this.#editsPaused.get(channelId) ?? 0;
    if (app.now() < pausedUntil && app.now() - getCreationTime(messageId) > OLD_MESSAGE)
      throw new Postponed(pausedUntil);
    try {
      return await rest.bot.patch(Routes.channelMessage(channelId, messageId), { body, files });
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw error;
      const until = app.now() + Math.ceil(Math.max(error.retryAfter, MIN_EDIT_PAUSE));
      this.#editsPaused.set(channelId, until);
      throw new Postponed(until);
    }
  }

  /** Posts to the channel, with a nonce that makes a retry safe, or else through the interaction that caused it. */
  #post(delivery: Delivery, pending: PendingAnnouncement, identity: string) {
    const { app, rest, applicationId } = this.deps;
    const { channelId, canPost, token, createdAt } = pending;
    const mayHaveArrived = pending.attempts > 0 && pending.refusedAt === null;
    const until = createdAt + TOKEN_LIFETIME;
    const requests: Request[] = [];
    if (canPost)
      requests.push(async ({ body, files }) => {
        const isLate = app.now() - createdAt > NONCE_LIFETIME;
        // If this process was held up past its lease, another may have sent it so long ago that no nonce helps.
        if (isLate && !(await app.store.read.announcements.has(pending.id))) throw new Postponed(app.now());
        const earlier = isLate && mayHaveArrived && (await findPosted(rest, channelId, createdAt, body));
        return earlier || rest.bot.post(Routes.channelMessages(channelId), { body: withNonce(body, identity), files });
      });
    if (token !== null && app.now() < until)
      requests.push(async (payload) => {
        const webhook = { applicationId, token, channelId };
        const earlier = mayHaveArrived && (await findFollowUp(rest, webhook, createdAt, payload.body));
        const sent = typeof earlier === 'object' ? earlier : await sendFollowUp(rest, webhook, payload, app.now());
        return sent && { ...sent, webhook: { token, message: sent.id, until } };
      });
    return this.#request(delivery, requests);
  }

  /** Sends a message by the first of these requests that is allowed, with as much of it as Discord accepts. */
  async #request(delivery: Delivery, requests: readonly Request[]): Promise<Sent | undefined> {
    if (requests.length === 0) return undefined;
    return sendPastFilters(delivery.message, async (message, isReduced) => {
      const sent = await this.#tryRoutes({ ...delivery, message }, requests);
      return sent && { ...sent, isReduced };
    });
  }

  /** The bot may lack Embed Links or Attach Files, so a refused request is first repeated as plain text. */
  async #tryRoutes({ owner, message, uploadLimit }: Delivery, requests: readonly Request[]): Promise<Sent | undefined> {
    const { payloads } = this.deps;
    const full = await payloads.build(owner, message, uploadLimit);
    const isPlain = full.files.length === 0 && !full.body.embeds?.length;
    let refusal: unknown;
    for (const request of requests)
      for (const asPlain of isPlain ? [false] : [false, true]) {
        try {
          const payload = asPlain ? await payloads.build(owner, message, 0, false) : full;
          const sent = (await request(payload)) as (APIMessage & Delivered) | undefined;
          return sent && { ...sent, isOutdated: sent.content !== payload.body.content?.trim() };
        } catch (error) {
          if (!REFUSALS.includes(classifyFailure(error))) throw error;
          refusal = error;
        }
      }
    throw refusal;
  }
}

type Request = (payload: Payload) => Promise<unknown>;

interface Sent extends Delivered {
  /** Discord answered with an earlier message, whose text differs. */
  readonly isOutdated: boolean;
}

/** A deleted message is no result. */
const remove = (deleting: Promise<unknown>) => deleting.then(() => undefined);

/** Failures after which another route, or a plainer message, may still work. */
const REFUSALS: readonly FailureKind[] = ['forbidden', 'archived', 'expired'];
