import { and, count, desc, eq, gt, inArray, isNotNull, like, lt, lte, notLike, or, type SQL, sql } from 'drizzle-orm';
import { type Connection, makePlaceholder, makePlaceholders } from '../driver.js';
import { tryReadJson } from '../json.js';
import { CALL_PREFIX, FORMER_PREFIX, type PendingAnnouncement, type PostedBoard } from '../model/announcement.js';
import { announcementShape, postedBoardShape } from '../shapes/rows.js';

/** The due time of a parked announcement. */
const NEVER = Number.MAX_SAFE_INTEGER;

/** The few fields of a due announcement that are needed to prioritise it. */
export interface Due {
  readonly id: string;
  readonly channelId: string;
  readonly guildId: string | null;
  /** Its topic's kind. */
  readonly kind: string;
  readonly attempts: number;
  readonly createdAt: number;
}

/** The announcement's server, in a query that left-joins its game. */
const selectGuildId = ({ announcements, games }: Connection['tables']) =>
  sql<string | null>`coalesce(${games.guildId}, ${announcements.guildId})`;

/** A call that is scheduled for later is neither late nor part of a backlog. */
const isNoFutureCall = ({ announcements }: Connection['tables']) =>
  or(notLike(announcements.id, `${CALL_PREFIX}%`), gt(announcements.attempts, 0));

function prepare({ db, tables, claiming = (select) => select }: Connection) {
  const { announcements, games } = tables;
  const thisOne = eq(announcements.id, makePlaceholder('id'));
  return {
    add: db
      .insert(announcements)
      .values(makePlaceholders('id', 'gameId', 'guildId', 'channelId', 'json', 'createdAt', 'dueAt', 'attempts'))
      .onConflictDoNothing()
      .prepare(),
    due: db
      .select({
        id: announcements.id,
        channelId: announcements.channelId,
        guildId: selectGuildId(tables),
        attempts: announcements.attempts,
        createdAt: announcements.createdAt,
        head: sql<string>`substr(${announcements.json}, 1, 40)`,
      })
      .from(announcements)
      .leftJoin(games, eq(games.id, announcements.gameId))
      .where(and(gt(announcements.dueAt, makePlaceholder('after')), lte(announcements.dueAt, makePlaceholder('now'))))
      .orderBy(announcements.createdAt, announcements.id)
      .prepare(),
    ifDue: claiming(
      db
        .select()
        .from(announcements)
        .where(and(thisOne, lte(announcements.dueAt, makePlaceholder('now')))),
    ).prepare(),
    lease: db
      .update(announcements)
      .set(makePlaceholders('dueAt', 'attempts'))
      .where(and(thisOne, eq(announcements.attempts, makePlaceholder('read'))))
      .returning({ id: announcements.id })
      .prepare(),
    remove: db.delete(announcements).where(thisOne).prepare(),
    refused: db
      .select({ dueAt: announcements.dueAt })
      .from(announcements)
      .where(and(eq(announcements.channelId, makePlaceholder('channelId')), isNotNull(announcements.refusedAt)))
      .prepare(),
    formerBoards: db
      .select({ rows: count() })
      .from(announcements)
      .where(
        and(eq(announcements.channelId, makePlaceholder('channelId')), like(announcements.id, `${FORMER_PREFIX}%`)),
      )
      .prepare(),
    count: db
      .select({ rows: count() })
      .from(announcements)
      .where(and(lt(announcements.dueAt, NEVER), isNoFutureCall(tables)))
      .prepare(),
  };
}

export class Announcements {
  readonly #statements: ReturnType<typeof prepare>;

  constructor(private readonly connection: Connection) {
    this.#statements = prepare(connection);
  }

  /** Does nothing if an announcement with this id is still pending. */
  async add({ topic: news, token, canPost, canAttach, guildId = null, ...row }: PendingAnnouncement): Promise<void> {
    await this.#statements.add.execute({ ...row, guildId, json: JSON.stringify({ news, token, canPost, canAttach }) });
  }

  /**
   * Those that fell due after `after`. Oldest first, so that a retry keeps its place. A backlog can be long, so each
   * kind is cut from the start of the JSON instead of parsed.
   */
  async listDue(now: number, after = -1): Promise<Due[]> {
    const rows = await this.#statements.due.execute({ now, after });
    return rows.map(({ head, ...due }) => ({ ...due, kind: head.match(/"kind":"([^"]+)/)?.[1] ?? '' }));
  }

  /**
   * Also returns undefined if another process is leasing it right now. A row that cannot be parsed is `damaged`, so
   * that it can be dropped.
   */
  async getIfDue(id: string, now: number): Promise<PendingAnnouncement | 'damaged' | undefined> {
    const [found] = await this.#statements.ifDue.execute({ id, now });
    if (!found) return undefined;
    const { json, ...row } = found;
    const stored = tryReadJson(announcementShape, json);
    if (!stored) return 'damaged';
    const { news: topic, ...ways } = stored;
    return { ...row, ...ways, topic };
  }

  /** Makes everything that is due after `time` due at that time, except parked announcements and scheduled calls. */
  async bringForward(time: number): Promise<void> {
    const { announcements } = this.connection.tables;
    await this.connection.db
      .update(announcements)
      .set({ dueAt: time })
      .where(
        and(gt(announcements.dueAt, time), lt(announcements.dueAt, NEVER), isNoFutureCall(this.connection.tables)),
      );
  }

  /** Leases one until `dueAt`, when it falls due again. Returns false if another process was first. */
  async lease({ id, attempts }: PendingAnnouncement, dueAt: number): Promise<boolean> {
    return (await this.#statements.lease.execute({ id, dueAt, read: attempts, attempts: attempts + 1 })).length > 0;
  }

  async has(id: string): Promise<boolean> {
    const { db, tables } = this.connection;
    return (
      (
        await db
          .select({ id: tables.announcements.id })
          .from(tables.announcements)
          .where(eq(tables.announcements.id, id))
      ).length > 0
    );
  }

  async remove(id: string): Promise<void> {
    await this.#statements.remove.execute({ id });
  }

  async postpone(id: string, dueAt: number): Promise<void> {
    const { db, tables } = this.connection;
    await db.update(tables.announcements).set({ dueAt }).where(eq(tables.announcements.id, id));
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

  /** Whether the channel refused any announcement that is still pending, parked or not. */
  async wasRefusedIn(channelId: string): Promise<boolean> {
    return (await this.#statements.refused.execute({ channelId })).length > 0;
  }

  async listParkedChannels(guildId: string): Promise<string[]> {
    const { announcements, games } = this.connection.tables;
    const rows = await this.connection.db
      .select({ id: announcements.channelId })
      .from(announcements)
      .leftJoin(games, eq(games.id, announcements.gameId))
      .where(and(eq(announcements.dueAt, NEVER), eq(selectGuildId(this.connection.tables), guildId)))
      .groupBy(announcements.channelId);
    return rows.map(({ id }) => id);
  }

  /** Removes the parked announcements that belong to the server and not to a game. Returns their ids. */
  async removeParkedOfServer(guildId: string): Promise<string[]> {
    const { announcements } = this.connection.tables;
    const rows = await this.connection.db
      .delete(announcements)
      .where(and(eq(announcements.dueAt, NEVER), eq(announcements.guildId, guildId)))
      .returning({ id: announcements.id });
    return rows.map(({ id }) => id);
  }

  async removeParkedBefore(time: number): Promise<void> {
    const { announcements } = this.connection.tables;
    await this.connection.db
      .delete(announcements)
      .where(and(eq(announcements.dueAt, NEVER), lte(announcements.createdAt, time)));
  }

  /** How many old boards in a channel are waiting to be cleaned up. */
  async countCleanups(channelId: string): Promise<number> {
    return (await this.#statements.formerBoards.execute({ channelId }))[0]?.rows ?? 0;
  }

  /** Counts pending announcements, except parked ones and scheduled calls. */
  async count(): Promise<number> {
    return (await this.#statements.count.execute())[0]?.rows ?? 0;
  }
}

/** Which message is the live board of each game in turns. */
export class LiveBoards {
  readonly #get;

  constructor(private readonly connection: Connection) {
    const { db, tables } = connection;
    const { id, liveMessageId, liveBoard } = tables.games;
    const thisGame = eq(id, makePlaceholder('gameId'));
    this.#get = db.select({ liveMessageId, liveBoard }).from(tables.games).where(thisGame).prepare();
  }

  async get(gameId: string): Promise<PostedBoard | undefined> {
    const [row] = await this.#get.execute({ gameId });
    const rest = row?.liveBoard && tryReadJson(postedBoardShape, row.liveBoard);
    return row?.liveMessageId && rest ? { messageId: row.liveMessageId, ...rest } : undefined;
  }

  /** The open games that have a live board, in one server or in all. */
  listGameIds(guildId?: string): Promise<string[]> {
    return this.#listOpen(guildId === undefined ? undefined : eq(this.connection.tables.games.guildId, guildId));
  }

  /** The open games with a live board in which anything happened after `time`. */
  listPlayedSince(time: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { games, events } = tables;
    const lastAt = db
      .select({ at: events.at })
      .from(events)
      .where(eq(events.gameId, games.id))
      .orderBy(desc(events.number))
      .limit(1);
    return this.#listOpen(sql`${lastAt} > ${time}`);
  }

  async #listOpen(which: SQL | undefined): Promise<string[]> {
    const { games } = this.connection.tables;
    const rows = await this.connection.db
      .select({ id: games.id })
      .from(games)
      .where(and(isNotNull(games.dueAt), isNotNull(games.liveBoard), which));
    return rows.map(({ id }) => id);
  }
}
