import { and, type Column, eq, inArray, isNull, like, lte, or } from 'drizzle-orm';
import type { Connection } from './driver.js';

const mayNamePicture = (json: Column) => or(like(json, '%.png%'), like(json, '%.webp%'));

/** The small pictures that came with a server's boards, by their names. */
export class BoardPictures {
  constructor(private readonly connection: Connection) {}

  /** In bytes. */
  async sizes(guildId: string): Promise<Map<string, number>> {
    const { db, tables } = this.connection;
    const { name, bytes } = tables.boardPictures;
    const rows = await db
      .select({ name, bytes })
      .from(tables.boardPictures)
      .where(eq(tables.boardPictures.guildId, guildId));
    return new Map(rows.map((row) => [row.name, row.bytes]));
  }

  /** Those of them that the server has. */
  async get(guildId: string, names: readonly string[]): Promise<Map<string, Uint8Array>> {
    const { db, tables } = this.connection;
    const rows = await db.select().from(tables.boardPictures).where(this.#named(guildId, names));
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
    await db.update(tables.boardPictures).set({ usedAt }).where(this.#named(guildId, names));
  }

  /** Spares those that were used after `usedBy`. */
  async remove(guildId: string, names: readonly string[], usedBy: number): Promise<void> {
    const { db, tables } = this.connection;
    await db
      .delete(tables.boardPictures)
      .where(and(this.#named(guildId, names), lte(tables.boardPictures.usedAt, usedBy)));
  }

  /** The servers with a picture that is not known to have been used since then. */
  async serversWithIdle(usedBy: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { guildId, usedAt } = tables.boardPictures;
    const rows = await db.select({ guildId }).from(tables.boardPictures).where(lte(usedAt, usedBy)).groupBy(guildId);
    return rows.map((row) => row.guildId);
  }

  /** The JSON of the saved boards and of the open races' tasks that may name a picture. */
  async lastingUses(guildId: string): Promise<string[]> {
    const { db, tables } = this.connection;
    const { boards, tasks, games } = tables;
    const saved = await db
      .select({ json: boards.json })
      .from(boards)
      .where(and(eq(boards.guildId, guildId), mayNamePicture(boards.json)));
    const played = await db
      .select({ json: tasks.json })
      .from(tasks)
      .innerJoin(games, eq(games.id, tasks.gameId))
      .where(and(eq(games.guildId, guildId), isNull(games.endedAt), mayNamePicture(tasks.json)));
    return [...saved, ...played].map(({ json }) => json);
  }

  /** The same for drafts, oldest first. */
  async draftedUses(guildId: string): Promise<{ id: string; json: string }[]> {
    const { db, tables } = this.connection;
    const { drafts } = tables;
    return db
      .select({ id: drafts.id, json: drafts.json })
      .from(drafts)
      .where(and(eq(drafts.guildId, guildId), mayNamePicture(drafts.json)))
      .orderBy(drafts.createdAt, drafts.id);
  }

  #named(guildId: string, names: readonly string[]) {
    const { boardPictures } = this.connection.tables;
    return and(eq(boardPictures.guildId, guildId), inArray(boardPictures.name, [...names]));
  }
}
