import { isKind } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { commit } from '../../change/commit.js';
import { GameChange } from '../../change/game-change.js';
import { refreshOwed } from '../../play/live-board.js';
import type { Refusal } from '../../refusal.js';
import { dealTokens, TOKEN_COUNT } from './deal-tokens.js';
import type { TokenChoice } from './model.js';

export const readToken = (app: App, actor: Actor): Promise<TokenChoice> => choiceOf(app.store.read, actor);

/** With null they have no favourite. The channel's lobby takes the choice at once, and a game under way does not. */
export async function pickToken(app: App, actor: Actor, token: number | null): Promise<TokenChoice | Refusal> {
  if (token !== null && !(Number.isInteger(token) && token >= 0 && token < TOKEN_COUNT)) return { refused: 'stale' };
  const choice = await app.store.write(actor.channelId, async (queries) => {
    await (token === null ? queries.favourites.remove(actor.userId) : queries.favourites.set(actor.userId, token));
    const seated = await seatHere(queries, actor);
    if (seated?.game.state.phase === 'lobby') {
      const change = new GameChange(queries, seated.game, { now: app.now(), via: actor });
      await dealTokens(change);
      change.owed.push(refreshOwed(seated.game, app.now()));
      await commit(change);
    }
    return choiceOf(queries, actor);
  });
  app.announced();
  return choice;
}

async function seatHere({ games, seats }: Queries, { channelId, userId }: Actor) {
  const game = await games.inChannel(channelId);
  if (!game || !isKind(game, 'turns')) return undefined;
  const player = await seats.heldBy(game, userId);
  return player?.status === 'playing' ? { game, token: player.holder.token ?? player.seat } : undefined;
}

async function choiceOf(queries: Queries, actor: Actor): Promise<TokenChoice> {
  const seated = await seatHere(queries, actor);
  return {
    favourite: (await queries.favourites.of([actor.userId])).get(actor.userId),
    here: seated && { token: seated.token, underWay: seated.game.state.phase !== 'lobby' },
  };
}
