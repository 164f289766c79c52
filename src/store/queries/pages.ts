import { eq } from 'drizzle-orm';
import type { Connection } from '../driver.js';
import type { StoredGame } from '../model/game.js';

/** The addresses of games' web pages. */
export class Pages {
  /** `changed` collects the games whose viewers must hear of the transaction. */
  constructor(
    private readonly connection: Connection,
    private readonly changed: Set<string>,
  ) {}

  async getToken(gameId: string): Promise<string | undefined> {
    const { pages } = this.connection.tables;
    return (await this.connection.db.select().from(pages).where(eq(pages.gameId, gameId)))[0]?.token;
  }

  async findGameId(token: string): Promise<string | undefined> {
    const { pages } = this.connection.tables;
    return (await this.connection.db.select().from(pages).where(eq(pages.token, token)))[0]?.gameId;
  }

  /** It replaces any address that the game had. */
  async put({ id: gameId, guildId }: StoredGame, token: string): Promise<void> {
    const { db, tables } = this.connection;
    await db
      .insert(tables.pages)
      .values({ gameId, guildId, token })
      .onConflictDoUpdate({ target: tables.pages.gameId, set: { token } });
    this.changed.add(gameId);
  }

  async removeAll(guildId: string): Promise<void> {
    const { pages } = this.connection.tables;
    const removed = await this.connection.db
      .delete(pages)
      .where(eq(pages.guildId, guildId))
      .returning({ gameId: pages.gameId });
    for (const { gameId } of removed) this.changed.add(gameId);
  }
}
