import { and, eq, exists, inArray, isNull, lte, or, type SQL } from 'drizzle-orm';
import type { Connection } from '../driver.js';

/** Games are deleted in small batches, so that no roll waits long behind a deletion. */
const BATCH = 20;

/** Deletes expired data. Tables are found by their `gameId` or `guildId` column, so a new one cannot be overlooked. */
export class Expiry {
  constructor(private readonly connection: Connection) {}

  /** Starts the expiry period of servers without the bot user whose last use is unknown. */
  async startCounting(now: number): Promise<void> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    await db
      .update(servers)
      .set({ usedAt: now })
      .where(and(eq(servers.hasBot, 0), isNull(servers.usedAt), isNull(servers.removedAt)));
  }

  /** Servers that removed the bot by `removedBy`, or never had it and were last used by `usedBy`. */
  async listExpiredServers(removedBy: number, usedBy: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    const idle = and(isNull(servers.removedAt), lte(servers.usedAt, usedBy));
    const rows = await db
      .select({ id: servers.id })
      .from(servers)
      .where(and(eq(servers.hasBot, 0), or(lte(servers.removedAt, removedBy), idle)));
    return rows.map(({ id }) => id);
  }

  /** Deletes a batch of a server's games, or the rest of its data once they are gone. Returns whether it is done. */
  async deleteSomeOf(guildId: string): Promise<boolean> {
    const { db, tables } = this.connection;
    if (await this.#deleteSomeGames(eq(tables.games.guildId, guildId))) return false;
    for (const table of Object.values(tables)) {
      if ('guildId' in table) await db.delete(table).where(eq(table.guildId, guildId));
    }
    await db.delete(tables.servers).where(eq(tables.servers.id, guildId));
    return true;
  }

  /** Deletes a batch of the DM games that ended by then. Returns whether none are left. */
  async deleteSomeDirect(endedBy: number): Promise<boolean> {
    const { games } = this.connection.tables;
    return !(await this.#deleteSomeGames(and(isNull(games.guildId), lte(games.endedAt, endedBy))));
  }

  /** Deletes the proof pictures of races that ended by then. */
  async deleteSubmissionFiles(endedBy: number): Promise<void> {
    const { db, tables } = this.connection;
    const { games, proofFiles } = tables;
    const ended = db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.id, proofFiles.gameId), lte(games.endedAt, endedBy)));
    await db.delete(proofFiles).where(exists(ended));
  }

  /** Returns whether there were any. */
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
