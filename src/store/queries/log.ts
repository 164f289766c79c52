import { and, eq, gt, like, lte, or } from 'drizzle-orm';
import { type Connection, makePlaceholder, makePlaceholders } from '../driver.js';
import { readGameJson } from '../json.js';
import type { LogEntry, StoredGame } from '../model/game.js';
import { eventShape } from '../shapes/game.js';

const CHUNK_SIZE = 1000;

/** How many of a game's latest events are cached with it. */
export const TAIL = 4;

const toEntry = ({ gameId, json, ...entry }: Connection['tables']['events']['$inferSelect']): LogEntry => ({
  event: readGameJson(gameId, eventShape, json),
  ...entry,
});

/** Games' append-only logs. */
export class Log {
  readonly #insert;
  readonly #range;
  readonly #matching;
  readonly #caused;
  readonly #about;

  constructor({ db, tables: { events } }: Connection) {
    this.#about = db
      .select()
      .from(events)
      .where(and(eq(events.subjectId, makePlaceholder('userId')), eq(events.gameId, makePlaceholder('gameId'))))
      .prepare();
    this.#insert = db
      .insert(events)
      .values(
        makePlaceholders(
          'gameId',
          'number',
          'at',
          'interactionId',
          'actorId',
          'subjectId',
          'actorName',
          'subjectName',
          'json',
        ),
      )
      .prepare();
    const inRange = and(
      eq(events.gameId, makePlaceholder('gameId')),
      gt(events.number, makePlaceholder('after')),
      lte(events.number, makePlaceholder('last')),
    );
    this.#range = db.select().from(events).where(inRange).orderBy(events.number).prepare();
    this.#matching = db
      .select()
      .from(events)
      .where(and(inRange, or(like(events.json, makePlaceholder('one')), like(events.json, makePlaceholder('other')))))
      .orderBy(events.number)
      .prepare();
    this.#caused = db
      .select({ gameId: events.gameId, number: events.number })
      .from(events)
      .where(eq(events.interactionId, makePlaceholder('id')))
      .prepare();
  }

  async append({ id: gameId, cache }: StoredGame, entries: readonly LogEntry[]): Promise<void> {
    cache.tail = [...cache.tail, ...entries].slice(-TAIL);
    for (const { event, ...entry } of entries)
      await this.#insert.execute({ gameId, json: JSON.stringify(event), ...entry });
  }

  /** The events after number `after`, up to and including `last`. */
  async listRange(gameId: string, after: number, last: number): Promise<LogEntry[]> {
    return (await this.#range.execute({ gameId, after, last })).map(toEntry);
  }

  /** One seat's events after number `since`, and the game's end. */
  async listForSeat(game: StoredGame, seat: number, since = 0): Promise<LogEntry[]> {
    const found = await this.#listMatching(game, since, `%"seat":${seat},%`, `%"seat":${seat}}%`);
    const own = found.filter(({ event }) => 'seat' in event && event.seat === seat);
    const end = game.endedAt === null ? [] : await this.#listMatching(game, since, '%"type":"ended"%');
    return [...own, ...end];
  }

  /** The `noted` events after number `since`. */
  listNotes(game: StoredGame, since: number): Promise<LogEntry[]> {
    return this.#listMatching(game, since, '%"type":"noted"%');
  }

  /**
   * Filters with LIKE, since the database scans text far faster than it can be parsed, and a large race has a very long
   * log.
   */
  async #listMatching({ id: gameId, state }: StoredGame, after: number, one: string, other = one): Promise<LogEntry[]> {
    return (await this.#matching.execute({ gameId, after, last: state.events, one, other })).map(toEntry);
  }

  /** The events whose subject is this member. */
  async listAbout(gameId: string, userId: string): Promise<LogEntry[]> {
    return (await this.#about.execute({ gameId, userId })).map(toEntry);
  }

  /** The last `TAIL` events. */
  async listLatest({ id, state, cache }: StoredGame): Promise<readonly LogEntry[]> {
    if (cache.tail.length < Math.min(TAIL, state.events))
      cache.tail = await this.listRange(id, state.events - TAIL, state.events);
    return cache.tail;
  }

  /**
   * A game's events after number `since`, up to `last`. A long log is read in chunks, with other work let in between.
   */
  async listAll({ id, state }: Pick<StoredGame, 'id' | 'state'>, since = 0, last = state.events): Promise<LogEntry[]> {
    const entries: LogEntry[] = [];
    for (let after = since; after < last; after += CHUNK_SIZE) {
      if (after > since) await new Promise(setImmediate);
      entries.push(...(await this.listRange(id, after, Math.min(after + CHUNK_SIZE, last))));
    }
    return entries;
  }

  /** The first event that an interaction caused, if any. */
  async findCausedBy(interactionId: string): Promise<{ gameId: string; number: number } | undefined> {
    return (await this.#caused.execute({ id: interactionId }))[0];
  }
}
