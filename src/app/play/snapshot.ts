import { getSeal } from '../../records/record.js';
import type { LogEntry, Player, StoredGame } from '../../store/model/game.js';
import { TAIL } from '../../store/queries/log.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import { getMode } from '../modes.js';
import type { SnapshotContext } from './mode.js';
import type { Snapshot } from './model.js';
import { toGameView, toLogExcerpt } from './view.js';

/** The most events shown after a lost reply or a timeout. */
const MAX_EVENTS_SHOWN = 500;

export async function takeSnapshot(queries: Queries, game: StoredGame, context: SnapshotContext): Promise<Snapshot> {
  const { fresh = [] } = context;
  const mode = getMode(game);
  const enough = fresh.length >= (mode.showsActionAlone ? 1 : TAIL);
  const base = {
    game: toGameView(game),
    acted: fresh.length > 0,
    seal: getSeal(game, game.secret),
    recent: await toLogExcerpt(queries, game, enough ? fresh : await queries.log.listLatest(game)),
  };
  return mode.takeSnapshot(queries, game, base, context);
}

/**
 * The log after event `since`. If the mode shows one action at a time, it ends before the next interaction's events.
 */
export async function readEntriesSince({ log }: Queries, game: StoredGame, since: number): Promise<LogEntry[]> {
  const { showsActionAlone } = getMode(game);
  const entries = await log.listRange(
    game.id,
    since,
    Math.min(game.state.events, since + (showsActionAlone ? TAIL : MAX_EVENTS_SHOWN)),
  );
  const next = entries.findIndex(({ interactionId }, index) => index > 0 && interactionId !== null);
  return showsActionAlone && next > 0 ? entries.slice(0, next) : entries;
}

/** The approved proofs of these players, if the game's mode has any. */
export const readCredits = (app: App, game: StoredGame, players: readonly Player[]) =>
  getMode(game).readCredits?.(app, game, { seats: players.map(({ seat }) => seat) });
