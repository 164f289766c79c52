import { isRefusal } from '../../engine/refusal.js';
import { type GameRecord, makeRecord } from '../../records/record.js';
import type { StoredGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal, Verified } from '../model.js';
import { visibleGame } from '../play/find.js';

export async function recordOf(queries: Queries, game: StoredGame): Promise<GameRecord> {
  const entries = await queries.log.all(game);

  // Whoever has no Discord id is named by what holds the seat and its number, such as "computer-2".
  const players = (await queries.seats.all(game))
    .slice(0, game.state.seats)
    .map(({ seat, holder: { kind, userId } }) => userId ?? `${kind}-${seat + 1}`);
  return makeRecord(
    game,
    players,
    entries.map(({ event }) => event),
  );
}

/** Checks the named game, or the last one to finish in the channel. */
export async function verifyGame(app: App, actor: Actor, gameId?: string): Promise<Verified | Refusal> {
  const { read } = app.store;
  const id = gameId ?? (await read.games.latestIn(actor.channelId, true));
  if (id === undefined)
    return { refused: (await read.games.openIn(actor.channelId)) ? 'dice-sealed' : 'no-finished-game' };
  const game = await visibleGame(read, actor, id);
  if (isRefusal(game)) return game;
  if (game.state.phase !== 'over') return { refused: 'dice-sealed' };
  const record = await recordOf(read, game);
  return { record, verdict: await app.compute(actor, 'verifyRecord', record) };
}
