import { sealOf } from '../../records/record.js';
import type { LoadedGame, LogEntry } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../app.js';
import type { Snapshot } from '../model.js';
import { loadNamed, sceneOf } from '../modes/race/snapshot.js';

/** A board shows at least this many events, and all that the action at hand added. */
const RECENT = 4;

/** In a community event, an action is shown alone. `viewer` is whom "you" means there. */
export async function snapshotOf(
  queries: Queries,
  game: LoadedGame,
  fresh: readonly LogEntry[] = [],
  viewer?: Actor,
): Promise<Snapshot> {
  const {
    state: { events },
    options: { event },
  } = game;
  const enough = fresh.length >= (event ? 1 : RECENT);
  const earlier = enough
    ? []
    : (game.tail?.slice(fresh.length - RECENT) ??
      (await queries.log.range(game.id, events - RECENT, events - fresh.length)));
  const recent = [...earlier, ...fresh];
  if (event) await loadNamed(queries, game, recent);
  return {
    game,
    recent,
    proof: () => sealOf(game, game.secret),
    event: event && (await sceneOf(queries, game, event, fresh, viewer)),
  };
}

/** The game with what happened after event `since`. In a community event, that stops short of other people's actions. */
export async function snapshotSince(
  queries: Queries,
  game: LoadedGame,
  since: number,
  viewer?: Actor,
): Promise<Snapshot> {
  game.tail = undefined;
  const entries = await queries.log.range(
    game.id,
    since,
    Math.min(game.state.events, since + (game.options.event ? 4 : 500)),
  );
  const next = game.options.event
    ? entries.findIndex(({ interactionId }, index) => index > 0 && interactionId !== null)
    : -1;
  return snapshotOf(queries, game, next < 0 ? entries : entries.slice(0, next), viewer);
}
