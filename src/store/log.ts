import { and, eq, gt, lte } from 'drizzle-orm';
import { type Connection, slot, slots } from './driver.js';
import { Unreadable } from './errors.js';
import type { LogEntry } from './model.js';

/** Events, which are only ever added. */
export class Log {
  readonly #insert;
  readonly #range;
  readonly #caused;

  constructor({ db, tables: { events } }: Connection) {
    this.#insert = db
      .insert(events)
      .values(slots('gameId', 'number', 'at', 'interactionId', 'actorId', 'json'))
      .prepare();
    this.#range = db
      .select({ number: events.number, at: events.at, actorId: events.actorId, json: events.json })
      .from(events)
      .where(and(eq(events.gameId, slot('gameId')), gt(events.number, slot('after')), lte(events.number, slot('last'))))
      .orderBy(events.number)
      .prepare();
    this.#caused = db
      .select({ gameId: events.gameId, number: events.number })
      .from(events)
      .where(eq(events.interactionId, slot('id')))
      .prepare();
  }

  async append(gameId: string, entries: readonly LogEntry[], interactionId: string | null): Promise<void> {
    for (const [index, { number, at, actorId, event }] of entries.entries()) {
      const json = JSON.stringify(event);
      await this.#insert.execute({
        gameId,
        number,
        at,
        actorId,
        json,
        interactionId: index === 0 ? interactionId : null,
      });
    }
  }

  /** The events after number `after`, up to and with number `last`. */
  async range(gameId: string, after: number, last: number): Promise<LogEntry[]> {
    const rows = await this.#range.execute({ gameId, after, last });
    try {
      return rows.map(({ number, at, actorId, json }) => ({ number, at, actorId, event: JSON.parse(json) }));
    } catch (error) {
      throw new Unreadable(gameId, error);
    }
  }

  /** The first event that an interaction caused, if it has acted already. */
  async causedBy(interactionId: string): Promise<{ gameId: string; number: number } | undefined> {
    return (await this.#caused.execute({ id: interactionId }))[0];
  }
}
