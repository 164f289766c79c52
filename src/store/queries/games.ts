import { and, desc, eq, getTableColumns, gt, isNotNull, isNull, like } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { createGame, type ModeKind, type Setup } from '../../engine/game.js';
import { type Connection, countChangedRows, makePlaceholder, makePlaceholders } from '../driver.js';
import { Conflict, Unreadable } from '../errors.js';
import { readGameJson, tryReadJson } from '../json.js';
import type { GameCache, LogEntry, Options, StoredGame } from '../model/game.js';
import { stateShape } from '../shapes/game.js';
import { OPTIONS_SHAPES } from '../shapes/rows.js';
import type { Log } from './log.js';
import { hasAllSeats, isSmall, type Seats } from './seats.js';
import { getCachedSetup, loadSetup, putSetup } from './setups.js';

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
  return {
    byId: db.select().from(games).where(thisGame).prepare(),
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
      .where(and(thisGame, eq(games.version, makePlaceholder('read'))))
      .prepare(),
    close: db
      .update(games)
      .set(makePlaceholders('endedAt', 'playedAt', 'tallyFrom', 'dueAt'))
      .where(thisGame)
      .prepare(),
  };
}

/** Games' own rows, and which channels they occupy. */
export class Games {
  readonly #statements: ReturnType<typeof prepare>;

  constructor(
    private readonly connection: Connection,
    private readonly seats: Seats,
    private readonly log: Log,
    /** Collects the games that the transaction has written. */
    private readonly changed: Set<string>,
  ) {
    this.#statements = prepare(connection);
  }

  async get(id: string): Promise<StoredGame | undefined> {
    const [row] = await this.#statements.byId.execute({ id });
    return row && this.#load(row);
  }

  /** The channel's open game. */
  async getOpenIn(channelId: string): Promise<StoredGame | undefined> {
    const [row] = await this.#statements.inChannel.execute({ id: channelId });
    return row && this.#load(row);
  }

  async #load(row: Row): Promise<StoredGame | undefined> {
    const { id } = row;
    const game = fromRow(row, getCachedSetup(row.setupHash) ?? (await loadSetup(this.connection, id, row.setupHash)));
    if (!isSmall(game) || restoreFromCache(game)) return game;
    await this.seats.listAll(game);
    // Outside a transaction, a write may have come between the two reads.
    if ((await this.#statements.byId.execute({ id }))[0]?.version !== row.version) return this.get(id);
    if (!hasAllSeats(game)) throw new Unreadable(id, 'Seats are missing');
    return game;
  }

  /** The id of the channel's open game. */
  async findOpenId(channelId: string): Promise<string | undefined> {
    return (await this.#statements.claimed.execute({ id: channelId }))[0]?.gameId;
  }

  /** The id of the newest game in the channel or, with `finished`, of the newest that has ended. */
  async findLatestId(channelId: string, finished = false): Promise<string | undefined> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const found = db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.channelId, channelId), finished ? isNotNull(games.endedAt) : undefined));
    return (await found.orderBy(desc(games.createdAt), desc(games.id)).limit(1))[0]?.id;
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
      setupHash: await putSetup(this.connection, fields.guildId, setup),
      kind: setup.mode.kind,
      options: JSON.stringify(fields.options),
      canPost: Number(fields.canPost),
      version: 0,
      state: JSON.stringify(createGame(setup).state),
      lastInteraction: fields.id,
    };
    await this.#statements.insert.execute(row);
    await this.claim(fields.channelId, fields.id);
    return fromRow(row, getCachedSetup(row.setupHash) ?? setup) as StoredGame<Kind>;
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
    if (countChangedRows(written) === 0) throw new Conflict(`Game ${id} changed since version ${version}`);
    game.version++;
    this.changed.add(id);
    await this.seats.save(game);
    await this.log.append(game, entries);
    // Loaded now, so that the next roll finds it in the cache.
    if (isSmall(game)) await this.log.listLatest(game);
    cacheGame(game);
  }

  /** Allowed only in a lobby, before any event depends on the old setup. */
  async replaceSetup(game: StoredGame, setup: Setup): Promise<void> {
    const { db, tables } = this.connection;
    const setupHash = await putSetup(this.connection, game.guildId, setup);
    await db.update(tables.games).set({ setupHash }).where(eq(tables.games.id, game.id));
    Object.assign(game, { setup, setupHash });
  }

  /** Updates the fields that change too rarely for `save` to write them. */
  async amend(id: string, { options, ...rest }: { options?: Options; liveMessageId?: string | null }): Promise<void> {
    const { db, tables } = this.connection;
    const { games } = tables;
    await db
      .update(games)
      .set({ ...rest, options: options && JSON.stringify(options) })
      .where(eq(games.id, id));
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

interface CachedGame {
  readonly fingerprint: string;
  readonly seats: GameCache['stored'];
  readonly tail: GameCache['tail'];
}

/**
 * Caches the seats and latest events of games that this process wrote recently, which saves two queries a roll. The
 * game's own row is always read, and an entry is used only if it was made for exactly that row. So neither a rollback
 * nor another process's write can make it wrong.
 */
const cachedGames = new LRUCache<string, CachedGame>({ max: 2000 });

const makeFingerprint = ({ version, lastInteraction, dueAt, secret, state }: StoredGame) =>
  `${version} ${state.events} ${lastInteraction} ${dueAt} ${secret}`;

/** Only open games are cached, because forgetting a member changes a finished game's seats but not its row. */
function cacheGame(game: StoredGame): void {
  const { stored, tail } = game.cache;
  if (game.endedAt === null && isSmall(game))
    cachedGames.set(game.id, { fingerprint: makeFingerprint(game), seats: new Map(stored), tail });
  else cachedGames.delete(game.id);
}

/** Fills in a game's cache if there is a valid entry, and returns whether there was. */
function restoreFromCache(game: StoredGame): boolean {
  const { cache } = game;
  const cached = cachedGames.get(game.id);
  if (game.endedAt !== null || cached?.fingerprint !== makeFingerprint(game)) return false;
  for (const [number, entry] of cached.seats) {
    cache.seats.set(number, entry[0]);
    cache.holders.set(number, entry[1]);
    cache.stored.set(number, entry);
  }
  cache.tail = cached.tail;
  return true;
}
