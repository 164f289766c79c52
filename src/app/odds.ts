import type { Odds } from '../analysis/odds.js';
import { isRefusal } from '../engine/refusal.js';
import type { Actor, App } from './app.js';
import { look } from './look.js';
import type { Refusal, VisibleGame } from './model.js';

export async function odds(app: App, actor: Actor, gameId?: string): Promise<(Odds & { game: VisibleGame }) | Refusal> {
  const snapshot = await look(app, actor, gameId);
  if (isRefusal(snapshot)) return snapshot;
  const { game } = snapshot;
  const { setup, state, seats } = game;
  if (game.options.event) return { refused: 'turns-only' };
  if (state.phase === 'over') return { refused: 'over' };
  return { game, ...(await app.compute('oddsOf', { setup, state, seats })) };
}
