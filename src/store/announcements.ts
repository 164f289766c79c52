import { and, count, eq, lte } from 'drizzle-orm';
import { type Connection, slot, slots } from './driver.js';
import { readJsonIfSound } from './json.js';
import type { OwedAnnouncement } from './model.js';
import { announcementShape } from './shapes/rows.js';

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
    count: db.select({ rows: count() }).from(announcements).prepare(),
  };
}

export class Announcements {
  readonly #statements: ReturnType<typeof prepare>;

  constructor(connection: Connection) {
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

  async count(): Promise<number> {
    return (await this.#statements.count.execute())[0]?.rows ?? 0;
  }
}
