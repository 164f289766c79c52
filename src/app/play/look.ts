import { isRefusal } from '../../engine/refusal.js';
import type { LoadedGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { Actor, App } from '../app.js';
import type { LogPage, Refusal, Snapshot } from '../model.js';
import { loadNamed } from '../modes/race/snapshot.js';
import { snapshotOf } from './snapshot.js';

const EVENTS_PER_PAGE = 12;

/** The game that a button names, if it is this server's or this DM's. Without an id: the channel's open or latest game. */
export async function visibleGame(queries: Queries, actor: Actor, gameId?: string): Promise<LoadedGame | Refusal> {
  const { games } = queries;
  const id = gameId ?? (await games.openIn(actor.channelId)) ?? (await games.latestIn(actor.channelId));
  const game = id && (await games.byId(id));
  if (game && (game.guildId === null ? game.channelId === actor.channelId : game.guildId === actor.guildId))
    return game;
  return { refused: gameId === undefined ? 'no-game' : 'stale' };
}

/** Without an id, only an open game will do. */
export async function look({ store: { read } }: App, actor: Actor, gameId?: string): Promise<Snapshot | Refusal> {
  const id = gameId ?? (await read.games.openIn(actor.channelId));
  if (id === undefined) return { refused: 'no-game' };
  const game = await visibleGame(read, actor, id);
  return isRefusal(game) ? game : snapshotOf(read, game, [], actor);
}

/** Which of `total` items are on a page. A page beyond either end gives the nearest one. */
export function paging(total: number, size: number, wanted = 1) {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(Math.max(1, wanted), pages);
  return { page, pages, offset: (page - 1) * size, size };
}

export async function readLog(
  { store: { read } }: App,
  actor: Actor,
  wanted?: number,
  gameId?: string,
): Promise<LogPage | Refusal> {
  const game = await visibleGame(read, actor, gameId);
  if (isRefusal(game)) return game;
  const { events, began } = game.state;
  const { page, pages, offset, size } = paging(events - (began ?? events), EVENTS_PER_PAGE, wanted);
  const after = (began ?? events) + offset;
  const items = await read.log.range(game.id, after, Math.min(after + size, events));
  await loadNamed(read, game, items);
  return { game, page, pages, items };
}
