import { eq } from 'drizzle-orm';
import { type Connection, makePlaceholder } from '../driver.js';

/** Members' preference for pings. */
export class Members {
  constructor(private readonly connection: Connection) {}

  async wantsPings(userId: string): Promise<boolean> {
    const { db, tables } = this.connection;
    const { quiet } = tables;
    return (await db.select().from(quiet).where(eq(quiet.userId, userId))).length === 0;
  }

  async setPings(userId: string, wanted: boolean): Promise<void> {
    const { db, tables } = this.connection;
    const { quiet } = tables;
    await (wanted
      ? db.delete(quiet).where(eq(quiet.userId, userId))
      : db.insert(quiet).values({ userId }).onConflictDoNothing());
  }
}

/** Members' favourite tokens. */
export class Favourites {
  readonly #get;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { favourites },
    } = connection;
    this.#get = db
      .select()
      .from(favourites)
      .where(eq(favourites.userId, makePlaceholder('userId')))
      .prepare();
  }

  /** Leaves out members who have none. */
  async getMany(userIds: readonly string[]): Promise<Map<string, number>> {
    const tokens = new Map<string, number>();
    for (const userId of userIds)
      for (const { token } of await this.#get.execute({ userId })) tokens.set(userId, token);
    return tokens;
  }

  async set(userId: string, token: number): Promise<void> {
    const { db, tables } = this.connection;
    const { favourites } = tables;
    await db
      .insert(favourites)
      .values({ userId, token })
      .onConflictDoUpdate({ target: favourites.userId, set: { token } });
  }

  /** Returns whether they had one. */
  async remove(userId: string): Promise<boolean> {
    const { db, tables } = this.connection;
    const { favourites } = tables;
    return (await db.delete(favourites).where(eq(favourites.userId, userId)).returning()).length > 0;
  }
}
