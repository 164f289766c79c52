import { and, count, desc, eq, exists, isNotNull, isNull, ne } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Connection } from './driver.js';
import { unname } from './erasure.js';

/** A server, or a DM if there is none. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
}

/** The finished games of a place. */
export class History {
  constructor(private readonly connection: Connection) {}

  /** Those in which anyone rolled. */
  async count(place: Place): Promise<number> {
    const { db, tables } = this.connection;
    const { games } = tables;
    return (
      (
        await db
          .select({ rows: count() })
          .from(games)
          .where(and(this.#in(place), isNotNull(games.playedAt)))
      )[0]?.rows ?? 0
    );
  }

  /** Newest first. */
  async page(place: Place, offset: number, limit: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const played = db
      .select({ id: games.id })
      .from(games)
      .where(and(this.#in(place), isNotNull(games.playedAt)));
    return (await played.orderBy(desc(games.playedAt), desc(games.id)).limit(limit).offset(offset)).map(({ id }) => id);
  }

  /** The community events of a server, open ones too, in which a member has a seat or a team, or has sent proof. */
  async eventsOf(guildId: string, userId: string): Promise<{ id: string; sentProof: boolean }[]> {
    const { db, tables } = this.connection;
    const { games, seats, members, proofs } = tables;
    const naming = async (table: typeof seats | typeof members | typeof proofs) => {
      const theirs = and(eq(table.gameId, games.id), eq(table.userId, userId), isNotNull(table.seat));
      const named = exists(db.select({ id: table.gameId }).from(table).where(theirs));
      const events = and(eq(games.guildId, guildId), ne(games.kind, 'turns'), named);
      return (await db.select({ id: games.id }).from(games).where(events)).map(({ id }) => id);
    };
    const withProof = await naming(proofs);
    const ids = new Set([...withProof, ...(await naming(seats)), ...(await naming(members))]);
    return [...ids].map((id) => ({ id, sentProof: withProof.includes(id) }));
  }

  /** Takes a member out of every row that names them. No event changes. Returns in how many games they played. */
  async forget(place: Place, userId: string, name: string): Promise<number> {
    const { db, tables } = this.connection;
    const { games, tallies } = tables;
    const over = and(this.#in(place), isNotNull(games.endedAt));
    const inFinished = (gameId: SQLiteColumn) =>
      exists(
        db
          .select({ id: games.id })
          .from(games)
          .where(and(eq(games.id, gameId), over)),
      );
    const played = await unname(this.connection, userId, name, inFinished);
    await db
      .update(games)
      .set({ hostId: null })
      .where(and(over, eq(games.hostId, userId)));
    if (place.guildId !== null)
      await db.delete(tallies).where(and(eq(tallies.guildId, place.guildId), eq(tallies.userId, userId)));
    return new Set(played.map(({ gameId }) => gameId)).size;
  }

  #in({ guildId, channelId }: Place) {
    const { games } = this.connection.tables;
    return guildId === null ? and(isNull(games.guildId), eq(games.channelId, channelId)) : eq(games.guildId, guildId);
  }
}
