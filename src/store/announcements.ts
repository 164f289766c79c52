import { and, count, eq, inArray, isNotNull, lt, lte } from 'drizzle-orm';
import { type Connection, slot, slots } from './driver.js';
import { readJsonIfSound } from './json.js';
import type { OwedAnnouncement } from './model.js';
import { announcementShape } from './shapes/rows.js';

/** The time at which a parked announcement falls due. */
const NEVER = Number.MAX_SAFE_INTEGER;

function prepare({ db, tables: { announcements } }: Connection) {
  const thisOne = eq(announcements.id, slot('id'));
  return {
    add: db
      .insert(announcements)
      .values(slots('id', 'gameId', 'channelId', 'json', 'createdAt', 'dueAt', 'attempts'))
      .onConflictDoNothing()
      .prepare(),
    due: db
      .select()
      .from(announcements)
      .where(lte(announcements.dueAt, slot('now')))
      .orderBy(announcements.dueAt, announcements.id)
      .limit(slot('limit'))
      .prepare(),
    lease: db
      .update(announcements)
      .set(slots('dueAt', 'attempts'))
      .where(and(thisOne, eq(announcements.attempts, slot('read'))))
      .returning({ id: announcements.id })
      .prepare(),
    remove: db.delete(announcements).where(thisOne).prepare(),
    refused: db
      .select({ dueAt: announcements.dueAt })
      .from(announcements)
      .where(and(eq(announcements.channelId, slot('channelId')), isNotNull(announcements.refusedAt)))
      .prepare(),
    count: db.select({ rows: count() }).from(announcements).where(lt(announcements.dueAt, NEVER)).prepare(),
  };
}

export class Announcements {
  readonly #statements: ReturnType<typeof prepare>;

  constructor(private readonly connection: Connection) {
    this.#statements = prepare(connection);
  }

  /** Does nothing if one with this id is still owed. */
  async add({ topic: news, token, canPost, canAttach, ...row }: OwedAnnouncement): Promise<void> {
    await this.#statements.add.execute({ ...row, json: JSON.stringify({ news, token, canPost, canAttach }) });
  }

  /** One that makes no sense comes without a topic, so that it can be dropped and holds up no other. */
  async due(now: number, limit: number): Promise<(OwedAnnouncement | Pick<OwedAnnouncement, 'id'>)[]> {
    return (await this.#statements.due.execute({ now, limit })).map(({ json, ...row }) => {
      const stored = readJsonIfSound(announcementShape, json);
      if (!stored) return { id: row.id };
      const { news: topic, ...ways } = stored;
      return { ...row, ...ways, topic };
    });
  }

  /** Takes one on until `dueAt`, when it falls due again. False if another process took it first. */
  async lease({ id, attempts }: OwedAnnouncement, dueAt: number): Promise<boolean> {
    return (await this.#statements.lease.execute({ id, dueAt, read: attempts, attempts: attempts + 1 })).length > 0;
  }

  async remove(id: string): Promise<void> {
    await this.#statements.remove.execute({ id });
  }

  /** Sets one aside until `unpark`. */
  async park(id: string, refusedAt: number): Promise<void> {
    const { db, tables } = this.connection;
    await db.update(tables.announcements).set({ dueAt: NEVER, refusedAt }).where(eq(tables.announcements.id, id));
  }

  async unpark(channelIds: readonly string[], dueAt: number): Promise<void> {
    const { announcements } = this.connection.tables;
    await this.connection.db
      .update(announcements)
      .set({ dueAt })
      .where(and(eq(announcements.dueAt, NEVER), inArray(announcements.channelId, channelIds)));
  }

  async isParkedIn(channelId: string): Promise<boolean> {
    return (await this.#statements.refused.execute({ channelId })).some(({ dueAt }) => dueAt === NEVER);
  }

  /** Whether the channel refused any that is still owed, be it parked or on its way again. */
  async wasRefusedIn(channelId: string): Promise<boolean> {
    return (await this.#statements.refused.execute({ channelId })).length > 0;
  }

  async channelsWithParked(guildId: string): Promise<string[]> {
    const { announcements, games } = this.connection.tables;
    const rows = await this.connection.db
      .select({ id: announcements.channelId })
      .from(announcements)
      .innerJoin(games, eq(games.id, announcements.gameId))
      .where(and(eq(announcements.dueAt, NEVER), eq(games.guildId, guildId)))
      .groupBy(announcements.channelId);
    return rows.map(({ id }) => id);
  }

  async removeParkedBefore(time: number): Promise<void> {
    const { announcements } = this.connection.tables;
    await this.connection.db
      .delete(announcements)
      .where(and(eq(announcements.dueAt, NEVER), lte(announcements.createdAt, time)));
  }

  /** Of those that are not parked. */
  async count(): Promise<number> {
    return (await this.#statements.count.execute())[0]?.rows ?? 0;
  }
}
