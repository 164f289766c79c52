import { and, desc, eq, isNull, lt } from 'drizzle-orm';
import { type Connection, slot } from './driver.js';
import { readJson } from './json.js';
import type { Daily, DailyKey, DailyPuzzle } from './model/daily.js';
import { puzzleShape } from './shapes/rows.js';

/** Days go a few at a time, so that no roll waits long behind a deletion. */
const BATCH = 20;

/** Each place's secret and board for a day. */
export class Dailies {
  readonly #byKey;

  constructor(private readonly connection: Connection) {
    const { dailies } = connection.tables;
    this.#byKey = connection.db
      .select()
      .from(dailies)
      .where(and(eq(dailies.place, slot('place')), eq(dailies.day, slot('day'))))
      .prepare();
  }

  async get({ place, day }: DailyKey): Promise<Daily | undefined> {
    const [row] = await this.#byKey.execute({ place, day });
    return row && { ...row, puzzle: row.puzzle === null ? null : readJson(puzzleShape, row.puzzle) };
  }

  /** The day as it is stored, which has this secret only if it had none. */
  async seal(key: DailyKey, guildId: string | null, secret: string): Promise<Daily> {
    const { db, tables } = this.connection;
    await db.insert(tables.dailies).values({ place: key.place, day: key.day, guildId, secret }).onConflictDoNothing();
    return (await this.get(key)) as Daily;
  }

  /** Does nothing if the day has one. */
  async setPuzzle({ place, day }: DailyKey, puzzle: DailyPuzzle): Promise<void> {
    const { dailies } = this.connection.tables;
    await this.connection.db
      .update(dailies)
      .set({ puzzle: JSON.stringify(puzzle) })
      .where(and(eq(dailies.place, place), eq(dailies.day, day), isNull(dailies.puzzle)));
  }

  /** The last day before this one that the place has. */
  async dayBefore({ place, day }: DailyKey): Promise<number | undefined> {
    const { dailies } = this.connection.tables;
    const [row] = await this.connection.db
      .select({ day: dailies.day })
      .from(dailies)
      .where(and(eq(dailies.place, place), lt(dailies.day, day)))
      .orderBy(desc(dailies.day))
      .limit(1);
    return row?.day;
  }

  /** Deletes some of the days before this one, with their attempts. Says whether it is done. */
  async deleteSomeBefore(first: number): Promise<boolean> {
    const { db, tables } = this.connection;
    const { dailies, dailyAttempts } = tables;
    const old = await db
      .select({ place: dailies.place, day: dailies.day })
      .from(dailies)
      .where(lt(dailies.day, first))
      .limit(BATCH);
    for (const { place, day } of old)
      for (const table of [dailyAttempts, dailies])
        await db.delete(table).where(and(eq(table.place, place), eq(table.day, day)));
    return old.length < BATCH;
  }
}
