import { isRefusal } from '../../../engine/refusal.js';
import { isKind } from '../../../store/model/game.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { namedOrOpenGame } from '../../play/find.js';
import type { Refusal } from '../../refusal.js';
import type { OddsView } from './model.js';

export async function odds(app: App, actor: Actor, gameId?: string): Promise<OddsView | Refusal> {
  const game = await namedOrOpenGame(app.store.read, actor, gameId);
  if (isRefusal(game)) return game;
  if (!isKind(game, 'turns')) return { refused: 'turns-only' };
  const { setup, state } = game;
  if (state.phase === 'over') return { refused: 'over' };
  const players = await app.store.read.seats.all(game);
  const seats = new Map(players.map((player) => [player.seat, player]));
  return { players, ...(await app.compute(actor, 'oddsOf', { setup, state, seats })) };
}
