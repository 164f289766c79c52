import { skipUnreadable } from '../../store/errors.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import type { GameChange } from '../change/game-change.js';
import { longestWait } from '../modes/turns/limits.js';
import { refreshCountdowns, refreshPlayedSince } from '../play/live-board.js';
import { MINUTE, SECOND } from '../time.js';

// Telling when the bot was down, so that this time costs no player a turn.

/** The bot notes this often that it is up. A gap of several times that was an outage. */
export const PULSE = 2 * SECOND;
const OUTAGE = 4 * PULSE;
/** How far the clocks of two processes may differ. */
const SKEW = MINUTE;

/** Discord's formula. DMs go to the first shard. */
export const shardOf = (guildId: string | null, count: number): number =>
  Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count));

/** Notes that the bot is up. After an outage of every process, every deadline moves by its length. */
export function beat(app: App, { starting = false } = {}): Promise<void> {
  return app.store.write('pulse', async (queries) => {
    const { deadlines } = queries;
    const now = app.now();
    const gap = await deadlines.beat(now, SKEW);
    if (gap < 0) await clockWentBack(queries, now);
    if (gap > OUTAGE) await deadlines.postpone(gap);
    if (gap < 0 || gap > OUTAGE) await refreshCountdowns(queries, now);
    if (starting) await refreshPlayedSince(queries, now, now - gap - OUTAGE);
    if (app.shards) await deadlines.noteShards(app.shards.ids, now, now - OUTAGE);
  });
}

/** A clock that ran ahead passed for an outage, and what was set by it lies too far off. Each game gets a whole turn. */
async function clockWentBack({ deadlines, games, announcements }: Queries, now: number): Promise<void> {
  await announcements.bringForward(now);
  for (const id of await deadlines.turnsDueAfter(now)) {
    const game = await games.byId(id).catch(skipUnreadable);
    if (game) await deadlines.bringForward(id, now + longestWait(game));
  }
}

/** Whether a roll would have reached the bot all through the turn that has just run out. */
export async function couldBeReached({ shards }: App, { queries, game, cause }: GameChange): Promise<boolean> {
  if (!shards) return true;
  const began = (game.dueAt ?? cause.now) - game.options.clock;
  return queries.deadlines.wasConnected(shardOf(game.guildId, shards.count), began, cause.now - OUTAGE);
}
