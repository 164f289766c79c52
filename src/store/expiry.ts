import { and, eq, exists, inArray, isNull, lte, or, type SQL } from 'drizzle-orm';
import type { Connection } from './driver.js';

/** Games go a few at a time, so that no roll waits long behind a deletion. */
const BATCH = 20;

/** Deletes what is no longer kept. Tables are found by their `gameId` or `guildId` column, so none can be overlooked. */
export class Expiry {
  constructor(private readonly connection: Connection) {}

  /** A server without the bot user, of whose last use nothing is known, counts as used now. */
  async startCounting(now: number): Promise<void> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    await db
      .update(servers)
      .set({ usedAt: now })
      .where(and(eq(servers.hasBot, 0), isNull(servers.usedAt), isNull(servers.removedAt)));
  }

  /** Servers without the bot user that removed it by one time, or else were last used by the other. */
  async servers(removedBy: number, usedBy: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    const idle = and(isNull(servers.removedAt), lte(servers.usedAt, usedBy));
    const rows = await db
      .select({ id: servers.id })
      .from(servers)
      .where(and(eq(servers.hasBot, 0), or(lte(servers.removedAt, removedBy), idle)));
    return rows.map(({ id }) => id);
  }

  /** Deletes some of a server's games, or the rest of its data once they are gone. Says whether it is done. */
  async deleteSomeOf(guildId: string): Promise<boolean> {
    const { db, tables } = this.connection;
    if (await this.#deleteSomeGames(eq(tables.games.guildId, guildId))) return false;
    for (const table of Object.values(tables)) {
      if ('guildId' in table) await db.delete(table).where(eq(table.guildId, guildId));
    }
    await db.delete(tables.servers).where(eq(tables.servers.id, guildId));
    return true;
  }

  /** Deletes some of the games outside servers that ended by then. Says whether it is done. */
  async deleteSomeDirect(endedBy: number): Promise<boolean> {
    const { games } = this.connection.tables;
    return !(await this.#deleteSomeGames(and(isNull(games.guildId), lte(games.endedAt, endedBy))));
  }

  /** Of the races that ended by then. */
  async deleteSubmissionFiles(endedBy: number): Promise<void> {
    const { db, tables } = this.connection;
    const { games, proofFiles } = tables;
    const ended = db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.id, proofFiles.gameId), lte(games.endedAt, endedBy)));
    await db.delete(proofFiles).where(exists(ended));
  }

  /** Says whether there were any. */
  async #deleteSomeGames(which: SQL | undefined): Promise<boolean> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const ids = (await db.select({ id: games.id }).from(games).where(which).limit(BATCH)).map(({ id }) => id);
    if (ids.length === 0) return false;
    for (const table of Object.values(tables)) {
      if ('gameId' in table) await db.delete(table).where(inArray(table.gameId, ids));
    }
    await db.delete(games).where(inArray(games.id, ids));
    return true;
  }
}
