import { MAX_MISSES } from '../../../engine/decide.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../change/game-change.js';
import { SLOW_CLOCK } from './limits.js';

export const setPings = (app: App, actor: Actor, wanted: boolean): Promise<void> =>
  app.store.write(actor.userId, (queries) => queries.members.setPings(actor.userId, wanted));

/** In a slow game nobody watches the channel. In any game, nobody is put out unwarned. */
export async function pingNextPlayer(change: GameChange): Promise<void> {
  const { game, cause } = change;
  const { turn, rolls } = game.state;
  if (game.options.clock === 0 || !game.canPost || turn === null) return;
  if (!change.events.some((event) => 'next' in event)) return;
  const { holder, misses } = await change.player(turn);
  const matters = game.options.clock >= SLOW_CLOCK || misses === MAX_MISSES - 1;
  if (matters && holder.userId !== cause.via?.userId) change.announce({ kind: 'turn', seat: turn, rolls });
}

/** Nobody, if the turn has passed or its player turned pings off. */
export async function whomToPing(
  { seats, members }: Queries,
  game: StoredGame,
  called: { readonly seat: number; readonly rolls: number },
): Promise<string | undefined> {
  const { turn, rolls, phase } = game.state;
  if (phase !== 'playing' || turn !== called.seat || rolls !== called.rolls) return undefined;
  const { userId } = (await seats.get(game, turn)).holder;
  return userId && (await members.wantsPings(userId)) ? userId : undefined;
}
