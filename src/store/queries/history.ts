import { and, count, desc, eq, exists, inArray, isNotNull, isNull, ne, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Connection } from '../driver.js';

/** A server, or a DM if `guildId` is null. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
}

/** The finished games of a place. */
export class History {
  constructor(private readonly connection: Connection) {}

  /** Counts the games in which anyone rolled. */
  async count(place: Place): Promise<number> {
    const { db, tables } = this.connection;
    const { games } = tables;
    return (
      (
        await db
          .select({ rows: count() })
          .from(games)
          .where(and(this.#whereIn(place), isNotNull(games.playedAt)))
      )[0]?.rows ?? 0
    );
  }

  /** Newest first. */
  async listPage(place: Place, offset: number, limit: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const played = db
      .select({ id: games.id })
      .from(games)
      .where(and(this.#whereIn(place), isNotNull(games.playedAt)));
    return (await played.orderBy(desc(games.playedAt), desc(games.id)).limit(limit).offset(offset)).map(({ id }) => id);
  }

  /** The server's events, open or past, in which a member has a seat or a team, or has sent proof. */
  async listMembersEvents(guildId: string, userId: string): Promise<{ id: string; sentProof: boolean }[]> {
    const { db, tables } = this.connection;
    const { games, seats, members, proofs } = tables;
    const listNaming = async (table: typeof seats | typeof members | typeof proofs) => {
      const theirs = and(eq(table.gameId, games.id), eq(table.userId, userId), isNotNull(table.seat));
      const named = exists(db.select({ id: table.gameId }).from(table).where(theirs));
      const events = and(eq(games.guildId, guildId), ne(games.kind, 'turns'), named);
      return (await db.select({ id: games.id }).from(games).where(events)).map(({ id }) => id);
    };
    const withProof = await listNaming(proofs);
    const ids = new Set([...withProof, ...(await listNaming(seats)), ...(await listNaming(members))]);
    return [...ids].map((id) => ({ id, sentProof: withProof.includes(id) }));
  }

  /** Removes a member from this place's finished games and statistics. Returns in how many games they played. */
  async forget(place: Place, userId: string, name: string): Promise<number> {
    const { db, tables } = this.connection;
    const { games, tallies } = tables;
    const over = and(this.#whereIn(place), isNotNull(games.endedAt));
    const inFinished = (gameId: SQLiteColumn) =>
      exists(
        db
          .select({ id: games.id })
          .from(games)
          .where(and(eq(games.id, gameId), over)),
      );
    const played = await anonymize(this.connection, userId, name, inFinished);
    await db
      .update(games)
      .set({ hostId: null })
      .where(and(over, eq(games.hostId, userId)));
    if (place.guildId !== null)
      await db.delete(tallies).where(and(eq(tallies.guildId, place.guildId), eq(tallies.userId, userId)));
    return new Set(played.map(({ gameId }) => gameId)).size;
  }

  #whereIn({ guildId, channelId }: Place) {
    const { games } = this.connection.tables;
    return guildId === null ? and(isNull(games.guildId), eq(games.channelId, channelId)) : eq(games.guildId, guildId);
  }
}

/**
 * Removes a person from the seats, logs, teams and submissions of the games that `among` selects. Their seats get
 * `name`, and no event changes. Returns the games they played in, with the seat unless they were on a team.
 */
async function anonymize(
  { db, tables: { seats, events, members, proofs, proofFiles, announcements } }: Connection,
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
  await db.update(proofs).set({ userId: null, note: null, link: null, pictureHashes: null }).where(sent);
  // An unsent notice may name them.
  await db
    .update(announcements)
    .set({ json: sql`replace(${announcements.json}, ${`"${userId}"`}, '""')` })
    .where(among(announcements.gameId));
  return [...held, ...joined];
}

/** Removes one person from the whole database. */
export class Erasure {
  constructor(private readonly connection: Connection) {}

  /** Some of these columns have no index, so call this outside a transaction. */
  async listGamesNaming(userId: string): Promise<string[]> {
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

  /** Everyone about whom anything is stored. */
  async listUserIds(): Promise<string[]> {
    const { db, tables } = this.connection;
    const { games, seats, events, members, proofs, tallies, quiet, favourites, dailyAttempts, dailyStreaks } = tables;
    const columns = [
      games.hostId,
      events.actorId,
      events.subjectId,
      ...[seats, members, proofs, tallies, quiet, favourites, dailyAttempts, dailyStreaks, tables.editorSessions].map(
        ({ userId }) => userId,
      ),
    ];
    const found = new Set<string>();
    for (const column of columns)
      for (const { id } of await db.selectDistinct({ id: column }).from(column.table)) if (id) found.add(id);
    return [...found];
  }

  /** Returns the seat that they held. */
  async removeFromGame(gameId: string, userId: string, name: string): Promise<number | undefined> {
    const { db, tables } = this.connection;
    const { games } = tables;
    await db
      .update(games)
      .set({ version: sql`${games.version} + 1`, hostId: sql`nullif(${games.hostId}, ${userId})` })
      .where(eq(games.id, gameId));
    const [played] = await anonymize(this.connection, userId, name, (column) => eq(column, gameId));
    return played?.seat;
  }

  /** Returns in how many servers they had statistics. */
  async removeFromStatistics(userId: string): Promise<number> {
    const { db, tables } = this.connection;
    const { tallies } = tables;
    const deleted = await db.delete(tallies).where(eq(tallies.userId, userId)).returning({ id: tallies.guildId });
    return new Set(deleted.map(({ id }) => id)).size;
  }
}
