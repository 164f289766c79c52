import { and, eq, gt, like, lte, type SQL } from 'drizzle-orm';
import { type Connection, makePlaceholder, makePlaceholders } from '../driver.js';
import { readGameJson } from '../json.js';
import { isCommunityEvent, type LogEntry, type StoredGame } from '../model/game.js';
import { eventShape } from '../shapes/game.js';

const CHUNK_SIZE = 1000;

/** How many of a game's latest events are cached with it. */
export const TAIL = 4;

/** Stored as the seat of an event that names none. */
const NO_SEAT = -1;

const toEntry = ({ gameId, json, seat: _, ...entry }: Connection['tables']['events']['$inferSelect']): LogEntry => ({
  event: readGameJson(gameId, eventShape, json),
  ...entry,
});

/** Games' append-only logs. */
export class Log {
  readonly #insert;
  readonly #range;
  readonly #ofSeat;
  readonly #notes;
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
          'seat',
          'json',
        ),
      )
      .prepare();
    const inRange = and(
      eq(events.gameId, makePlaceholder('gameId')),
      gt(events.number, makePlaceholder('after')),
      lte(events.number, makePlaceholder('last')),
    );
    const listWhere = (which: SQL | undefined) =>
      db.select().from(events).where(and(inRange, which)).orderBy(events.number).prepare();
    this.#range = listWhere(undefined);
    this.#ofSeat = listWhere(eq(events.seat, makePlaceholder('seat')));
    this.#notes = listWhere(like(events.json, '%"type":"noted"%'));
    this.#caused = db
      .select({ gameId: events.gameId, number: events.number })
      .from(events)
      .where(eq(events.interactionId, makePlaceholder('id')))
      .prepare();
  }

  async append(game: StoredGame, entries: readonly LogEntry[]): Promise<void> {
    const { id: gameId, cache } = game;
    cache.tail = [...cache.tail, ...entries].slice(-TAIL);
    for (const { event, ...entry } of entries) {
      const seat = isCommunityEvent(game) ? (('seat' in event ? event.seat : undefined) ?? NO_SEAT) : null;
      await this.#insert.execute({ gameId, seat, json: JSON.stringify(event), ...entry });
    }
  }

  /** The events after number `after`, up to and including `last`. */
  async listRange(gameId: string, after: number, last: number): Promise<LogEntry[]> {
    return (await this.#range.execute({ gameId, after, last })).map(toEntry);
  }

  /** In a marathon or race: one seat's events after number `since`, and the game's end. */
  async listForSeat(game: StoredGame, seat: number, since = 0): Promise<LogEntry[]> {
    const own = await this.#listOfSeat(game, seat, since);
    const general = game.endedAt === null ? [] : await this.listGeneral(game, since);
    return [...own, ...general.filter(({ event }) => event.type === 'ended')];
  }

  /** In a marathon or race: the events after number `since` that name no seat. */
  listGeneral(game: StoredGame, since: number): Promise<LogEntry[]> {
    return this.#listOfSeat(game, NO_SEAT, since);
  }

  async #listOfSeat({ id: gameId, state }: StoredGame, seat: number, after: number): Promise<LogEntry[]> {
    return (await this.#ofSeat.execute({ gameId, seat, after, last: state.events })).map(toEntry);
  }

  /** The `noted` events after number `since`. The database scans their text, which is far faster than parsing it. */
  async listNotes({ id: gameId, state }: StoredGame, since: number): Promise<LogEntry[]> {
    return (await this.#notes.execute({ gameId, after: since, last: state.events })).map(toEntry);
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
