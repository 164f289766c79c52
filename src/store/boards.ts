import { and, eq, lt } from 'drizzle-orm';
import type { Connection } from './driver.js';

/** Names differ by more than their case. */
export const keyOf = (name: string): string => name.trim().toLowerCase();

export interface BoardSummary {
  readonly name: string;
  readonly size: number;
}

/** A server's saved boards, and the drafts that wait for a moderator's decision. What each holds is the caller's affair. */
export class Boards {
  constructor(private readonly connection: Connection) {}

  async list(guildId: string): Promise<BoardSummary[]> {
    const {
      db,
      tables: { boards },
    } = this.connection;
    const rows = await db
      .select({ name: boards.name, size: boards.size })
      .from(boards)
      .where(eq(boards.guildId, guildId));
    return rows.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  async get<T>(guildId: string, name: string): Promise<T | undefined> {
    const { db, tables } = this.connection;
    const [row] = await db.select().from(tables.boards).where(this.#named(guildId, name));
    return row && JSON.parse(row.json);
  }

  async add(guildId: string, { name, size }: BoardSummary, content: object): Promise<void> {
    const { db, tables } = this.connection;
    await db.insert(tables.boards).values({ guildId, key: keyOf(name), name, size, json: JSON.stringify(content) });
  }

  async remove(guildId: string, name: string): Promise<void> {
    await this.connection.db.delete(this.connection.tables.boards).where(this.#named(guildId, name));
  }

  async putDraft(id: string, guildId: string, createdAt: number, content: object): Promise<void> {
    const {
      db,
      tables: { drafts },
    } = this.connection;
    const json = JSON.stringify(content);
    await db
      .insert(drafts)
      .values({ id, guildId, createdAt, json })
      .onConflictDoUpdate({ target: drafts.id, set: { json } });
  }

  async draft<T>(id: string, guildId: string): Promise<T | undefined> {
    const {
      db,
      tables: { drafts },
    } = this.connection;
    const [row] = await db
      .select()
      .from(drafts)
      .where(and(eq(drafts.id, id), eq(drafts.guildId, guildId)));
    return row && JSON.parse(row.json);
  }

  async dropDraft(id: string): Promise<void> {
    const {
      db,
      tables: { drafts },
    } = this.connection;
    await db.delete(drafts).where(eq(drafts.id, id));
  }

  async dropDraftsBefore(time: number): Promise<void> {
    const {
      db,
      tables: { drafts },
    } = this.connection;
    await db.delete(drafts).where(lt(drafts.createdAt, time));
  }

  #named(guildId: string, name: string) {
    const { boards } = this.connection.tables;
    return and(eq(boards.guildId, guildId), eq(boards.key, keyOf(name)));
  }
}
