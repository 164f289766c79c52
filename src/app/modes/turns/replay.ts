import { isRoll } from '../../../engine/events.js';
import { isRefusal } from '../../../engine/refusal.js';
import { isKind } from '../../../store/model/game.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { finishedGame } from '../../history/past-games.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { eventsOf } from '../../slices.js';
import type { Replay } from './model.js';

export async function replayOf(app: App, actor: Actor, gameId: string): Promise<Replay | Refusal> {
  const { read } = app.store;
  const game = await finishedGame(read, actor, gameId);
  if (isRefusal(game)) return game;
  if (!isKind(game, 'turns') || game.state.rolls === 0) return { refused: 'turns-only' };
  const moves = (await eventsOf(app, game)).filter(isRoll);
  return { game: viewOf(game), players: await read.seats.all(game), moves };
}
