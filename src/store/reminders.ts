import { and, eq, lte } from 'drizzle-orm';
import { type Connection, slot, slots } from './driver.js';

/** A marathon seat has a row while it wants reminders. */
export class Reminders {
  readonly #move;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { reminders },
    } = connection;
    this.#move = db
      .update(reminders)
      .set(slots('dueAt'))
      .where(and(eq(reminders.gameId, slot('gameId')), eq(reminders.seat, slot('seat'))))
      .prepare();
  }

  async setWanted(gameId: string, seat: number, wanted: boolean): Promise<void> {
    const { db, tables } = this.connection;
    const { reminders } = tables;
    await db.delete(reminders).where(and(eq(reminders.gameId, gameId), eq(reminders.seat, seat)));
    if (wanted) await db.insert(reminders).values({ gameId, seat });
  }

  /** Does nothing for a seat that wants none. */
  async move(gameId: string, seat: number, dueAt: number | null): Promise<void> {
    await this.#move.execute({ gameId, seat, dueAt });
  }

  async due(now: number, limit: number): Promise<{ gameId: string; seat: number }[]> {
    const { db, tables } = this.connection;
    const { reminders } = tables;
    return db
      .select()
      .from(reminders)
      .where(lte(reminders.dueAt, now))
      .orderBy(reminders.dueAt, reminders.gameId)
      .limit(limit);
  }
}
