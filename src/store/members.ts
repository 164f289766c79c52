import { eq } from 'drizzle-orm';
import type { Connection } from './driver.js';

/** What is kept about a person apart from their seats. */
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
