import type { Odds } from '../../../analysis/odds.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Actor, App } from '../../app.js';
import type { GameView, Refusal } from '../../model.js';
import { look } from '../../play/look.js';

export async function odds(app: App, actor: Actor, gameId?: string): Promise<(Odds & { game: GameView }) | Refusal> {
  const snapshot = await look(app, actor, gameId);
  if (isRefusal(snapshot)) return snapshot;
  const { game } = snapshot;
  const { setup, state, seats } = game;
  if (game.options.event) return { refused: 'turns-only' };
  if (state.phase === 'over') return { refused: 'over' };
  return { game, ...(await app.compute('oddsOf', { setup, state, seats })) };
}
