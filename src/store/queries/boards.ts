import { and, type Column, eq, inArray, isNull, like, lte, or } from 'drizzle-orm';
import { type Connection, makePlaceholder } from '../driver.js';
import { readJson } from '../json.js';
import type { SavedBoard } from '../model/race.js';
import { savedBoardShape } from '../shapes/rows.js';

/** Names are compared without regard to case. */
export const toNameKey = (name: string): string => name.trim().toLowerCase();

export interface BoardSummary {
  readonly name: string;
  readonly size: number;
}

/** A server's saved boards. */
export class Boards {
  readonly #list;
  readonly #get;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { boards },
    } = connection;
    const ofServer = eq(boards.guildId, makePlaceholder('guildId'));
    this.#list = db.select({ name: boards.name, size: boards.size }).from(boards).where(ofServer).prepare();
    this.#get = db
      .select({ json: boards.json })
      .from(boards)
      .where(and(ofServer, eq(boards.key, makePlaceholder('key'))))
      .prepare();
  }

  async list(guildId: string): Promise<BoardSummary[]> {
    const rows = await this.#list.execute({ guildId });
    return rows.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  async get(guildId: string, name: string): Promise<SavedBoard | undefined> {
    const [row] = await this.#get.execute({ guildId, key: toNameKey(name) });
    return row && readJson(savedBoardShape, row.json);
  }

  /** Finds the board that descends from the version with this hash. */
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
    await db.insert(tables.boards).values({ guildId, key: toNameKey(name), name, size, json: JSON.stringify(content) });
  }

  async remove(guildId: string, name: string): Promise<void> {
    const { boards } = this.connection.tables;
    await this.connection.db.delete(boards).where(and(eq(boards.guildId, guildId), eq(boards.key, toNameKey(name))));
  }
}

const mayNamePicture = (json: Column) => or(...['png', 'webp', 'jpg'].map((type) => like(json, `%.${type}%`)));

/** A server's art, tasks' pictures and logos, by name. */
export class BoardPictures {
  constructor(private readonly connection: Connection) {}

  /** Each picture's size in bytes. */
  async listSizes(guildId: string): Promise<Map<string, number>> {
    const { db, tables } = this.connection;
    const { name, bytes } = tables.boardPictures;
    const rows = await db
      .select({ name, bytes })
      .from(tables.boardPictures)
      .where(eq(tables.boardPictures.guildId, guildId));
    return new Map(rows.map((row) => [row.name, row.bytes]));
  }

  /** Leaves out the names that the server does not have. */
  async get(guildId: string, names: readonly string[]): Promise<Map<string, Uint8Array>> {
    const { db, tables } = this.connection;
    const rows = await db.select().from(tables.boardPictures).where(this.#whereNamed(guildId, names));
    return new Map(rows.map(({ name, data }) => [name, data]));
  }

  async add(guildId: string, name: string, data: Uint8Array, usedAt: number): Promise<void> {
    const { db, tables } = this.connection;
    await db
      .insert(tables.boardPictures)
      .values({ guildId, name, bytes: data.length, usedAt, data: Buffer.from(data) })
      .onConflictDoNothing();
  }

  async markUsed(guildId: string, names: readonly string[], usedAt: number): Promise<void> {
    const { db, tables } = this.connection;
    await db.update(tables.boardPictures).set({ usedAt }).where(this.#whereNamed(guildId, names));
  }

  /** Keeps any that were used after `usedBy`. */
  async remove(guildId: string, names: readonly string[], usedBy: number): Promise<void> {
    const { db, tables } = this.connection;
    await db
      .delete(tables.boardPictures)
      .where(and(this.#whereNamed(guildId, names), lte(tables.boardPictures.usedAt, usedBy)));
  }

  /** The servers that have a picture not marked as used since `usedBy`. */
  async listServersWithIdle(usedBy: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { guildId, usedAt } = tables.boardPictures;
    const rows = await db.select({ guildId }).from(tables.boardPictures).where(lte(usedAt, usedBy)).groupBy(guildId);
    return rows.map((row) => row.guildId);
  }

  /** The texts that may name a picture: saved boards, and the boards, tasks and logos of open games. */
  async listLastingUses(guildId: string): Promise<string[]> {
    const { db, tables } = this.connection;
    const { boards, tasks, games, setups, seats } = tables;
    const isOpen = and(eq(games.guildId, guildId), isNull(games.endedAt));
    const saved = await db
      .select({ text: boards.json })
      .from(boards)
      .where(and(eq(boards.guildId, guildId), mayNamePicture(boards.json)));
    const texts: (string | null)[] = saved.map(({ text }) => text);
    for (const [text, belongs] of [
      [tasks.json, eq(games.id, tasks.gameId)],
      [setups.json, eq(games.setupHash, setups.hash)],
      [seats.avatar, and(eq(games.id, seats.gameId), eq(seats.kind, 'team'))],
    ] as const) {
      const rows = await db
        .select({ text })
        .from(text.table)
        .innerJoin(games, belongs)
        .where(and(isOpen, mayNamePicture(text)));
      texts.push(...rows.map((row) => row.text));
    }
    return texts.flatMap((text) => text ?? []);
  }

  /** The JSON of the drafts that may name a picture, oldest first. */
  async listDraftUses(guildId: string): Promise<{ id: string; json: string }[]> {
    const { db, tables } = this.connection;
    const { drafts } = tables;
    return db
      .select({ id: drafts.id, json: drafts.json })
      .from(drafts)
      .where(and(eq(drafts.guildId, guildId), mayNamePicture(drafts.json)))
      .orderBy(drafts.createdAt, drafts.id);
  }

  #whereNamed(guildId: string, names: readonly string[]) {
    const { boardPictures } = this.connection.tables;
    return and(eq(boardPictures.guildId, guildId), inArray(boardPictures.name, [...names]));
  }
}
