import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Connection } from './driver.js';

/**
 * Takes a person out of the seats, logs, teams and submissions of some games. Their seats get `name`, and no event
 * changes. Returns where they played, which on a team is in no seat of their own. `among` says whether a column holds
 * the id of one of those games.
 */
export async function unname(
  { db, tables: { seats, events, members, proofs, proofFiles } }: Connection,
  userId: string,
  name: string,
  among: (gameId: SQLiteColumn) => SQL,
): Promise<{ gameId: string; seat?: number }[]> {
  const held = await db
    .update(seats)
    .set({ userId: null, avatar: null, name })
    .where(and(eq(seats.userId, userId), among(seats.gameId)))
    .returning({ gameId: seats.gameId, seat: seats.seat });
  await db
    .update(events)
    .set({ actorId: null, actorName: null })
    .where(and(eq(events.actorId, userId), among(events.gameId)));
  await db
    .update(events)
    .set({ subjectId: null, subjectName: null })
    .where(and(eq(events.subjectId, userId), among(events.gameId)));
  const joined = await db
    .delete(members)
    .where(and(eq(members.userId, userId), among(members.gameId)))
    .returning({ gameId: members.gameId });
  const sent = and(eq(proofs.userId, userId), among(proofs.gameId));
  await db.delete(proofFiles).where(inArray(proofFiles.proofId, db.select({ id: proofs.id }).from(proofs).where(sent)));
  await db.update(proofs).set({ userId: null, note: null, link: null }).where(sent);
  return [...held, ...joined];
}

/** Taking one person out of the whole database. */
export class Erasure {
  constructor(private readonly connection: Connection) {}

  /** Some of these columns have no index, so this is best read outside a write. */
  async gamesNaming(userId: string): Promise<string[]> {
    const { db, tables } = this.connection;
    const { games, seats, events, members, proofs } = tables;
    const places = [
      [games, games.id, games.hostId],
      [seats, seats.gameId, seats.userId],
      [events, events.gameId, events.actorId],
      [events, events.gameId, events.subjectId],
      [members, members.gameId, members.userId],
      [proofs, proofs.gameId, proofs.userId],
    ] as const;
    const found = new Set<string>();
    for (const [table, gameId, person] of places)
      for (const { id } of await db.selectDistinct({ id: gameId }).from(table).where(eq(person, userId))) found.add(id);
    return [...found];
  }

  /** Returns the seat that they held. The game gets a new version, so that no process goes on with its old seats. */
  async fromGame(gameId: string, userId: string, name: string): Promise<number | undefined> {
    const { db, tables } = this.connection;
    const { games } = tables;
    await db
      .update(games)
      .set({ version: sql`${games.version} + 1`, hostId: sql`nullif(${games.hostId}, ${userId})` })
      .where(eq(games.id, gameId));
    const [played] = await unname(this.connection, userId, name, (column) => eq(column, gameId));
    return played?.seat;
  }

  /** Returns in how many servers they had any. */
  async fromStatistics(userId: string): Promise<number> {
    const { db, tables } = this.connection;
    const { tallies } = tables;
    const deleted = await db.delete(tallies).where(eq(tallies.userId, userId)).returning({ id: tallies.guildId });
    return new Set(deleted.map(({ id }) => id)).size;
  }
}
