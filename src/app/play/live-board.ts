import { getSeal } from '../../records/record.js';
import { skipUnreadable } from '../../store/errors.js';
import { TAIL } from '../../store/log.js';
import type { OwedAnnouncement, PostedBoard, Topic } from '../../store/model/announcement.js';
import { FORMER_PREFIX } from '../../store/model/announcement.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import { owedNow } from '../announcements/owed.js';
import type { App } from '../app.js';
import type { FormerBoard, Live } from './model.js';
import { excerptOf, viewOf } from './view.js';

// A game in turns has one message with live controls. Of two that were posted, that is the later one.

/** Boards can be asked for faster than they can be tidied away. One beyond this keeps its buttons, which do no harm. */
export const MOST_UNTIDY = 10;

/** Discord's ids rise with time. */
const isLater = (id: string, other: string) => BigInt(id) > BigInt(other);

/** A lobby never turns into the board, since it stays as the public copy of the seal. */
const staysAsLobby = (events: number, began: number | null) => began !== null && events <= began;

export const liveOf = ({ id, channelId, liveMessageId, version, state }: StoredGame, fresh: number): Live => ({
  gameId: id,
  channelId,
  messageId: liveMessageId,
  version,
  since: state.events - fresh,
  events: state.events,
  began: state.began,
});

/** Whether a board can be shown in this message: it is the live one, and nothing was said after it. */
export function staysInPlace(live: Live, board: PostedBoard, { lastMessageId }: Pick<Actor, 'lastMessageId'>): boolean {
  const later = [live.messageId, lastMessageId].some((id) => id && isLater(id, board.messageId));
  return !later && !staysAsLobby(board.events, live.began);
}

export const liveBoardOf = (app: App, gameId: string): Promise<PostedBoard | undefined> =>
  app.store.read.liveBoards.get(gameId);

const owe = (game: StoredGame, now: number, id: string, topic: Topic): OwedAnnouncement =>
  owedNow(now, { id, gameId: game.id, channelId: game.channelId, topic, token: null, canPost: true, canAttach: true });

/** Its id is always the same, so that changes which come together make one edit. */
export const refreshOwed = (game: StoredGame, now: number): OwedAnnouncement =>
  owe(game, now, `refresh:${game.id}`, { kind: 'board', why: 'refresh', since: game.state.events });

/** Deadlines were moved, in a server or in all, so the boards that show one are no longer true. */
export async function refreshCountdowns(queries: Queries, now: number, guildId?: string): Promise<void> {
  for (const id of await queries.liveBoards.gameIds(guildId)) {
    const game = await queries.games.byId(id).catch(skipUnreadable);
    const counts = game && (game.state.phase === 'lobby' || (game.state.phase === 'playing' && game.options.clock > 0));
    if (counts) await queries.announcements.add(refreshOwed(game, now));
  }
}

/** A process that was killed may have stored a change and never shown it. */
export async function refreshPlayedSince(queries: Queries, now: number, time: number): Promise<void> {
  for (const id of await queries.liveBoards.playedSince(time)) {
    const game = await queries.games.byId(id).catch(skipUnreadable);
    if (game) await queries.announcements.add(refreshOwed(game, now));
  }
}

export interface Shown {
  readonly board: PostedBoard;
  /** The board whose button was pressed. It may be one that was never noted. */
  readonly pressed?: PostedBoard;
  /** That one has been shrunk already. */
  readonly shrunk?: boolean;
}

/** Notes that a message shows the game. Any other board is owed its end, and this one whatever it has missed. */
export async function noteBoard(queries: Queries, live: Live, shown: Shown, now: number): Promise<boolean> {
  const { board, pressed, shrunk } = shown;
  const game = await queries.games.byId(live.gameId).catch(skipUnreadable);
  if (!game) return false;
  const before = await queries.liveBoards.get(game.id);
  const latest = before && isLater(before.messageId, board.messageId) ? before : board;
  // The token is of no further use once the game is over.
  if (latest === board) await queries.liveBoards.put(game.id, game.endedAt ? { ...board, webhook: undefined } : board);

  const owed = game.version > live.version ? [refreshOwed(game, now)] : [];
  // One that is older than the live board has had its end already.
  const unnoted = pressed && (!before || isLater(pressed.messageId, before.messageId)) ? pressed : undefined;
  for (const former of [before, unnoted, board]) {
    if (!former || former.messageId === latest.messageId) continue;
    if (shrunk && former.messageId === pressed?.messageId) continue;
    if ((await queries.announcements.formerBoardsIn(game.channelId)) >= MOST_UNTIDY) continue;
    const upTo = Math.max(former.events, live.since);
    const topic = { kind: 'former-board', board: former, upTo, overtaken: game.state.events > upTo } as const;
    owed.push(owe(game, now, FORMER_PREFIX + former.messageId, topic));
  }
  for (const announcement of owed) await queries.announcements.add(announcement);
  return owed.length > 0;
}

/** The same for the answer to an interaction. */
export async function boardShown(app: App, live: Live, shown: Shown): Promise<void> {
  if (await app.store.write(live.channelId, (queries) => noteBoard(queries, live, shown, app.now()))) app.announced();
}

export async function formerBoardOf(
  queries: Queries,
  game: StoredGame,
  board: PostedBoard,
  upTo: number,
): Promise<FormerBoard> {
  const entries = await queries.log.range(game.id, Math.max(upTo - TAIL, game.state.began ?? upTo), upTo);
  return {
    game: viewOf(game),
    seal: getSeal(game, game.secret),
    // One that had given way to another lobby is not needed.
    wasLobby: staysAsLobby(board.events, game.state.began) && upTo >= (game.state.began ?? 0),
    excerpt: await excerptOf(queries, game, entries),
  };
}

/** What is to stay of the board whose button was just pressed. */
export async function pressedBoardOf({ store: { read } }: App, live: Live, board: PostedBoard): Promise<FormerBoard> {
  return formerBoardOf(read, (await read.games.byId(live.gameId)) as StoredGame, board, live.since);
}
