import { and, eq, like } from 'drizzle-orm';
import type { Connection } from './driver.js';
import { readJson } from './json.js';
import type { SavedBoard } from './model/race.js';
import { savedBoardShape } from './shapes/rows.js';

/** Names differ by more than their case. */
export const keyOf = (name: string): string => name.trim().toLowerCase();

export interface BoardSummary {
  readonly name: string;
  readonly size: number;
}

/** A server's saved boards. */
export class Boards {
  constructor(private readonly connection: Connection) {}

  async list(guildId: string): Promise<BoardSummary[]> {
    const { db, tables } = this.connection;
    const { boards } = tables;
    const rows = await db
      .select({ name: boards.name, size: boards.size })
      .from(boards)
      .where(eq(boards.guildId, guildId));
    return rows.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  async get(guildId: string, name: string): Promise<SavedBoard | undefined> {
    const { db, tables } = this.connection;
    const [row] = await db.select().from(tables.boards).where(this.#named(guildId, name));
    return row && readJson(savedBoardShape, row.json);
  }

  /** The board that descends from the version with this hash. */
  async getByOrigin(guildId: string, origin: string): Promise<SavedBoard | undefined> {
    const { db, tables } = this.connection;
    const { boards } = tables;
    const rows = await db
      .select()
      .from(boards)
      .where(and(eq(boards.guildId, guildId), like(boards.json, `%"origin":"${origin}"%`)));
    return rows.map(({ json }) => readJson(savedBoardShape, json)).find((saved) => saved.origin === origin);
  }

  async add(guildId: string, content: SavedBoard): Promise<void> {
    const { name, size } = content.board;
    const { db, tables } = this.connection;
    await db.insert(tables.boards).values({ guildId, key: keyOf(name), name, size, json: JSON.stringify(content) });
  }

  async remove(guildId: string, name: string): Promise<void> {
    await this.connection.db.delete(this.connection.tables.boards).where(this.#named(guildId, name));
  }

  #named(guildId: string, name: string) {
    const { boards } = this.connection.tables;
    return and(eq(boards.guildId, guildId), eq(boards.key, keyOf(name)));
  }
}
