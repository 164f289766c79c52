import { and, count, desc, eq, gte, isNotNull, isNull, lt, lte } from 'drizzle-orm';
import { type Connection, countChangedRows, makePlaceholder } from '../driver.js';
import { readJson } from '../json.js';
import type { Daily, DailyAttempt, DailyKey, DailyPuzzle, DailyStreak } from '../model/daily.js';
import { picksShape, puzzleShape } from '../shapes/rows.js';

/** Days are deleted in small batches, so that no roll waits long behind a deletion. */
const BATCH = 20;

/** Each server's or DM's secret and board for a day. */
export class Dailies {
  readonly #byKey;

  constructor(private readonly connection: Connection) {
    const { dailies } = connection.tables;
    this.#byKey = connection.db
      .select()
      .from(dailies)
      .where(and(eq(dailies.place, makePlaceholder('place')), eq(dailies.day, makePlaceholder('day'))))
      .prepare();
  }

  async get({ place, day }: DailyKey): Promise<Daily | undefined> {
    const [row] = await this.#byKey.execute({ place, day });
    return row && { ...row, puzzle: row.puzzle === null ? null : readJson(puzzleShape, row.puzzle) };
  }

  /** Stores the day with this secret unless it exists, and returns the stored day. */
  async seal(key: DailyKey, guildId: string | null, secret: string): Promise<Daily> {
    const { db, tables } = this.connection;
    await db.insert(tables.dailies).values({ place: key.place, day: key.day, guildId, secret }).onConflictDoNothing();
    return (await this.get(key)) as Daily;
  }

  /** Does nothing if the day has a puzzle already. */
  async setPuzzle({ place, day }: DailyKey, puzzle: DailyPuzzle): Promise<void> {
    const { dailies } = this.connection.tables;
    await this.connection.db
      .update(dailies)
      .set({ puzzle: JSON.stringify(puzzle) })
      .where(and(eq(dailies.place, place), eq(dailies.day, day), isNull(dailies.puzzle)));
  }

  /** The latest stored day before this one. */
  async findDayBefore({ place, day }: DailyKey): Promise<number | undefined> {
    const { dailies } = this.connection.tables;
    const [row] = await this.connection.db
      .select({ day: dailies.day })
      .from(dailies)
      .where(and(eq(dailies.place, place), lt(dailies.day, day)))
      .orderBy(desc(dailies.day))
      .limit(1);
    return row?.day;
  }

  /** Deletes a batch of the days before `first`, with their attempts. Returns whether none are left. */
  async deleteSomeBefore(first: number): Promise<boolean> {
    const { db, tables } = this.connection;
    const { dailies, dailyAttempts } = tables;
    const old = await db
      .select({ place: dailies.place, day: dailies.day })
      .from(dailies)
      .where(lt(dailies.day, first))
      .limit(BATCH);
    for (const { place, day } of old)
      for (const table of [dailyAttempts, dailies])
        await db.delete(table).where(and(eq(table.place, place), eq(table.day, day)));
    return old.length < BATCH;
  }
}

export class DailyAttempts {
  readonly #byKey;

  constructor(private readonly connection: Connection) {
    const { dailyAttempts: attempts } = connection.tables;
    this.#byKey = connection.db
      .select()
      .from(attempts)
      .where(
        and(
          eq(attempts.place, makePlaceholder('place')),
          eq(attempts.day, makePlaceholder('day')),
          eq(attempts.userId, makePlaceholder('userId')),
        ),
      )
      .prepare();
  }

  async get({ place, day }: DailyKey, userId: string): Promise<DailyAttempt | undefined> {
    const [row] = await this.#byKey.execute({ place, day, userId });
    return row && { ...row, picks: readJson(picksShape, row.picks), shared: row.shared === 1 };
  }

  async save(attempt: DailyAttempt): Promise<void> {
    const { dailyAttempts: attempts } = this.connection.tables;
    const { name, score, endedAt } = attempt;
    const set = { name, score, endedAt, picks: JSON.stringify(attempt.picks), shared: Number(attempt.shared) };
    await this.connection.db
      .insert(attempts)
      .values({ ...attempt, ...set })
      .onConflictDoUpdate({ target: [attempts.place, attempts.day, attempts.userId], set });
  }

  /** How many members on the day's leaderboard have each score, best first. */
  async countScores(key: DailyKey): Promise<{ score: number; members: number }[]> {
    const { dailyAttempts: attempts } = this.connection.tables;
    const rows = await this.connection.db
      .select({ score: attempts.score, members: count() })
      .from(attempts)
      .where(this.#whereRanked(key))
      .groupBy(attempts.score)
      .orderBy(attempts.score);
    return rows as { score: number; members: number }[];
  }

  /** Best first, and among equals the earliest. */
  async listPage(
    key: DailyKey,
    offset: number,
    limit: number,
  ): Promise<{ userId: string; name: string; score: number }[]> {
    const { dailyAttempts: attempts } = this.connection.tables;
    const rows = await this.connection.db
      .select({ userId: attempts.userId, name: attempts.name, score: attempts.score })
      .from(attempts)
      .where(this.#whereRanked(key))
      .orderBy(attempts.score, attempts.endedAt, attempts.userId)
      .limit(limit)
      .offset(offset);
    return rows as { userId: string; name: string; score: number }[];
  }

  /** Deletes a member's attempts in one place. Today's is only anonymised, or they could replay dice that they know. */
  async forget({ place, day: today }: DailyKey, userId: string): Promise<void> {
    const { db, tables } = this.connection;
    const { dailyAttempts: attempts } = tables;
    const theirs = and(eq(attempts.userId, userId), eq(attempts.place, place));
    await db.delete(attempts).where(and(theirs, lt(attempts.day, today)));
    await db
      .update(attempts)
      .set({ name: null })
      .where(and(theirs, gte(attempts.day, today)));
  }

  async deleteForgottenBefore(day: number): Promise<void> {
    const { dailyAttempts: attempts } = this.connection.tables;
    await this.connection.db.delete(attempts).where(and(isNull(attempts.name), lt(attempts.day, day)));
  }

  /** Deletes a user's attempts everywhere. Returns whether there were any. */
  async erase(userId: string): Promise<boolean> {
    const { dailyAttempts: attempts } = this.connection.tables;
    const gone = this.connection.db.delete(attempts).where(eq(attempts.userId, userId));
    return (await gone.returning({ day: attempts.day })).length > 0;
  }

  #whereRanked({ place, day }: DailyKey) {
    const { dailyAttempts: attempts } = this.connection.tables;
    return and(eq(attempts.place, place), eq(attempts.day, day), isNotNull(attempts.score), isNotNull(attempts.name));
  }
}

export class DailyStreaks {
  constructor(private readonly connection: Connection) {}

  async get(place: string, userId: string): Promise<DailyStreak | undefined> {
    const { dailyStreaks: streaks } = this.connection.tables;
    const [row] = await this.connection.db
      .select()
      .from(streaks)
      .where(and(eq(streaks.userId, userId), eq(streaks.place, place)));
    return row;
  }

  async save(streak: DailyStreak): Promise<void> {
    const { dailyStreaks: streaks } = this.connection.tables;
    const { lastDay, days, best } = streak;
    await this.connection.db
      .insert(streaks)
      .values(streak)
      .onConflictDoUpdate({ target: [streaks.userId, streaks.place], set: { lastDay, days, best } });
  }

  /** In one place, or in all. Returns whether there were any. */
  async remove(userId: string, place?: string): Promise<boolean> {
    const { dailyStreaks: streaks } = this.connection.tables;
    const gone = this.connection.db
      .delete(streaks)
      .where(and(eq(streaks.userId, userId), place === undefined ? undefined : eq(streaks.place, place)));
    return (await gone.returning({ place: streaks.place })).length > 0;
  }

  /** Deletes the streaks in DMs that ended before this day. */
  async deleteDirectBefore(day: number): Promise<void> {
    const { dailyStreaks: streaks } = this.connection.tables;
    await this.connection.db.delete(streaks).where(and(isNull(streaks.guildId), lt(streaks.lastDay, day)));
  }
}

/** Tracks the day on which each server's next daily post is due. */
export class DailyPosts {
  readonly #due;

  constructor(private readonly connection: Connection) {
    const { servers } = connection.tables;
    this.#due = connection.db
      .select({ id: servers.id })
      .from(servers)
      .where(and(lte(servers.dailyDue, makePlaceholder('day')), isNull(servers.removedAt), isNull(servers.downSince)))
      .limit(makePlaceholder('limit'))
      .prepare();
  }

  /** The reachable servers whose post is due by this day. */
  async listDue(day: number, limit: number): Promise<string[]> {
    return (await this.#due.execute({ day, limit })).map(({ id }) => id);
  }

  /**
   * Schedules the first post for this day. A server that has a next day keeps it, unless today's is to be posted
   * `again`.
   */
  async begin(guildId: string, day: number, again: boolean): Promise<void> {
    const { servers } = this.connection.tables;
    await this.connection.db
      .update(servers)
      .set({ dailyDue: day })
      .where(and(eq(servers.id, guildId), again ? undefined : isNull(servers.dailyDue)));
  }

  /** Claims this day's post. Returns false if another process was first. */
  async claim(guildId: string, day: number, next: number | null): Promise<boolean> {
    const { servers } = this.connection.tables;
    const written = await this.connection.db
      .update(servers)
      .set({ dailyDue: next })
      .where(and(eq(servers.id, guildId), lte(servers.dailyDue, day)));
    return countChangedRows(written) > 0;
  }
}
