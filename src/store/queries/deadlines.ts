import { and, count, eq, gt, isNotNull, lte, ne, notExists, or, sql } from 'drizzle-orm';
import { type Connection, makePlaceholder } from '../driver.js';

/** Games' deadlines, and the heartbeats by which outages are detected. */
export class Deadlines {
  readonly #suspended;

  constructor(private readonly connection: Connection) {
    const { games, channels } = connection.tables;
    this.#suspended = connection.db
      .select({ id: games.id })
      .from(channels)
      .innerJoin(games, eq(games.id, channels.gameId))
      .where(and(eq(channels.id, makePlaceholder('channelId')), eq(games.canPost, 0)))
      .prepare();
  }

  /**
   * Games that are due by `now` and in whose channel the bot can post, plus any game that was due by `longAgo`. A game
   * in turns is not due while its server is unavailable.
   */
  async listDue(now: number, longAgo: number, limit: number): Promise<{ id: string; channelId: string }[]> {
    const { db, tables } = this.connection;
    const { games, servers } = tables;
    const outage = db
      .select({ id: servers.id })
      .from(servers)
      .where(and(eq(servers.id, games.guildId), isNotNull(servers.downSince)));
    return db
      .select({ id: games.id, channelId: games.channelId })
      .from(games)
      .where(
        and(
          lte(games.dueAt, now),
          or(eq(games.canPost, 1), lte(games.dueAt, longAgo)),
          or(ne(games.kind, 'turns'), notExists(outage)),
        ),
      )
      .orderBy(games.dueAt)
      .limit(limit);
  }

  /** Counts the open games, since each has a deadline. */
  async count(): Promise<number> {
    const { db, tables } = this.connection;
    const { games } = tables;
    return (await db.select({ rows: count() }).from(games).where(isNotNull(games.dueAt)))[0]?.rows ?? 0;
  }

  /** Postpones turn deadlines, in one server or in all. Events keep theirs, which are dates that people were told. */
  async postpone(by: number, guildId?: string): Promise<void> {
    const { db, tables } = this.connection;
    const { games } = tables;
    await db
      .update(games)
      .set({ dueAt: sql`${games.dueAt} + ${by}`, version: sql`${games.version} + 1` })
      .where(and(isNotNull(games.dueAt), eq(games.kind, 'turns'), guildId ? eq(games.guildId, guildId) : undefined));
  }

  /** The channel's open game, if its clock is suspended. */
  async findSuspended(channelId: string): Promise<string | undefined> {
    return (await this.#suspended.execute({ channelId }))[0]?.id;
  }

  /** Restarts a suspended clock, with a deadline no earlier than `earliest`. */
  async resume(id: string, earliest: number): Promise<void> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const dueAt = sql`CASE WHEN ${games.dueAt} < ${earliest} THEN ${earliest} ELSE ${games.dueAt} END`;
    await db
      .update(games)
      .set({ canPost: 1, dueAt, version: sql`${games.version} + 1` })
      .where(and(eq(games.id, id), eq(games.canPost, 0)));
  }

  /** Games in turns that are due after `time`. */
  async listTurnsDueAfter(time: number): Promise<string[]> {
    const { games } = this.connection.tables;
    const rows = await this.connection.db
      .select({ id: games.id })
      .from(games)
      .where(and(gt(games.dueAt, time), eq(games.kind, 'turns')));
    return rows.map(({ id }) => id);
  }

  async bringForward(id: string, dueAt: number): Promise<void> {
    const { games } = this.connection.tables;
    await this.connection.db
      .update(games)
      .set({ dueAt, version: sql`${games.version} + 1` })
      .where(and(eq(games.id, id), gt(games.dueAt, dueAt)));
  }

  /**
   * Records that the bot is up, and returns the time since the last record. If processes race, only one gets the gap.
   * It is negative if the clock went back by more than `skew`.
   */
  async recordHeartbeat(now: number, skew = 0): Promise<number> {
    const { db, tables } = this.connection;
    const { pulse } = tables;
    const [last] = await db.select().from(pulse);
    if (!last) await db.insert(pulse).values({ id: 1, at: now });
    if (!last || (last.at >= now && last.at <= now + skew)) return 0;
    const written = await db.update(pulse).set({ at: now }).where(eq(pulse.at, last.at)).returning();
    return written.length > 0 ? now - last.at : 0;
  }

  /** When a bot last ran on this database, or 0. */
  async getHeartbeat(): Promise<number> {
    const { db, tables } = this.connection;
    return (await db.select().from(tables.pulse))[0]?.at ?? 0;
  }

  /** Records that these shards are connected. One last seen before `lately` starts a new connected period. */
  async recordShards(ids: readonly number[], now: number, lately: number): Promise<void> {
    const { db, tables } = this.connection;
    const { shards } = tables;
    const since = sql`CASE WHEN ${shards.until} < ${lately} OR ${shards.since} > ${now} THEN ${now} ELSE ${shards.since} END`;
    await db
      .insert(shards)
      .values(ids.map((id) => ({ id, since: now, until: now })))
      .onConflictDoUpdate({ target: shards.id, set: { since, until: now } });
  }

  async wasConnected(shard: number, from: number, to: number): Promise<boolean> {
    const { db, tables } = this.connection;
    const { shards } = tables;
    const [period] = await db.select().from(shards).where(eq(shards.id, shard));
    return period !== undefined && period.since <= from && period.until >= to;
  }
}
