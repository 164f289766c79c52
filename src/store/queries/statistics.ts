import { and, count, desc, eq, gt, isNotNull, lt, or, sql } from 'drizzle-orm';
import { type Connection, countChangedRows, makePlaceholder, makePlaceholders } from '../driver.js';
import { readJson } from '../json.js';
import type { Tally } from '../model/statistics.js';
import { tallyShape } from '../shapes/rows.js';

/** Running totals per member, so that statistics cost the same however many games there are. */
export class Tallies {
  readonly #get;
  readonly #put;
  readonly #markCounted;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { tallies, games },
    } = connection;
    this.#markCounted = db
      .update(games)
      .set({ tallyFrom: null })
      .where(and(eq(games.id, makePlaceholder('gameId')), isNotNull(games.tallyFrom)))
      .prepare();
    const values = makePlaceholders('wins', 'games', 'json');
    this.#get = db
      .select({ json: tallies.json })
      .from(tallies)
      .where(
        and(
          eq(tallies.guildId, makePlaceholder('guildId')),
          eq(tallies.userId, makePlaceholder('userId')),
          eq(tallies.period, makePlaceholder('period')),
        ),
      )
      .prepare();
    this.#put = db
      .insert(tallies)
      .values({ ...makePlaceholders('guildId', 'userId', 'period'), ...values })
      .onConflictDoUpdate({ target: [tallies.guildId, tallies.userId, tallies.period], set: values })
      .prepare();
  }

  /** Finished games that are not yet counted, oldest first. */
  async listPending(limit: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const rows = await db
      .select({ id: games.id })
      .from(games)
      .where(isNotNull(games.tallyFrom))
      .orderBy(games.tallyFrom, games.id)
      .limit(limit);
    return rows.map(({ id }) => id);
  }

  /** Marks a game as counted. Returns false if it already was. */
  async markCounted(gameId: string): Promise<boolean> {
    return countChangedRows(await this.#markCounted.execute({ gameId })) > 0;
  }

  async get(guildId: string, userId: string, period: string): Promise<Tally | undefined> {
    const [row] = await this.#get.execute({ guildId, userId, period });
    return row && readJson(tallyShape, row.json);
  }

  async put(guildId: string, userId: string, period: string, tally: Tally): Promise<void> {
    await this.#put.execute({
      guildId,
      userId,
      period,
      wins: tally.wins,
      games: tally.games,
      json: JSON.stringify(tally),
    });
  }

  async count(guildId: string, period: string): Promise<number> {
    const { db, tables } = this.connection;
    const { tallies } = tables;
    return (
      (
        await db
          .select({ rows: count() })
          .from(tallies)
          .where(and(eq(tallies.guildId, guildId), eq(tallies.period, period)))
      )[0]?.rows ?? 0
    );
  }

  /** The place of a record, from 1. Equal records share one. */
  async getPlace(guildId: string, period: string, { wins, games }: Tally): Promise<number> {
    const { db, tables } = this.connection;
    const { tallies } = tables;
    const isAhead = or(gt(tallies.wins, wins), and(eq(tallies.wins, wins), lt(tallies.games, games)));
    const [ahead] = await db
      .select({ rows: count() })
      .from(tallies)
      .where(and(eq(tallies.guildId, guildId), eq(tallies.period, period), isAhead));
    return (ahead?.rows ?? 0) + 1;
  }

  /** Most wins first, and then fewest games. */
  async listRanked(guildId: string, period: string, offset: number, limit: number): Promise<Tally[]> {
    const { db, tables } = this.connection;
    const { tallies } = tables;
    const rows = await db
      .select({ json: tallies.json })
      .from(tallies)
      .where(and(eq(tallies.guildId, guildId), eq(tallies.period, period)))
      .orderBy(desc(tallies.wins), tallies.games, tallies.userId)
      .limit(limit)
      .offset(offset);
    return rows.map(({ json }) => readJson(tallyShape, json));
  }
}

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

/** Running totals for each pair of members who have played each other in a server. */
export class Rivals {
  readonly #add;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { rivals },
    } = connection;
    this.#add = db
      .insert(rivals)
      .values({ ...makePlaceholders('guildId', 'userId', 'rivalId', 'name', 'wins', 'losses'), games: 1 })
      .onConflictDoUpdate({
        target: [rivals.guildId, rivals.userId, rivals.rivalId],
        set: {
          name: sql`excluded.name`,
          games: sql`${rivals.games} + 1`,
          wins: sql`${rivals.wins} + excluded.wins`,
          losses: sql`${rivals.losses} + excluded.losses`,
        },
      })
      .prepare();
  }

  async addGame(guildId: string, contestants: readonly Contestant[]): Promise<void> {
    for (const { userId, won } of contestants)
      for (const { userId: rivalId, name, won: lost } of contestants)
        if (rivalId !== userId)
          await this.#add.execute({ guildId, userId, rivalId, name, wins: Number(won), losses: Number(lost) });
  }

  /** A member's most frequent opponents. */
  async listFor(guildId: string, userId: string, limit: number): Promise<Rivalry[]> {
    const { db, tables } = this.connection;
    const { rivals } = tables;
    return db
      .select({ name: rivals.name, games: rivals.games, wins: rivals.wins, losses: rivals.losses })
      .from(rivals)
      .where(and(eq(rivals.guildId, guildId), eq(rivals.userId, userId)))
      .orderBy(desc(rivals.games), rivals.rivalId)
      .limit(limit);
  }

  /** Removes both sides of a member's rivalries, in one server or in all. */
  async remove(userId: string, guildId?: string): Promise<void> {
    const { db, tables } = this.connection;
    const { rivals } = tables;
    const named = or(eq(rivals.userId, userId), eq(rivals.rivalId, userId));
    await db.delete(rivals).where(guildId === undefined ? named : and(eq(rivals.guildId, guildId), named));
  }
}
