import { eq, inArray } from 'drizzle-orm';
import type { Connection } from './driver.js';

/** The tokens that members picked. */
export class Favourites {
  constructor(private readonly connection: Connection) {}

  /** Of those among these members who have one. */
  async of(userIds: readonly string[]): Promise<Map<string, number>> {
    const { db, tables } = this.connection;
    const { favourites } = tables;
    const rows = await db
      .select()
      .from(favourites)
      .where(inArray(favourites.userId, [...userIds]));
    return new Map(rows.map(({ userId, token }) => [userId, token]));
  }

  async set(userId: string, token: number): Promise<void> {
    const { db, tables } = this.connection;
    const { favourites } = tables;
    await db
      .insert(favourites)
      .values({ userId, token })
      .onConflictDoUpdate({ target: favourites.userId, set: { token } });
  }

  /** Says whether they had one. */
  async remove(userId: string): Promise<boolean> {
    const { db, tables } = this.connection;
    const { favourites } = tables;
    return (await db.delete(favourites).where(eq(favourites.userId, userId)).returning()).length > 0;
  }
}
