import { and, desc, eq, getTableColumns, gt, isNotNull, isNull, like, type SQL, sql } from 'drizzle-orm';
import { createGame, type ModeKind, type Setup } from '../../engine/game.js';
import { type Cache, copyGame, type Transaction } from '../cache.js';
import { type Connection, countChangedRows, makePlaceholder, makePlaceholders } from '../driver.js';
import { Conflict, Unreadable } from '../errors.js';
import { readGameJson, tryReadJson } from '../json.js';
import type { PostedBoard } from '../model/announcement.js';
import type { LogEntry, StoredGame } from '../model/game.js';
import { stateShape } from '../shapes/game.js';
import { OPTIONS_SHAPES } from '../shapes/rows.js';
import type { Log } from './log.js';
import { hasAllSeats, isSmall, type Seats } from './seats.js';
import { Setups } from './setups.js';

type Row = Connection['tables']['games']['$inferSelect'];

export type NewGame<Kind extends ModeKind> = Pick<
  StoredGame<Kind>,
  'id' | 'guildId' | 'channelId' | 'hostId' | 'locale' | 'secret' | 'setup' | 'options' | 'canPost' | 'createdAt'
>;

export interface ThreadGame extends Pick<StoredGame, 'channelId' | 'hostId'> {
  readonly inLobby: boolean;
}

function prepare({ db, tables: { games, channels } }: Connection) {
  const thisGame = eq(games.id, makePlaceholder('id'));
  const asRead = and(thisGame, eq(games.version, makePlaceholder('read')));
  const findLatest = (which?: SQL) =>
    db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.channelId, makePlaceholder('channelId')), which))
      .orderBy(desc(games.createdAt), desc(games.id))
      .limit(1)
      .prepare();
  return {
    latest: findLatest(),
    latestFinished: findLatest(isNotNull(games.endedAt)),
    byId: db.select().from(games).where(thisGame).prepare(),
    version: db.select({ version: games.version }).from(games).where(thisGame).prepare(),
    inChannel: db
      .select(getTableColumns(games))
      .from(channels)
      .innerJoin(games, eq(games.id, channels.gameId))
      .where(eq(channels.id, makePlaceholder('id')))
      .prepare(),
    claimed: db
      .select()
      .from(channels)
      .where(eq(channels.id, makePlaceholder('id')))
      .prepare(),
    claim: db.insert(channels).values(makePlaceholders('id', 'gameId')).prepare(),
    free: db
      .delete(channels)
      .where(eq(channels.gameId, makePlaceholder('id')))
      .prepare(),
    insert: db
      .insert(games)
      .values(
        makePlaceholders(
          'id',
          'guildId',
          'channelId',
          'hostId',
          'locale',
          'setupHash',
          'kind',
          'secret',
          'options',
          'canPost',
          'createdAt',
          'version',
          'state',
          'lastInteraction',
        ),
      )
      .prepare(),
    update: db
      .update(games)
      .set(makePlaceholders('version', 'state', 'hostId', 'canPost', 'lastInteraction', 'dueAt', 'waited'))
      .where(asRead)
      .prepare(),
    setLiveBoard: db
      .update(games)
      .set(makePlaceholders('version', 'liveMessageId', 'liveBoard'))
      .where(asRead)
      .prepare(),
    close: db
      .update(games)
      .set({ ...makePlaceholders('endedAt', 'playedAt', 'tallyFrom', 'dueAt'), version: sql`${games.version} + 1` })
      .where(thisGame)
      .prepare(),
  };
}

/**
 * Games' own rows, and which channels they occupy. Every write to an open game raises its version, which is how a
 * cached copy is found to be out of date.
 */
export class Games {
  readonly #statements: ReturnType<typeof prepare>;
  readonly #setups: Setups;

  constructor(
    private readonly connection: Connection,
    private readonly seats: Seats,
    private readonly log: Log,
    private readonly cache: Cache,
    private readonly transaction: Transaction,
    /** Whether the connection is the one for reading outside transactions. */
    private readonly isReader: boolean,
  ) {
    this.#statements = prepare(connection);
    this.#setups = new Setups(connection);
  }

  async get(id: string): Promise<StoredGame | undefined> {
    const [row] = await this.#statements.byId.execute({ id });
    return row && this.#load(row);
  }

  /**
   * The channel's open game. A write takes it from the cache unread. Saving it confirms its version, and otherwise the
   * store calls `confirmCached`.
   */
  async getOpenIn(channelId: string): Promise<StoredGame | undefined> {
    const cached = !this.isReader && this.cache.games.get(channelId);
    if (cached) {
      this.transaction.unconfirmed.add(cached);
      return copyGame(cached);
    }
    const [row] = await this.#statements.inChannel.execute({ id: channelId });
    return row && this.#load(row);
  }

  /** Throws `Conflict` unless the cached games that this write used are still current. */
  async confirmCached(): Promise<void> {
    for (const { id, version } of this.transaction.unconfirmed)
      if ((await this.#readVersion(id)) !== version) throw makeConflict(id, version);
    this.transaction.unconfirmed.clear();
  }

  /** Whether the bot could post in this channel when it last wrote its game. It reads nothing, so false is unsure. */
  couldPostIn(channelId: string): boolean {
    return this.cache.games.get(channelId)?.canPost === true;
  }

  async #readVersion(id: string): Promise<number | undefined> {
    return (await this.#statements.version.execute({ id }))[0]?.version;
  }

  async #load(row: Row): Promise<StoredGame | undefined> {
    const { id, channelId } = row;
    const game = fromRow(row, await this.#setups.get(id, row.setupHash));
    const cached = this.cache.games.get(channelId);
    if (cached?.id === id) {
      if (cached.version === row.version && cached.lastInteraction === row.lastInteraction)
        return Object.assign(game, { cache: copyGame(cached).cache });
      this.cache.games.delete(channelId);
    }
    if (!isSmall(game)) return game;
    await this.seats.listAll(game);
    // Outside a transaction, a write may have come between the two reads.
    if ((await this.#readVersion(id)) !== row.version) return this.get(id);
    if (!hasAllSeats(game)) throw new Unreadable(id, 'Seats are missing');
    return game;
  }

  /** The id of the channel's open game. */
  async findOpenId(channelId: string): Promise<string | undefined> {
    return (await this.#statements.claimed.execute({ id: channelId }))[0]?.gameId;
  }

  /** The id of the newest game in the channel or, with `finished`, of the newest that has ended. */
  async findLatestId(channelId: string, finished = false): Promise<string | undefined> {
    return (await this.#statements[finished ? 'latestFinished' : 'latest'].execute({ channelId }))[0]?.id;
  }

  /** The open games in a channel's threads, newest first. */
  async listInThreads(guildId: string, channelId: string): Promise<ThreadGame[]> {
    const { games } = this.connection.tables;
    const open = and(eq(games.guildId, guildId), isNull(games.playedAt), isNull(games.endedAt));
    const rows = await this.connection.db
      .select({ channelId: games.channelId, hostId: games.hostId, state: games.state })
      .from(games)
      .where(and(open, like(games.options, `%"parentId":"${channelId}"%`)))
      .orderBy(desc(games.createdAt), desc(games.id));
    return rows.map(({ state, ...row }) => ({
      ...row,
      inLobby: tryReadJson(stateShape, state)?.phase === 'lobby',
    }));
  }

  /** Every game's id, fetched a page at a time. */
  async *listIds(): AsyncGenerator<string> {
    const { db, tables } = this.connection;
    const { games } = tables;
    for (let after: string | undefined = ''; after !== undefined; ) {
      const page: { id: string }[] = await db
        .select({ id: games.id })
        .from(games)
        .where(gt(games.id, after))
        .orderBy(games.id)
        .limit(500);
      for (const { id } of page) yield id;
      after = page.at(-1)?.id;
    }
  }

  /** Creates an empty game and claims its channel. */
  async create<Kind extends ModeKind>({ setup, ...fields }: NewGame<Kind>): Promise<StoredGame<Kind>> {
    const row: Row = {
      ...fields,
      ...{ endedAt: null, playedAt: null, tallyFrom: null, dueAt: null, liveMessageId: null },
      ...{ liveBoard: null, waited: null },
      setupHash: await this.#setups.put(fields.guildId, setup),
      kind: setup.mode.kind,
      options: JSON.stringify(fields.options),
      canPost: Number(fields.canPost),
      version: 0,
      state: JSON.stringify(createGame(setup).state),
      lastInteraction: fields.id,
    };
    await this.#statements.insert.execute(row);
    await this.claim(fields.channelId, fields.id);
    return fromRow(row, await this.#setups.get(row.id, row.setupHash)) as StoredGame<Kind>;
  }

  async claim(channelId: string, gameId: string): Promise<void> {
    await this.#statements.claim.execute({ id: channelId, gameId });
  }

  async release(channelId: string): Promise<void> {
    const { db, tables } = this.connection;
    const { channels } = tables;
    await db.delete(channels).where(eq(channels.id, channelId));
  }

  /** Writes a game with its new events. Throws `Conflict` if it has changed since it was read. */
  async save(game: StoredGame, entries: readonly LogEntry[]): Promise<void> {
    const { id, hostId, lastInteraction, dueAt, waited, state, version } = game;
    const written = await this.#statements.update.execute({
      id,
      hostId,
      lastInteraction,
      dueAt,
      waited,
      canPost: Number(game.canPost),
      state: JSON.stringify(state),
      read: version,
      version: version + 1,
    });
    this.#recordWrite(game, written);
    this.transaction.changed.add(id);
    await this.seats.save(game);
    await this.log.append(game, entries);
    // Loaded now, so that the next roll finds it in the cache.
    if (isSmall(game)) await this.log.listLatest(game);
    this.#cacheAfterCommit(game);
  }

  /** Stores which message is the live board of a game in turns. The game must have no unsaved changes. */
  async setLiveBoard(game: StoredGame, { messageId: liveMessageId, ...rest }: PostedBoard): Promise<void> {
    const { id, version } = game;
    const row = { id, liveMessageId, liveBoard: JSON.stringify(rest), read: version, version: version + 1 };
    this.#recordWrite(game, await this.#statements.setLiveBoard.execute(row));
    game.liveMessageId = liveMessageId;
    this.#cacheAfterCommit(game);
  }

  /** Follows an update that named the version which it read. */
  #recordWrite(game: StoredGame, written: Parameters<typeof countChangedRows>[0]): void {
    const { id, channelId, version } = game;
    if (countChangedRows(written) === 0) throw makeConflict(id, version);
    const { unconfirmed } = this.transaction;
    for (const used of unconfirmed) if (used.id === id && used.version === version) unconfirmed.delete(used);
    if (this.cache.games.peek(channelId)?.id === id) this.cache.games.delete(channelId);
    game.version++;
  }

  /** Only open games are cached, because forgetting a member changes a finished game's seats but not its version. */
  #cacheAfterCommit(game: StoredGame): void {
    if (game.endedAt !== null) return;
    const copy = copyGame(game);
    // A large game loads its seats on demand, and would gather thousands here.
    if (!isSmall(copy)) for (const loaded of [copy.cache.seats, copy.cache.holders, copy.cache.stored]) loaded.clear();
    this.transaction.afterCommit.push(() => this.cache.games.set(copy.channelId, copy));
  }

  /** Allowed only in a lobby, before any event depends on the old setup. */
  async replaceSetup(game: StoredGame, setup: Setup): Promise<void> {
    await this.amend(game, { setupHash: await this.#setups.put(game.guildId, setup) });
    Object.assign(game, { setup: await this.#setups.get(game.id, game.setupHash) });
  }

  /** Writes the fields that change too rarely for `save` to write them, and sets them in `game`. */
  async amend(
    game: StoredGame,
    fields: Partial<Pick<StoredGame, 'options' | 'liveMessageId' | 'setupHash' | 'canPost'>>,
  ): Promise<void> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const { options, canPost } = fields;
    const written = await db
      .update(games)
      .set({
        ...fields,
        options: options && JSON.stringify(options),
        canPost: canPost === undefined ? undefined : Number(canPost),
        version: game.version + 1,
      })
      .where(and(eq(games.id, game.id), eq(games.version, game.version)));
    this.#recordWrite(game, written);
    Object.assign(game, fields);
  }

  /** Marks the game as ended and frees its channels. It reads nothing, so it also works on a damaged game. */
  async close(id: string, endedAt: number, played = false, counts = false): Promise<void> {
    await this.#statements.close.execute({
      id,
      endedAt,
      playedAt: played ? endedAt : null,
      tallyFrom: counts ? endedAt : null,
      dueAt: null,
    });
    await this.#statements.free.execute({ id });
  }
}

/** Copies field by field, because spreading a row is several times slower. */
const fromRow = (row: Row, setup: Setup): StoredGame => ({
  id: row.id,
  kind: setup.mode.kind,
  guildId: row.guildId,
  channelId: row.channelId,
  hostId: row.hostId,
  locale: row.locale,
  secret: row.secret,
  setupHash: row.setupHash,
  createdAt: row.createdAt,
  version: row.version,
  lastInteraction: row.lastInteraction,
  endedAt: row.endedAt,
  dueAt: row.dueAt,
  waited: row.waited,
  liveMessageId: row.liveMessageId,
  setup,
  state: readGameJson(row.id, stateShape, row.state),
  options: readGameJson<StoredGame['options']>(row.id, OPTIONS_SHAPES[setup.mode.kind], row.options),
  canPost: row.canPost === 1,
  cache: { seats: new Map(), holders: new Map(), stored: new Map(), tail: [] },
});

const makeConflict = (id: string, version: number) => new Conflict(`Game ${id} changed since version ${version}`);
