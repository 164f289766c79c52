import { isRefusal } from '../../engine/refusal.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { modeOf } from '../modes/index.js';
import { paging } from '../paging.js';
import type { Refusal } from '../refusal.js';
import { namedOrOpenGame, visibleGame } from './find.js';
import type { LogPage, Snapshot, Standings } from './model.js';
import { snapshotOf } from './snapshot.js';
import { excerptOf, standingsOf, viewOf } from './view.js';

// Looking at a game of any mode.

const EVENTS_PER_PAGE = 12;

export async function look({ store: { read }, now }: App, actor: Actor, gameId?: string): Promise<Snapshot | Refusal> {
  const game = await namedOrOpenGame(read, actor, gameId);
  return isRefusal(game) ? game : snapshotOf(read, game, { now: now(), viewer: actor });
}

/** The channel's open game, or else its last. */
export async function lookBack({ store: { read }, now }: App, actor: Actor): Promise<Snapshot | Refusal> {
  const game = await visibleGame(read, actor);
  return isRefusal(game) ? game : snapshotOf(read, game, { now: now(), viewer: actor });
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
  return { game: viewOf(game), page, pages, items, holders: (await excerptOf(read, game, items)).holders };
}

export async function readStandings(
  app: App,
  actor: Actor,
  page?: number,
  gameId?: string,
): Promise<Standings | Refusal> {
  const { read } = app.store;
  const game = await visibleGame(read, actor, gameId);
  if (isRefusal(game)) return game;
  return { ...(await standingsOf(read, game, page)), credits: await modeOf(game).credits?.(app, game) };
}
