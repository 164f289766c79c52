import { and, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { type Connection, slot, slots } from './driver.js';
import { readJsonIfSound } from './json.js';
import type { PostedBoard } from './model/announcement.js';
import { postedBoardShape } from './shapes/rows.js';

/** Which message is the live board of each game in turns. */
export class LiveBoards {
  readonly #get;
  readonly #put;

  constructor(private readonly connection: Connection) {
    const { db, tables } = connection;
    const { id, liveMessageId, liveBoard } = tables.games;
    const thisGame = eq(id, slot('gameId'));
    this.#get = db.select({ liveMessageId, liveBoard }).from(tables.games).where(thisGame).prepare();
    this.#put = db.update(tables.games).set(slots('liveMessageId', 'liveBoard')).where(thisGame).prepare();
  }

  async get(gameId: string): Promise<PostedBoard | undefined> {
    const [row] = await this.#get.execute({ gameId });
    const rest = row?.liveBoard && readJsonIfSound(postedBoardShape, row.liveBoard);
    return row?.liveMessageId && rest ? { messageId: row.liveMessageId, ...rest } : undefined;
  }

  async put(gameId: string, { messageId, ...rest }: PostedBoard): Promise<void> {
    await this.#put.execute({ gameId, liveMessageId: messageId, liveBoard: JSON.stringify(rest) });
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
