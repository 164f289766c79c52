import { skipUnreadable } from '../../store/errors.js';
import type { Queries } from '../../store/store.js';
import { refreshCountdowns, refreshPlayedSince } from '../announcements/enqueue.js';
import type { App } from '../app.js';
import type { GameChange } from '../play/change.js';
import { MINUTE, SECOND } from '../time.js';
import { getLongestWait } from '../turns/limits.js';

// Detects when the bot was down, so that an outage costs no player a turn.

/** How often the bot records that it is up. A gap of several intervals counts as an outage. */
export const HEARTBEAT_INTERVAL = 2 * SECOND;
const OUTAGE_AFTER = 4 * HEARTBEAT_INTERVAL;
/** How far the clocks of two processes may differ. */
const MAX_CLOCK_SKEW = MINUTE;

/** Discord's sharding formula. DMs go to the first shard. */
export const getShardId = (guildId: string | null, count: number): number =>
  Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count));

/** Records that the bot is up. After an outage of all processes, it postpones turn deadlines by the outage's length. */
export async function recordHeartbeat(app: App, { starting = false } = {}): Promise<void> {
  if (starting)
    await refreshPlayedSince(app, ((await app.store.read.deadlines.getHeartbeat()) || app.now()) - OUTAGE_AFTER);
  return app.store.write('pulse', async (queries) => {
    const { deadlines } = queries;
    const now = app.now();
    const gap = await deadlines.recordHeartbeat(now, MAX_CLOCK_SKEW);
    if (gap < 0) await handleClockJump(queries, now);
    if (gap > OUTAGE_AFTER) await deadlines.postpone(gap);
    if (gap < 0 || gap > OUTAGE_AFTER) await refreshCountdowns(queries, now);
    if (app.shards) await deadlines.recordShards(app.shards.ids, now, now - OUTAGE_AFTER);
  });
}

/**
 * After the system clock jumps back, deadlines that were set by it lie too far ahead. Each game gets one full turn from
 * now.
 */
async function handleClockJump({ deadlines, games, announcements }: Queries, now: number): Promise<void> {
  await announcements.bringForward(now);
  for (const id of await deadlines.listTurnsDueAfter(now)) {
    const game = await games.get(id).catch(skipUnreadable);
    if (game) await deadlines.bringForward(id, now + getLongestWait(game));
  }
}

/** Whether the game's shard was connected throughout the turn that just timed out. */
export async function wasReachable({ shards }: App, { queries, game, cause }: GameChange): Promise<boolean> {
  if (!shards) return true;
  const began = (game.dueAt ?? cause.now) - game.options.clock;
  return queries.deadlines.wasConnected(getShardId(game.guildId, shards.count), began, cause.now - OUTAGE_AFTER);
}
