import { isRoll } from '../../engine/events.js';
import { isRefusal } from '../../engine/refusal.js';
import { isKind } from '../../store/model/game.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { findFinishedGame } from '../history/past-games.js';
import { findNamedOrOpenGame } from '../play/find.js';
import { toGameView } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { readEvents } from '../slices.js';
import type { OddsView, Replay } from './model.js';

// Use cases that read a game in turns: its odds and its replay.

export async function readOdds(app: App, actor: Actor, gameId?: string): Promise<OddsView | Refusal> {
  const game = await findNamedOrOpenGame(app.store.read, actor, gameId);
  if (isRefusal(game)) return game;
  if (!isKind(game, 'turns')) return { refused: 'turns-only' };
  const { setup, state } = game;
  if (state.phase === 'over') return { refused: 'over' };
  const players = await app.store.read.seats.listAll(game);
  const seats = new Map(players.map((player) => [player.seat, player]));
  return { players, ...(await app.compute(actor, 'computeOdds', { setup, state, seats })) };
}

export async function readReplay(app: App, actor: Actor, gameId: string): Promise<Replay | Refusal> {
  const { read } = app.store;
  const game = await findFinishedGame(read, actor, gameId);
  if (isRefusal(game)) return game;
  if (!isKind(game, 'turns') || game.state.rolls === 0) return { refused: 'turns-only' };
  const moves: Replay['moves'][number][] = [];
  let since: Pick<Replay['moves'][number], 'displaced' | 'gone'> = {};
  for (const event of await readEvents(app, game)) {
    if (event.type === 'displaced' && !event.blocked)
      since = { ...since, displaced: [...(since.displaced ?? []), [event.seat, event.to]] };
    if (event.type === 'left') since = { ...since, gone: [...(since.gone ?? []), event.seat] };
    if (!isRoll(event)) continue;
    moves.push({ ...event, ...since });
    since = {};
  }
  return { game: toGameView(game), players: await read.seats.listAll(game), moves };
}
