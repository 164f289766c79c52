import { and, desc, eq, or, sql } from 'drizzle-orm';
import type { Connection } from './driver.js';

/** A member's record against another. A game that a third player won is neither a win nor a loss. */
export interface Rivalry {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
}

export interface Contestant {
  readonly userId: string;
  readonly name: string;
  readonly won: boolean;
}

/** Running totals for each two members of a server who have played each other. */
export class Rivals {
  constructor(private readonly connection: Connection) {}

  async addGame(guildId: string, contestants: readonly Contestant[]): Promise<void> {
    const { db, tables } = this.connection;
    const { rivals } = tables;
    const rows = contestants.flatMap(({ userId, won }) =>
      contestants
        .filter((rival) => rival.userId !== userId)
        .map((rival) => ({
          guildId,
          userId,
          rivalId: rival.userId,
          name: rival.name,
          games: 1,
          wins: Number(won),
          losses: Number(rival.won),
        })),
    );
    if (rows.length === 0) return;
    await db
      .insert(rivals)
      .values(rows)
      .onConflictDoUpdate({
        target: [rivals.guildId, rivals.userId, rivals.rivalId],
        set: {
          name: sql`excluded.name`,
          games: sql`${rivals.games} + 1`,
          wins: sql`${rivals.wins} + excluded.wins`,
          losses: sql`${rivals.losses} + excluded.losses`,
        },
      });
  }

  /** Those whom they played most. */
  async of(guildId: string, userId: string, limit: number): Promise<Rivalry[]> {
    const { db, tables } = this.connection;
    const { rivals } = tables;
    return db
      .select({ name: rivals.name, games: rivals.games, wins: rivals.wins, losses: rivals.losses })
      .from(rivals)
      .where(and(eq(rivals.guildId, guildId), eq(rivals.userId, userId)))
      .orderBy(desc(rivals.games), rivals.rivalId)
      .limit(limit);
  }

  /** From both sides, in one server or in all. */
  async remove(userId: string, guildId?: string): Promise<void> {
    const { db, tables } = this.connection;
    const { rivals } = tables;
    const named = or(eq(rivals.userId, userId), eq(rivals.rivalId, userId));
    await db.delete(rivals).where(guildId === undefined ? named : and(eq(rivals.guildId, guildId), named));
  }
}
