import { and, count, eq, lte } from 'drizzle-orm';
import { type Connection, slots } from './driver.js';
import type { Announcement } from './model.js';

export class Announcements {
  readonly #add;

  constructor(private readonly connection: Connection) {
    const values = slots('id', 'gameId', 'channelId', 'json', 'createdAt', 'dueAt', 'attempts');
    this.#add = connection.db.insert(connection.tables.announcements).values(values).onConflictDoNothing().prepare();
  }

  /** Does nothing if one with this id is still owed. */
  async add({ news, token, canPost, canAttach, ...row }: Announcement): Promise<void> {
    await this.#add.execute({ ...row, json: JSON.stringify({ news, token, canPost, canAttach }) });
  }

  async due(now: number, limit: number): Promise<Announcement[]> {
    const {
      db,
      tables: { announcements },
    } = this.connection;
    const rows = await db
      .select()
      .from(announcements)
      .where(lte(announcements.dueAt, now))
      .orderBy(announcements.dueAt, announcements.id)
      .limit(limit);
    return rows.map(({ json, ...row }) => ({ ...row, ...JSON.parse(json) }));
  }

  /** Takes one on until `until`, when it falls due again. False if another process took it first. */
  async lease({ id, attempts }: Announcement, until: number): Promise<boolean> {
    const {
      db,
      tables: { announcements },
    } = this.connection;
    const taken = await db
      .update(announcements)
      .set({ dueAt: until, attempts: attempts + 1 })
      .where(and(eq(announcements.id, id), eq(announcements.attempts, attempts)))
      .returning({ id: announcements.id });
    return taken.length > 0;
  }

  async remove(id: string): Promise<void> {
    const {
      db,
      tables: { announcements },
    } = this.connection;
    await db.delete(announcements).where(eq(announcements.id, id));
  }

  async count(): Promise<number> {
    const { db, tables } = this.connection;
    return (await db.select({ rows: count() }).from(tables.announcements))[0]?.rows ?? 0;
  }
}
