import { standings } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { LoadedGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { Actor, App } from '../app.js';
import type { Refusal, Standings } from '../model.js';
import { paging, visibleGame } from './look.js';

export async function standingsOf(queries: Queries, game: LoadedGame, wanted?: number): Promise<Standings> {
  const { page, pages, offset, size } = paging(game.state.seats, 20, wanted);
  const items = game.options.event ? await queries.seats.loadRanked(game, offset, size) : standings(game);
  return { game, page, pages, items, first: offset + 1 };
}

export async function readStandings(
  { store: { read } }: App,
  actor: Actor,
  page?: number,
  gameId?: string,
): Promise<Standings | Refusal> {
  const game = await visibleGame(read, actor, gameId);
  return isRefusal(game) ? game : standingsOf(read, game, page);
}
