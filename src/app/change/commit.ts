import { modeOf } from '../modes/index.js';
import type { GameChange } from './game-change.js';

/** Lets the game's mode follow a change up, and writes it. Says whether an announcement is now due. */
export async function commit(change: GameChange): Promise<boolean> {
  const { queries, game, cause, entries, owed } = change;
  const mode = modeOf(game);
  if (entries.length > 0) {
    await mode.followUp(change);
    if (game.state.phase === 'over') game.endedAt = cause.now;
    game.dueAt = game.endedAt === null ? await mode.nextDeadline(change) : null;
  }
  await queries.games.save(game, entries);
  if (change.has('ended'))
    await queries.games.close(game.id, cause.now, game.state.rolls > 0, mode.countsInStats(game));
  for (const announcement of owed) await queries.announcements.add(announcement);
  return owed.some(({ dueAt }) => dueAt <= cause.now);
}
