import { and, eq, inArray, isNotNull, isNull, like, lte } from 'drizzle-orm';
import { type Connection, slot } from './driver.js';
import { readJson } from './json.js';
import type { Settings } from './model.js';
import { settingsShape } from './shapes/rows.js';

export class Servers {
  readonly #byId;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { servers },
    } = connection;
    this.#byId = db
      .select()
      .from(servers)
      .where(eq(servers.id, slot('id')))
      .prepare();
  }

  async settings(id: string | null): Promise<Settings> {
    const [row] = await this.#byId.execute({ id });
    return row ? readJson(settingsShape, row.settings) : {};
  }

  async saveSettings(id: string, values: Settings): Promise<void> {
    const {
      db,
      tables: { servers },
    } = this.connection;
    const settings = JSON.stringify(values);
    await db.insert(servers).values({ id, settings }).onConflictDoUpdate({ target: servers.id, set: { settings } });
  }

  /** The servers whose settings hold this id of a channel or a role. */
  async naming(id: string): Promise<string[]> {
    const {
      db,
      tables: { servers },
    } = this.connection;
    const rows = await db
      .select({ id: servers.id })
      .from(servers)
      .where(like(servers.settings, `%"${id}"%`));
    return rows.map((row) => row.id);
  }

  /** Notes that the bot is in these servers, which calls off any deletion. */
  async markPresent(ids: readonly string[]): Promise<void> {
    const {
      db,
      tables: { servers },
    } = this.connection;
    if (ids.length === 0) return;
    const again = { target: servers.id, set: { removedAt: null }, setWhere: isNotNull(servers.removedAt) };
    await db
      .insert(servers)
      .values(ids.map((id) => ({ id })))
      .onConflictDoUpdate(again);
  }

  async markRemoved(id: string, removedAt: number): Promise<void> {
    const {
      db,
      tables: { servers },
    } = this.connection;
    await db
      .update(servers)
      .set({ removedAt })
      .where(and(eq(servers.id, id), isNull(servers.removedAt)));
  }

  async present(): Promise<string[]> {
    const {
      db,
      tables: { servers },
    } = this.connection;
    return (await db.select({ id: servers.id }).from(servers).where(isNull(servers.removedAt))).map(({ id }) => id);
  }

  async removedBefore(time: number): Promise<string[]> {
    const {
      db,
      tables: { servers },
    } = this.connection;
    return (await db.select({ id: servers.id }).from(servers).where(lte(servers.removedAt, time))).map(({ id }) => id);
  }

  async openGames(id: string): Promise<{ id: string; channelId: string }[]> {
    const {
      db,
      tables: { games },
    } = this.connection;
    return db
      .select({ id: games.id, channelId: games.channelId })
      .from(games)
      .where(and(eq(games.guildId, id), isNull(games.endedAt)));
  }

  /**
   * Deletes some of a server's games, or the rest of its data once they are gone, and says whether it is done. Tables
   * are found by their `gameId` or `guildId` column, so a new one cannot be overlooked.
   */
  async purgeSome(id: string): Promise<boolean> {
    const { db, tables } = this.connection;
    const { games, servers } = tables;
    const some = (await db.select({ id: games.id }).from(games).where(eq(games.guildId, id)).limit(20)).map(
      (game) => game.id,
    );
    for (const table of Object.values(tables)) {
      if (some.length > 0 && 'gameId' in table) await db.delete(table).where(inArray(table.gameId, some));
      if (some.length === 0 && 'guildId' in table) await db.delete(table).where(eq(table.guildId, id));
    }
    await (some.length > 0
      ? db.delete(games).where(inArray(games.id, some))
      : db.delete(servers).where(eq(servers.id, id)));
    return some.length === 0;
  }
}
