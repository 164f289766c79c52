import { and, eq, gt, like, lte, or } from 'drizzle-orm';
import { type Connection, slot, slots } from './driver.js';
import { readGameJson } from './json.js';
import type { LogEntry, StoredGame } from './model/game.js';
import { eventShape } from './shapes/game.js';

const PART = 1000;

/** How many of a game's latest events stay at hand. */
export const TAIL = 4;

const entryOf = ({ gameId, json, ...entry }: Connection['tables']['events']['$inferSelect']): LogEntry => ({
  event: readGameJson(gameId, eventShape, json),
  ...entry,
});

/** Events, which are only ever added. */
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
      .where(and(eq(events.subjectId, slot('userId')), eq(events.gameId, slot('gameId'))))
      .prepare();
    this.#insert = db
      .insert(events)
      .values(
        slots('gameId', 'number', 'at', 'interactionId', 'actorId', 'subjectId', 'actorName', 'subjectName', 'json'),
      )
      .prepare();
    const inRange = and(
      eq(events.gameId, slot('gameId')),
      gt(events.number, slot('after')),
      lte(events.number, slot('last')),
    );
    this.#range = db.select().from(events).where(inRange).orderBy(events.number).prepare();
    this.#matching = db
      .select()
      .from(events)
      .where(and(inRange, or(like(events.json, slot('one')), like(events.json, slot('other')))))
      .orderBy(events.number)
      .prepare();
    this.#caused = db
      .select({ gameId: events.gameId, number: events.number })
      .from(events)
      .where(eq(events.interactionId, slot('id')))
      .prepare();
  }

  async append({ id: gameId, cache }: StoredGame, entries: readonly LogEntry[]): Promise<void> {
    cache.tail = [...cache.tail, ...entries].slice(-TAIL);
    for (const { event, ...entry } of entries)
      await this.#insert.execute({ gameId, json: JSON.stringify(event), ...entry });
  }

  /** The events after number `after`, up to and with number `last`. */
  async range(gameId: string, after: number, last: number): Promise<LogEntry[]> {
    return (await this.#range.execute({ gameId, after, last })).map(entryOf);
  }

  /** One seat's events after number `since`, and the game's end. */
  async ofSeat(game: StoredGame, seat: number, since = 0): Promise<LogEntry[]> {
    const found = await this.#sifted(game, since, `%"seat":${seat},%`, `%"seat":${seat}}%`);
    const own = found.filter(({ event }) => 'seat' in event && event.seat === seat);
    const end = game.endedAt === null ? [] : await this.#sifted(game, since, '%"type":"ended"%');
    return [...own, ...end];
  }

  /** The events after number `since` that change no seat. */
  notes(game: StoredGame, since: number): Promise<LogEntry[]> {
    return this.#sifted(game, since, '%"type":"noted"%');
  }

  /** The database passes over text far faster than it can be parsed, and a race of a thousand has a very long log. */
  async #sifted({ id: gameId, state }: StoredGame, after: number, one: string, other = one): Promise<LogEntry[]> {
    return (await this.#matching.execute({ gameId, after, last: state.events, one, other })).map(entryOf);
  }

  /** The events that name a member as their subject. */
  async about(gameId: string, userId: string): Promise<LogEntry[]> {
    return (await this.#about.execute({ gameId, userId })).map(entryOf);
  }

  /** The last `TAIL` events. */
  async latest({ id, state, cache }: StoredGame): Promise<readonly LogEntry[]> {
    if (cache.tail.length < Math.min(TAIL, state.events))
      cache.tail = await this.range(id, state.events - TAIL, state.events);
    return cache.tail;
  }

  /** All of a game's events after number `since`, up to `last`. A long log comes in parts, so that other work goes on between them. */
  async all({ id, state }: Pick<StoredGame, 'id' | 'state'>, since = 0, last = state.events): Promise<LogEntry[]> {
    const entries: LogEntry[] = [];
    for (let after = since; after < last; after += PART) {
      if (after > since) await new Promise(setImmediate);
      entries.push(...(await this.range(id, after, Math.min(after + PART, last))));
    }
    return entries;
  }

  /** The first event that an interaction caused, if it has acted already. */
  async causedBy(interactionId: string): Promise<{ gameId: string; number: number } | undefined> {
    return (await this.#caused.execute({ id: interactionId }))[0];
  }
}
