import type { GameChange } from '../../change/game-change.js';
import { affectedBy } from './affected.js';

/** A square with no task holds no team up, however the team got there and whenever the task went. */
export async function waiveMissingTasks(change: GameChange<'race'>): Promise<void> {
  const { queries, game } = change;
  for (const { seat, status, task = 'none', position, done = 0 } of await affectedBy(change)) {
    if (status !== 'playing' || task === 'none') continue;
    const owed = await queries.races.task(game.id, position);
    if (!owed || done >= (owed.count ?? 1)) await change.act({ type: 'waived', seat });
  }
}
