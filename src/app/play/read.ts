import { isRefusal } from '../../engine/refusal.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { paginate } from '../paging.js';
import type { Refusal } from '../refusal.js';
import { findNamedOrOpenGame, findVisibleGame } from './find.js';
import type { LogPage, Snapshot, Standings } from './model.js';
import { readCredits, takeSnapshot } from './snapshot.js';
import { loadStandings, toGameView, toLogExcerpt } from './view.js';

// Use cases that read a game of any mode.

const EVENTS_PER_PAGE = 12;

export async function readGame(
  { store: { read }, now }: App,
  actor: Actor,
  gameId?: string,
): Promise<Snapshot | Refusal> {
  const game = await findNamedOrOpenGame(read, actor, gameId);
  return isRefusal(game) ? game : takeSnapshot(read, game, { now: now(), viewer: actor });
}

/** The channel's open game, or else its latest. */
export async function readLatestGame({ store: { read }, now }: App, actor: Actor): Promise<Snapshot | Refusal> {
  const game = await findVisibleGame(read, actor);
  return isRefusal(game) ? game : takeSnapshot(read, game, { now: now(), viewer: actor });
}

export async function readLog(
  { store: { read } }: App,
  actor: Actor,
  wanted?: number,
  gameId?: string,
): Promise<LogPage | Refusal> {
  const game = await findVisibleGame(read, actor, gameId);
  if (isRefusal(game)) return game;
  const { events, began } = game.state;
  const { page, pages, offset, size } = paginate(events - (began ?? events), EVENTS_PER_PAGE, wanted);
  const after = (began ?? events) + offset;
  const items = await read.log.listRange(game.id, after, Math.min(after + size, events));
  return { game: toGameView(game), page, pages, items, holders: (await toLogExcerpt(read, game, items)).holders };
}

export async function readStandings(
  app: App,
  actor: Actor,
  page?: number,
  gameId?: string,
): Promise<Standings | Refusal> {
  const { read } = app.store;
  const game = await findVisibleGame(read, actor, gameId);
  if (isRefusal(game)) return game;
  const standings = await loadStandings(read, game, page);
  return { ...standings, credits: await readCredits(app, game, standings.items) };
}
