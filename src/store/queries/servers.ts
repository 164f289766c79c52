import { and, eq, isNull, like, sql } from 'drizzle-orm';
import type { Cache, Transaction } from '../cache.js';
import { type Connection, makePlaceholder } from '../driver.js';
import { readJson } from '../json.js';
import type { Settings } from '../model/settings.js';
import { settingsShape } from '../shapes/rows.js';

export class Servers {
  readonly #byId;

  constructor(
    private readonly connection: Connection,
    private readonly cache: Cache,
    private readonly transaction: Transaction,
  ) {
    const {
      db,
      tables: { servers },
    } = connection;
    this.#byId = db
      .select()
      .from(servers)
      .where(eq(servers.id, makePlaceholder('id')))
      .prepare();
  }

  async getSettings(id: string | null): Promise<Settings> {
    const [row] = await this.#byId.execute({ id });
    return row ? readJson(settingsShape, row.settings) : {};
  }

  /**
   * Cached, since every public reply needs it. A server's interactions all reach one process, so that is the one that
   * changes it.
   */
  getLanguage(id: string): Promise<string | undefined> {
    const { languages } = this.cache;
    let language = languages.get(id);
    if (!language) {
      language = this.getSettings(id).then((settings) => settings.language);
      languages.set(id, language);
      language.catch(() => languages.delete(id));
    }
    return language;
  }

  async saveSettings(id: string, values: Settings): Promise<void> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    const settings = JSON.stringify(values);
    await db.insert(servers).values({ id, settings }).onConflictDoUpdate({ target: servers.id, set: { settings } });
    this.transaction.afterCommit.push(() => this.cache.languages.delete(id));
  }

  /** The servers whose settings mention this channel or role. */
  async listMentioning(id: string): Promise<string[]> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    const rows = await db
      .select({ id: servers.id })
      .from(servers)
      .where(like(servers.settings, `%"${id}"%`));
    return rows.map((row) => row.id);
  }

  /** Records that the bot is in these servers, which cancels any pending deletion. */
  async markPresent(ids: readonly string[]): Promise<void> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    if (ids.length === 0) return;
    const again = { target: servers.id, set: { hasBot: 1, removedAt: null }, setWhere: eq(servers.hasBot, 0) };
    await db
      .insert(servers)
      .values(ids.map((id) => ({ id, hasBot: 1 })))
      .onConflictDoUpdate(again);
  }

  async markRemoved(id: string, removedAt: number): Promise<void> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    await db
      .update(servers)
      .set({ removedAt, hasBot: 0, downSince: null })
      .where(and(eq(servers.id, id), isNull(servers.removedAt)));
  }

  /** When a server without the bot user last used the app. Undefined if it has removed the bot since. */
  async getUsedAt(id: string): Promise<number | undefined> {
    const [row] = await this.#byId.execute({ id });
    return row?.removedAt === null ? (row.usedAt ?? undefined) : undefined;
  }

  /** This also cancels a pending deletion. */
  async markUsed(id: string, usedAt: number): Promise<void> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    await db
      .insert(servers)
      .values({ id, usedAt })
      .onConflictDoUpdate({ target: servers.id, set: { usedAt, removedAt: null } });
  }

  async beginOutage(id: string, downSince: number): Promise<void> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    await db
      .update(servers)
      .set({ downSince })
      .where(and(eq(servers.id, id), isNull(servers.downSince)));
  }

  /** Returns when the outage began, if there was one. */
  async endOutage(id: string): Promise<number | undefined> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    const [row] = await this.#byId.execute({ id });
    if (!row || row.downSince === null) return undefined;
    await db.update(servers).set({ downSince: null }).where(eq(servers.id, id));
    return row.downSince;
  }

  /** The servers that have the bot user. */
  async listPresent(): Promise<string[]> {
    const { db, tables } = this.connection;
    const { servers } = tables;
    return (await db.select({ id: servers.id }).from(servers).where(eq(servers.hasBot, 1))).map(({ id }) => id);
  }

  async setLocaleOfOpenGames(id: string, locale: string | null): Promise<void> {
    const { games } = this.connection.tables;
    await this.connection.db
      .update(games)
      .set({ locale, version: sql`${games.version} + 1` })
      .where(and(eq(games.guildId, id), isNull(games.endedAt)));
  }

  /** The channels of the server's open games and of their teams. */
  async listOccupiedChannels(id: string): Promise<string[]> {
    const { db, tables } = this.connection;
    const { games, channels } = tables;
    const rows = await db
      .select({ id: channels.id })
      .from(channels)
      .innerJoin(games, eq(games.id, channels.gameId))
      .where(and(eq(games.guildId, id), isNull(games.endedAt)));
    return rows.map((row) => row.id);
  }

  async listOpenGames(id: string): Promise<{ id: string; channelId: string }[]> {
    const { db, tables } = this.connection;
    const { games } = tables;
    return db
      .select({ id: games.id, channelId: games.channelId })
      .from(games)
      .where(and(eq(games.guildId, id), isNull(games.endedAt)));
  }
}
