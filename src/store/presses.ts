import { and, eq } from 'drizzle-orm';
import type { Connection } from './driver.js';

interface Press {
  readonly messageId: string;
  readonly at: number;
}

export class Presses {
  constructor(private readonly connection: Connection) {}

  /** Notes a seat's press of a Roll button, and returns the one before. */
  async replace(gameId: string, seat: number, press: Press): Promise<Press | undefined> {
    const { db, tables } = this.connection;
    const { presses } = tables;
    const [before] = await db
      .select()
      .from(presses)
      .where(and(eq(presses.gameId, gameId), eq(presses.seat, seat)));
    await db
      .insert(presses)
      .values({ gameId, seat, ...press })
      .onConflictDoUpdate({ target: [presses.gameId, presses.seat], set: press });
    return before;
  }
}
