import { and, desc, eq, lt, notInArray } from 'drizzle-orm';
import type { Connection } from '../driver.js';
import { type Shape, tryReadJson } from '../json.js';

/** Moderators' unconfirmed previews. The caller defines what each holds. */
export class Drafts {
  constructor(private readonly connection: Connection) {}

  async put(id: string, guildId: string, createdAt: number, content: object): Promise<void> {
    const { db, tables } = this.connection;
    const json = JSON.stringify(content);
    await db
      .insert(tables.drafts)
      .values({ id, guildId, createdAt, json })
      .onConflictDoUpdate({ target: tables.drafts.id, set: { json } });
  }

  /** Returns undefined for a draft of another shape. */
  async get<T>(id: string, guildId: string, shape: Shape<T>): Promise<T | undefined> {
    const { drafts } = this.connection.tables;
    const [row] = await this.connection.db
      .select()
      .from(drafts)
      .where(and(eq(drafts.id, id), eq(drafts.guildId, guildId)));
    return row && tryReadJson(shape, row.json);
  }

  async remove(id: string): Promise<void> {
    const { db, tables } = this.connection;
    await db.delete(tables.drafts).where(eq(tables.drafts.id, id));
  }

  async keepNewest(guildId: string, count: number): Promise<void> {
    const { db, tables } = this.connection;
    const { drafts } = tables;
    const own = eq(drafts.guildId, guildId);
    const newest = db
      .select({ id: drafts.id })
      .from(drafts)
      .where(own)
      .orderBy(desc(drafts.createdAt), desc(drafts.id))
      .limit(count);
    await db.delete(drafts).where(and(own, notInArray(drafts.id, newest)));
  }

  async removeBefore(time: number): Promise<void> {
    const { db, tables } = this.connection;
    await db.delete(tables.drafts).where(lt(tables.drafts.createdAt, time));
  }
}
