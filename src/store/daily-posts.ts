import { and, eq, isNull, lte } from 'drizzle-orm';
import { type Connection, rowsChanged, slot } from './driver.js';

/** On which day each server is next owed its daily post. */
export class DailyPosts {
  readonly #due;

  constructor(private readonly connection: Connection) {
    const { servers } = connection.tables;
    this.#due = connection.db
      .select({ id: servers.id })
      .from(servers)
      .where(and(lte(servers.dailyDue, slot('day')), isNull(servers.removedAt), isNull(servers.downSince)))
      .limit(slot('limit'))
      .prepare();
  }

  /** Servers that are owed one by this day, and that the bot can reach. */
  async due(day: number, limit: number): Promise<string[]> {
    return (await this.#due.execute({ day, limit })).map(({ id }) => id);
  }

  /** Begins on this day. A server whose next day is settled keeps that, unless this day's is to be made `again`. */
  async begin(guildId: string, day: number, again: boolean): Promise<void> {
    const { servers } = this.connection.tables;
    await this.connection.db
      .update(servers)
      .set({ dailyDue: day })
      .where(and(eq(servers.id, guildId), again ? undefined : isNull(servers.dailyDue)));
  }

  /** Takes on this day's. False if another process did so first. */
  async claim(guildId: string, day: number, next: number | null): Promise<boolean> {
    const { servers } = this.connection.tables;
    const written = await this.connection.db
      .update(servers)
      .set({ dailyDue: next })
      .where(and(eq(servers.id, guildId), lte(servers.dailyDue, day)));
    return rowsChanged(written) > 0;
  }
}
