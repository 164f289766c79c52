import { isRefusal } from '../../engine/refusal.js';
import { skipUnreadable } from '../../store/errors.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { modeOf } from '../modes/index.js';
import type { Page } from '../paging.js';
import { paging } from '../paging.js';
import { visibleGame } from '../play/find.js';
import type { Result } from '../play/model.js';
import { snapshotOf } from '../play/snapshot.js';
import { viewOf } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import type { PastGame } from './model.js';

export async function pastGames({ store: { read } }: App, actor: Actor, wanted?: number): Promise<Page<PastGame>> {
  const { page, pages, offset, size } = paging(await read.history.count(actor), 10, wanted);
  const items: PastGame[] = [];
  for (const id of await read.history.page(actor, offset, size)) {
    const game = await read.games.byId(id).catch(skipUnreadable);
    if (!game) continue;
    const { winner } = game.state;
    items.push({
      game: viewOf(game),
      winner: winner === null ? undefined : (await read.seats.get(game, winner)).holder,
    });
  }
  return { page, pages, items };
}

export async function finishedGame(queries: Queries, actor: Actor, gameId: string): Promise<StoredGame | Refusal> {
  const game = await visibleGame(queries, actor, gameId);
  return isRefusal(game) || game.state.phase === 'over' ? game : { refused: 'not-over' };
}

export async function resultOf(app: App, actor: Actor, gameId: string): Promise<Result | Refusal> {
  const game = await finishedGame(app.store.read, actor, gameId);
  if (isRefusal(game)) return game;
  return {
    ...(await snapshotOf(app.store.read, game, { now: app.now(), viewer: actor })),
    story: await modeOf(game).story?.(app, game),
    credits: await modeOf(game).credits?.(app, game),
  };
}
