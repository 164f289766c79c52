import { and, eq, isNull, lt } from 'drizzle-orm';
import type { Connection } from './driver.js';
import type { DailyStreak } from './model/daily.js';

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

  /** In one place, or in all. Says whether there were any. */
  async remove(userId: string, place?: string): Promise<boolean> {
    const { dailyStreaks: streaks } = this.connection.tables;
    const gone = this.connection.db
      .delete(streaks)
      .where(and(eq(streaks.userId, userId), place === undefined ? undefined : eq(streaks.place, place)));
    return (await gone.returning({ place: streaks.place })).length > 0;
  }

  /** Those outside servers that were last added to before this day. */
  async deleteDirectBefore(day: number): Promise<void> {
    const { dailyStreaks: streaks } = this.connection.tables;
    await this.connection.db.delete(streaks).where(and(isNull(streaks.guildId), lt(streaks.lastDay, day)));
  }
}
