import { and, desc, eq, getTableColumns, gt, lte, notInArray } from 'drizzle-orm';
import type { Connection } from '../driver.js';
import { type Shape, tryReadJson } from '../json.js';
import type { editorSessions } from '../sqlite/schema.js';

export type EditorSession = Readonly<Omit<typeof editorSessions.$inferSelect, 'json'>>;

/** Moderators' links to the editor, and the sessions that those become. */
export class EditorSessions {
  constructor(private readonly connection: Connection) {}

  /** Only a member's `kept` longest-lived others stay. */
  async add(session: EditorSession, draft: object, kept: number): Promise<void> {
    const { db, tables } = this.connection;
    const { editorSessions: table } = tables;
    const own = and(eq(table.guildId, session.guildId), eq(table.userId, session.userId));
    const newest = db.select({ id: table.id }).from(table).where(own).orderBy(desc(table.expiresAt)).limit(kept);
    await db.delete(table).where(and(own, notInArray(table.id, newest)));
    await db.insert(table).values({ ...session, json: JSON.stringify(draft) });
  }

  /** Turns a link into a session. Of several processes that try at once, one succeeds. */
  async redeem(
    id: string,
    linkHash: string,
    now: number,
    session: Pick<EditorSession, 'secretHash' | 'expiresAt'>,
  ): Promise<boolean> {
    const { db, tables } = this.connection;
    const { editorSessions: table } = tables;
    const rows = await db
      .update(table)
      .set({ ...session, used: 1 })
      .where(this.#whereValid(id, linkHash, 0, now))
      .returning({ id: table.id });
    return rows.length > 0;
  }

  async find(id: string, secretHash: string, now: number, used = 1): Promise<EditorSession | undefined> {
    const { db, tables } = this.connection;
    const { json: _, ...columns } = getTableColumns(tables.editorSessions);
    return (
      await db
        .select(columns)
        .from(tables.editorSessions)
        .where(this.#whereValid(id, secretHash, used, now))
    )[0];
  }

  async getDraft<T>(id: string, shape: Shape<T>): Promise<T | undefined> {
    const { editorSessions: table } = this.connection.tables;
    const [row] = await this.connection.db.select({ json: table.json }).from(table).where(eq(table.id, id));
    return row && tryReadJson(shape, row.json);
  }

  async setDraft(id: string, draft: object): Promise<void> {
    const { editorSessions: table } = this.connection.tables;
    await this.connection.db
      .update(table)
      .set({ json: JSON.stringify(draft) })
      .where(eq(table.id, id));
  }

  async removeExpired(now: number): Promise<void> {
    const { editorSessions: table } = this.connection.tables;
    await this.connection.db.delete(table).where(lte(table.expiresAt, now));
  }

  /** In one server, or in all. */
  async removeOf(userId: string, guildId?: string): Promise<void> {
    const { editorSessions: table } = this.connection.tables;
    await this.connection.db
      .delete(table)
      .where(and(eq(table.userId, userId), guildId === undefined ? undefined : eq(table.guildId, guildId)));
  }

  #whereValid(id: string, secretHash: string, used: number, now: number) {
    const { editorSessions: table } = this.connection.tables;
    return and(eq(table.id, id), eq(table.secretHash, secretHash), eq(table.used, used), gt(table.expiresAt, now));
  }
}
