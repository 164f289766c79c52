import { and, count, desc, eq, isNotNull } from 'drizzle-orm';
import { type Connection, slot, slots } from './driver.js';
import { readJson } from './json.js';
import type { Tally } from './model/statistics.js';
import { tallyShape } from './shapes/rows.js';

/** Running totals per member, so that statistics cost the same however many games there are. */
export class Tallies {
  readonly #get;
  readonly #put;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { tallies },
    } = connection;
    const values = slots('wins', 'games', 'json');
    this.#get = db
      .select({ json: tallies.json })
      .from(tallies)
      .where(
        and(
          eq(tallies.guildId, slot('guildId')),
          eq(tallies.userId, slot('userId')),
          eq(tallies.period, slot('period')),
        ),
      )
      .prepare();
    this.#put = db
      .insert(tallies)
      .values({ ...slots('guildId', 'userId', 'period'), ...values })
      .onConflictDoUpdate({ target: [tallies.guildId, tallies.userId, tallies.period], set: values })
      .prepare();
  }

  /** Finished games that are not yet counted, oldest first. */
  async pending(limit: number): Promise<string[]> {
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

  /** Marks a game as counted. False if it already was. */
  async take(gameId: string): Promise<boolean> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const taken = await db
      .update(games)
      .set({ tallyFrom: null })
      .where(and(eq(games.id, gameId), isNotNull(games.tallyFrom)))
      .returning({ id: games.id });
    return taken.length > 0;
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

  /** Most wins first, and then fewest games. */
  async ranking(guildId: string, period: string, offset: number, limit: number): Promise<Tally[]> {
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
