import { completesTask, getEventSeat, isRoll } from '../../../engine/events.js';
import type { LogEntry, StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { GameChange } from '../../change/game-change.js';
import { refuseOutsideHours } from '../../community/schedule.js';
import type { Excerpt } from '../../play/model.js';
import { excerptOf } from '../../play/view.js';
import { tickAt } from '../../schedule/ticks.js';
import { waiveMissingTasks } from './waivers.js';

// A race that rolls for a team as soon as its task is complete.

/** A board that is nearly all squares without tasks is not played through at one approval. */
const MOST_ROLLS = 10;

/** Rolls until the team has a task again. A team that may not roll yet is left to do so itself. */
export async function rollAfterApprovals(change: GameChange<'race'>): Promise<void> {
  const { game, cause } = change;
  if (!game.options.event.autoRoll || refuseOutsideHours(change)) return;
  for (const event of change.events) {
    if (event.type !== 'approved' || !completesTask(event)) continue;
    for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
      if (await change.roll(event.seat, { at: tickAt(game.setup, cause.now), auto: true })) break;
      await waiveMissingTasks(change);
    }
  }
}

/** Those that an approval brought about. */
export async function rollsAfter(
  queries: Queries,
  game: StoredGame<'race'>,
  { number, at, event }: LogEntry,
): Promise<Excerpt | undefined> {
  if (!game.options.event.autoRoll || event.type !== 'approved') return undefined;
  const later = await queries.log.range(game.id, number, number + 2 * MOST_ROLLS);
  const own = later.filter((entry) => entry.at === at && getEventSeat(entry.event) === event.seat);
  const end = own.findIndex((entry) => entry.event.type !== 'waived' && !(isRoll(entry.event) && entry.event.auto));
  const rolls = own.slice(0, end < 0 ? undefined : end).filter((entry) => isRoll(entry.event));
  return rolls.length > 0 ? excerptOf(queries, game, rolls) : undefined;
}
