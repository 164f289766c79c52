import { LRUCache } from 'lru-cache';
import type { Actor } from '../../app/actor.js';
import { composeFormerBoard, isLobbyMessage } from '../../app/announcements/compose.js';
import { createPending, createRefresh } from '../../app/announcements/enqueue.js';
import type { App } from '../../app/app.js';
import type { LiveBoard } from '../../app/model.js';
import { MINUTE } from '../../app/time.js';
import { skipUnreadable } from '../../store/errors.js';
import {
  FORMER_PREFIX,
  getLeaseEnd,
  type PendingAnnouncement,
  type PostedBoard,
} from '../../store/model/announcement.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { ENGLISH } from '../../views/catalogues.js';
import { type Message, renderInLanguage } from '../../views/message.js';
import { renderFormerBoard } from '../../views/turns/lobby.js';
import type { Responder, Sent } from './responder.js';

// A game in turns has one live board: the message with its controls. Of two that were posted it is the later one, and
// the earlier one is cleaned up.

/** An interaction's token is valid for 15 minutes. This leaves a margin. */
export const TOKEN_LIFETIME = 14 * MINUTE;

/**
 * Per channel. Boards can be requested faster than Discord lets old ones be edited; any beyond this keep their buttons,
 * which is harmless.
 */
export const MAX_PENDING_CLEANUPS = 10;

/** Discord's ids increase with time. */
const isLater = (id: string, other: string) => BigInt(id) > BigInt(other);

/** Whether the game can be shown by editing this message: it is the live board, and the channel's last message. */
export function canEditInPlace(
  live: LiveBoard,
  board: PostedBoard,
  { lastMessageId }: Pick<Actor, 'lastMessageId'>,
): boolean {
  const later = [live.messageId, lastMessageId].some((id) => id && isLater(id, board.messageId));
  return !later && !isLobbyMessage(board.events, live.began);
}

export interface ShownBoard {
  readonly board: PostedBoard;
  /** The board whose button was pressed. Its id may never have been stored. */
  readonly pressed?: PostedBoard;
  /** The reply has already removed that board's buttons. */
  readonly shrunk?: boolean;
  /** The interaction that it answers, if that changed the game. The replies to later ones are sent after it. */
  readonly causedBy?: string;
}

/**
 * Stores a message as the game's live board. Queues the removal of buttons from older board messages, and a refresh of
 * this one if the game has moved on. Returns what it queued. With `leases`, those that need only their board's
 * webhook are stored as leased, for the caller to send.
 */
export async function recordLiveBoard(
  queries: Queries,
  live: LiveBoard,
  shown: ShownBoard,
  now: number,
  leases = false,
): Promise<{ leased: PendingAnnouncement[]; due: PendingAnnouncement[] }> {
  const { board, pressed, shrunk, causedBy } = shown;
  const game = await queries.games.get(live.gameId).catch(skipUnreadable);
  if (!game) return { leased: [], due: [] };
  // Replies follow each other closely, and storing one raises the version. So for them only new events count, and only
  // if no later interaction has a reply of its own to show those.
  const isOutdated =
    causedBy === undefined
      ? game.version > live.version
      : game.state.events > live.events && game.lastInteraction === causedBy;
  const pending = isOutdated ? [createRefresh(game, now)] : [];
  const before = await queries.liveBoards.get(game.id);
  const latest = before && isLater(before.messageId, board.messageId) ? before : board;
  // The token is not kept once the game is over.
  if (latest === board) await queries.games.setLiveBoard(game, game.endedAt ? { ...board, webhook: undefined } : board);

  // A pressed board that is older than the live one has been cleaned up already.
  const unrecorded = pressed && (!before || isLater(pressed.messageId, before.messageId)) ? pressed : undefined;
  for (const former of [before, unrecorded, board]) {
    if (!former || former.messageId === latest.messageId) continue;
    if (shrunk && former.messageId === pressed?.messageId) continue;
    if ((await queries.announcements.countCleanups(game.channelId)) >= MAX_PENDING_CLEANUPS) continue;
    const upTo = Math.max(former.events, live.since);
    const topic = { kind: 'former-board', board: former, upTo, overtaken: game.state.events > upTo } as const;
    // An edit that was slow may have given a board its buttons back, and then needs a cleanup of its own.
    const id = `${FORMER_PREFIX}${former.messageId}:${board.messageId}`;
    pending.push(createPending(now, { id, gameId: game.id, channelId: game.channelId, topic }));
  }
  const leased = pending.filter(
    ({ topic }) => leases && topic.kind === 'former-board' && now < (topic.board.webhook?.until ?? 0),
  );
  const due = pending.filter((one) => !leased.includes(one));
  for (const one of leased) await queries.announcements.add({ ...one, attempts: 1, dueAt: getLeaseEnd(one, now) });
  for (const one of due) await queries.announcements.add(one);
  return { leased, due };
}

/**
 * Replies with a game's live board: by editing the old one if it is still the channel's last message, and otherwise as
 * a new one.
 */
export class LiveReplies {
  /**
   * The latest reply in flight for each game. Replies are chained, so that an older board cannot overwrite a newer one.
   */
  readonly #last = new Map<string, Promise<unknown>>();
  /** Each game's last posted board, which a change that was made before it was stored does not know. */
  readonly #posted = new LRUCache<string, string>({ max: 2000 });

  constructor(
    private readonly app: App,
    private readonly sendLeased: (pending: PendingAnnouncement) => void,
  ) {}

  async send(responder: Responder, actor: Actor, message: Message, live: LiveBoard): Promise<void> {
    const send = () => this.#send(responder, actor, message, live);
    const sending = this.#last.get(live.gameId)?.then(send, send) ?? send();
    this.#last.set(live.gameId, sending);
    await sending.finally(() => this.#last.get(live.gameId) === sending && this.#last.delete(live.gameId));
  }

  async #send(responder: Responder, actor: Actor, message: Message, known: LiveBoard): Promise<void> {
    const { app } = this;
    const posted = this.#posted.get(known.gameId);
    const isOvertaken = posted && posted !== known.messageId && isLater(posted, known.messageId ?? '0');
    const live = isOvertaken ? { ...known, messageId: posted } : known;
    const until = app.now() + TOKEN_LIFETIME;
    const toPostedBoard = ({ id, path }: Sent) => ({
      messageId: id,
      events: live.events,
      webhook: { token: actor.token, message: path, until },
    });
    // A reply stands apart from the pressed message only if that is a lobby whose game has begun.
    const pressedLobby = message.standsApart;
    const events = pressedLobby ? (live.began ?? live.since) : live.since;
    const pressed = responder.inPlace && actor.message ? { messageId: actor.message.id, events } : undefined;
    const inPlace = pressed !== undefined && canEditInPlace(live, pressed, actor.message?.isPrivate ? {} : actor);

    // Where the bot may not post, this interaction may be the only way to edit the old board.
    const editsOldBoard = pressed !== undefined && !inPlace && !actor.canPost;
    if (editsOldBoard) {
      const game = (await app.store.read.games.get(live.gameId)) as StoredGame;
      const former = await composeFormerBoard(app.store.read, game, pressed, live.since);
      await responder.send(renderInLanguage(message.language ?? ENGLISH, () => renderFormerBoard(former)));
    }
    const sent = await (editsOldBoard ? responder.add(message) : responder.send({ ...message, standsApart: !inPlace }));

    // The usual roll ends here, after one request and no further write.
    if (!sent || (sent.id === live.messageId && actor.canPost)) return;
    const causedBy = live.since < live.events ? actor.interactionId : undefined;
    const shown = { board: toPostedBoard(sent), pressed, shrunk: editsOldBoard, causedBy };
    try {
      const { leased, due } = await app.store.write(live.channelId, (queries) =>
        recordLiveBoard(queries, live, shown, app.now(), true),
      );
      this.#posted.set(live.gameId, sent.id);
      for (const pending of leased) this.sendLeased(pending);
      if (due.length > 0) app.wakeOutbox();
    } catch (error) {
      app.log.warn({ err: error, gameId: live.gameId }, 'A live board could not be recorded');
    }
  }
}
