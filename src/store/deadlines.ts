import { and, count, eq, isNotNull, lte, or, sql } from 'drizzle-orm';
import type { Connection } from './driver.js';

export class Deadlines {
  constructor(private readonly connection: Connection) {}

  /** Games that the bot can speak in and that are due by `now`, and any game that was due by `longAgo`. */
  async due(now: number, longAgo: number, limit: number): Promise<{ id: string; channelId: string }[]> {
    const {
      db,
      tables: { games },
    } = this.connection;
    return db
      .select({ id: games.id, channelId: games.channelId })
      .from(games)
      .where(and(lte(games.dueAt, now), or(eq(games.canPost, 1), lte(games.dueAt, longAgo))))
      .orderBy(games.dueAt)
      .limit(limit);
  }

  /** Every open game has one. */
  async count(): Promise<number> {
    const {
      db,
      tables: { games },
    } = this.connection;
    return (await db.select({ rows: count() }).from(games).where(isNotNull(games.dueAt)))[0]?.rows ?? 0;
  }

  /** Moves deadlines later, but for a community event's, which are dates that people were told. */
  async postpone(by: number): Promise<void> {
    const {
      db,
      tables: { games },
    } = this.connection;
    await db
      .update(games)
      .set({ dueAt: sql`${games.dueAt} + ${by}`, version: sql`${games.version} + 1` })
      .where(and(isNotNull(games.dueAt), eq(games.kind, 'turns')));
  }

  /** Records that the bot is up. Returns how long ago that was last recorded: to one caller only, if several race. */
  async beat(now: number): Promise<number> {
    const {
      db,
      tables: { pulse },
    } = this.connection;
    const [last] = await db.select().from(pulse);
    if (!last) await db.insert(pulse).values({ id: 1, at: now });
    if (!last || last.at >= now) return 0;
    const written = await db.update(pulse).set({ at: now }).where(eq(pulse.at, last.at)).returning();
    return written.length > 0 ? now - last.at : 0;
  }

  /** Records that these shards are connected. One that was last seen before `lately` begins a new spell. */
  async noteShards(ids: readonly number[], now: number, lately: number): Promise<void> {
    const {
      db,
      tables: { shards },
    } = this.connection;
    const since = sql`CASE WHEN ${shards.until} < ${lately} THEN ${now} ELSE ${shards.since} END`;
    await db
      .insert(shards)
      .values(ids.map((id) => ({ id, since: now, until: now })))
      .onConflictDoUpdate({ target: shards.id, set: { since, until: now } });
  }

  async wasConnected(shard: number, from: number, to: number): Promise<boolean> {
    const {
      db,
      tables: { shards },
    } = this.connection;
    const [spell] = await db.select().from(shards).where(eq(shards.id, shard));
    return spell !== undefined && spell.since <= from && spell.until >= to;
  }
}
