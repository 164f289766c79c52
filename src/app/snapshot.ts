import { proofOf } from '../records/record.js';
import type { LogEntry, StoredGame } from '../store/model.js';
import type { Queries } from '../store/store.js';
import type { Snapshot } from './model.js';

/** A board shows at least this many events, and all that the action at hand added. */
const RECENT = 4;

export async function snapshotOf(
  queries: Queries,
  game: StoredGame,
  fresh: readonly LogEntry[] = [],
): Promise<Snapshot> {
  const { events } = game.state;
  const earlier = fresh.length < RECENT ? await queries.log.range(game.id, events - RECENT, events - fresh.length) : [];
  return {
    game,
    // Hashed only when a view asks, which an ordinary roll does not.
    get proof() {
      return proofOf(game, game.secret);
    },
    recent: [...earlier, ...fresh],
    fresh: fresh.length,
  };
}

/** The game with all that happened after event `since` counted as fresh. */
export async function snapshotSince(queries: Queries, game: StoredGame, since: number): Promise<Snapshot> {
  return snapshotOf(queries, game, await queries.log.range(game.id, since, game.state.events));
}
