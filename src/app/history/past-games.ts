import { isRefusal } from '../../engine/refusal.js';
import { skipUnreadable } from '../../store/errors.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { getMode } from '../modes.js';
import { type Page, paginate } from '../paging.js';
import { findVisibleGame } from '../play/find.js';
import type { Result } from '../play/model.js';
import { readCredits, takeSnapshot } from '../play/snapshot.js';
import { toGameView } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import type { PastGame } from './model.js';

export async function listPastGames({ store: { read } }: App, actor: Actor, wanted?: number): Promise<Page<PastGame>> {
  const { page, pages, offset, size } = paginate(await read.history.count(actor), 10, wanted);
  const items: PastGame[] = [];
  for (const id of await read.history.listPage(actor, offset, size)) {
    const game = await read.games.get(id).catch(skipUnreadable);
    if (!game) continue;
    const { winner } = game.state;
    items.push({
      game: toGameView(game),
      winner: winner === null ? undefined : (await read.seats.get(game, winner)).holder,
    });
  }
  return { page, pages, items };
}

export async function findFinishedGame(queries: Queries, actor: Actor, gameId: string): Promise<StoredGame | Refusal> {
  const game = await findVisibleGame(queries, actor, gameId);
  return isRefusal(game) || game.state.phase === 'over' ? game : { refused: 'not-over' };
}

export async function readResult(app: App, actor: Actor, gameId: string): Promise<Result | Refusal> {
  const game = await findFinishedGame(app.store.read, actor, gameId);
  if (isRefusal(game)) return game;
  const snapshot = await takeSnapshot(app.store.read, game, { now: app.now(), viewer: actor });
  return {
    ...snapshot,
    story: await getMode(game).tellStory?.(app, game),
    credits: await readCredits(app, game, snapshot.players),
  };
}
