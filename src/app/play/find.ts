import type { StoredGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { Refusal } from '../refusal.js';

/** The game that a button names, if it is this server's or this DM's. Without an id: the channel's open or latest game. */
export async function visibleGame({ games }: Queries, actor: Actor, gameId?: string): Promise<StoredGame | Refusal> {
  const id = gameId ?? (await games.openIn(actor.channelId)) ?? (await games.latestIn(actor.channelId));
  const game = id && (await games.byId(id));
  if (game && (game.guildId === null ? game.channelId === actor.channelId : game.guildId === actor.guildId))
    return game;
  return { refused: gameId === undefined ? 'no-game' : 'stale' };
}

/** The same, but without an id only an open game will do. */
export async function namedOrOpenGame(queries: Queries, actor: Actor, gameId?: string): Promise<StoredGame | Refusal> {
  const id = gameId ?? (await queries.games.openIn(actor.channelId));
  return id === undefined ? { refused: 'no-game' } : visibleGame(queries, actor, id);
}

/** The channel's open game. A button also names its game, and is stale if that is not the open one. */
export async function openGameHere({ games }: Queries, actor: Actor, gameId?: string): Promise<StoredGame | Refusal> {
  const game = await games.inChannel(actor.channelId);
  if (gameId !== undefined && gameId !== game?.id) return { refused: 'stale' };
  return game ?? { refused: 'no-game' };
}
