import { getSeal } from '../../records/record.js';
import { TAIL } from '../../store/log.js';
import type { LogEntry, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { modeOf } from '../modes/index.js';
import type { Occasion } from '../modes/mode.js';
import type { Snapshot } from './model.js';
import { excerptOf, viewOf } from './view.js';

/** A lost reply or a timeout shows no more events than this. */
const MOST_SHOWN = 500;

export async function snapshotOf(queries: Queries, game: StoredGame, occasion: Occasion): Promise<Snapshot> {
  const { fresh = [] } = occasion;
  const mode = modeOf(game);
  const enough = fresh.length >= (mode.showsActionAlone ? 1 : TAIL);
  const outline = {
    game: viewOf(game),
    acted: fresh.length > 0,
    seal: getSeal(game, game.secret),
    recent: await excerptOf(queries, game, enough ? fresh : await queries.log.latest(game)),
  };
  return mode.snapshot(queries, game, outline, occasion);
}

/** What happened after event `since`. Where an action is shown alone, that stops short of the next one. */
export async function entriesSince({ log }: Queries, game: StoredGame, since: number): Promise<LogEntry[]> {
  const { showsActionAlone } = modeOf(game);
  const entries = await log.range(
    game.id,
    since,
    Math.min(game.state.events, since + (showsActionAlone ? TAIL : MOST_SHOWN)),
  );
  const next = entries.findIndex(({ interactionId }, index) => index > 0 && interactionId !== null);
  return showsActionAlone && next > 0 ? entries.slice(0, next) : entries;
}
