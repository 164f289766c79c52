import { and, count, eq, gte, isNotNull, isNull, lt } from 'drizzle-orm';
import { type Connection, slot } from './driver.js';
import { readJson } from './json.js';
import type { DailyAttempt, DailyKey } from './model/daily.js';
import { picksShape } from './shapes/rows.js';

export class DailyAttempts {
  readonly #byKey;

  constructor(private readonly connection: Connection) {
    const { dailyAttempts: attempts } = connection.tables;
    this.#byKey = connection.db
      .select()
      .from(attempts)
      .where(and(eq(attempts.place, slot('place')), eq(attempts.day, slot('day')), eq(attempts.userId, slot('userId'))))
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

  /** How many on the day's table have each score, the best first. */
  async scores(key: DailyKey): Promise<{ score: number; members: number }[]> {
    const { dailyAttempts: attempts } = this.connection.tables;
    const rows = await this.connection.db
      .select({ score: attempts.score, members: count() })
      .from(attempts)
      .where(this.#listed(key))
      .groupBy(attempts.score)
      .orderBy(attempts.score);
    return rows as { score: number; members: number }[];
  }

  /** The best first, and among equals the earliest. */
  async page(key: DailyKey, offset: number, limit: number): Promise<{ userId: string; name: string; score: number }[]> {
    const { dailyAttempts: attempts } = this.connection.tables;
    const rows = await this.connection.db
      .select({ userId: attempts.userId, name: attempts.name, score: attempts.score })
      .from(attempts)
      .where(this.#listed(key))
      .orderBy(attempts.score, attempts.endedAt, attempts.userId)
      .limit(limit)
      .offset(offset);
    return rows as { userId: string; name: string; score: number }[];
  }

  /** Deletes a member's attempts in one place. Today's only loses its name, or they could play again on dice that they know. */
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

  /** In every place. Says whether there were any. */
  async erase(userId: string): Promise<boolean> {
    const { dailyAttempts: attempts } = this.connection.tables;
    const gone = this.connection.db.delete(attempts).where(eq(attempts.userId, userId));
    return (await gone.returning({ day: attempts.day })).length > 0;
  }

  #listed({ place, day }: DailyKey) {
    const { dailyAttempts: attempts } = this.connection.tables;
    return and(eq(attempts.place, place), eq(attempts.day, day), isNotNull(attempts.score), isNotNull(attempts.name));
  }
}
