import { and, desc, eq, getTableColumns, gt, isNotNull, isNull, like } from 'drizzle-orm';
import type { ModeKind } from '../engine/game.js';
import { createGame, type Setup } from '../engine/game.js';
import { type Connection, rowsChanged, slot, slots } from './driver.js';
import { Conflict, Unreadable } from './errors.js';
import { readGameJson, readJsonIfSound } from './json.js';
import type { Log } from './log.js';
import { recall, remember } from './memo.js';
import type { LogEntry, Options, StoredGame } from './model/game.js';
import type { Seats } from './seats.js';
import { hasAllSeats, isSmall } from './seats.js';
import { cachedSetup, loadSetup, putSetup } from './setups.js';
import { stateShape } from './shapes/game.js';
import { OPTIONS_SHAPES } from './shapes/rows.js';

type Row = Connection['tables']['games']['$inferSelect'];

export type NewGame<Kind extends ModeKind> = Pick<
  StoredGame<Kind>,
  'id' | 'guildId' | 'channelId' | 'hostId' | 'locale' | 'secret' | 'setup' | 'options' | 'canPost' | 'createdAt'
>;

export interface ThreadGame extends Pick<StoredGame, 'channelId' | 'hostId'> {
  readonly inLobby: boolean;
}

function prepare({ db, tables: { games, channels } }: Connection) {
  const thisGame = eq(games.id, slot('id'));
  return {
    byId: db.select().from(games).where(thisGame).prepare(),
    inChannel: db
      .select(getTableColumns(games))
      .from(channels)
      .innerJoin(games, eq(games.id, channels.gameId))
      .where(eq(channels.id, slot('id')))
      .prepare(),
    claimed: db
      .select()
      .from(channels)
      .where(eq(channels.id, slot('id')))
      .prepare(),
    claim: db.insert(channels).values(slots('id', 'gameId')).prepare(),
    free: db
      .delete(channels)
      .where(eq(channels.gameId, slot('id')))
      .prepare(),
    insert: db
      .insert(games)
      .values(
        slots(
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
      .set(slots('version', 'state', 'hostId', 'canPost', 'lastInteraction', 'dueAt', 'waited'))
      .where(and(thisGame, eq(games.version, slot('read'))))
      .prepare(),
    close: db
      .update(games)
      .set(slots('endedAt', 'playedAt', 'tallyFrom', 'dueAt'))
      .where(thisGame)
      .prepare(),
  };
}

/** Games, and the channels that they hold. */
export class Games {
  readonly #statements: ReturnType<typeof prepare>;

  constructor(
    private readonly connection: Connection,
    private readonly seats: Seats,
    private readonly log: Log,
  ) {
    this.#statements = prepare(connection);
  }

  async byId(id: string): Promise<StoredGame | undefined> {
    const [row] = await this.#statements.byId.execute({ id });
    return row && this.#load(row);
  }

  /** The channel's open game. */
  async inChannel(channelId: string): Promise<StoredGame | undefined> {
    const [row] = await this.#statements.inChannel.execute({ id: channelId });
    return row && this.#load(row);
  }

  async #load(row: Row): Promise<StoredGame | undefined> {
    const { id } = row;
    const game = fromRow(row, cachedSetup(row.setupHash) ?? (await loadSetup(this.connection, id, row.setupHash)));
    if (!isSmall(game) || recall(game)) return game;
    await this.seats.all(game);
    // Outside a transaction, a write may have come between the two reads.
    if ((await this.#statements.byId.execute({ id }))[0]?.version !== row.version) return this.byId(id);
    if (!hasAllSeats(game)) throw new Unreadable(id, 'Seats are missing');
    return game;
  }

  /** The id of the channel's open game. */
  async openIn(channelId: string): Promise<string | undefined> {
    return (await this.#statements.claimed.execute({ id: channelId }))[0]?.gameId;
  }

  /** The id of the newest game that was opened in the channel; with `finished`, the newest that has ended. */
  async latestIn(channelId: string, finished = false): Promise<string | undefined> {
    const { db, tables } = this.connection;
    const { games } = tables;
    const found = db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.channelId, channelId), finished ? isNotNull(games.endedAt) : undefined));
    return (await found.orderBy(desc(games.createdAt), desc(games.id)).limit(1))[0]?.id;
  }

  /** The open games in a channel's threads, the newest first. */
  async inThreadsOf(guildId: string, channelId: string): Promise<ThreadGame[]> {
    const { games } = this.connection.tables;
    const open = and(eq(games.guildId, guildId), isNull(games.playedAt), isNull(games.endedAt));
    const rows = await this.connection.db
      .select({ channelId: games.channelId, hostId: games.hostId, state: games.state })
      .from(games)
      .where(and(open, like(games.options, `%"parentId":"${channelId}"%`)))
      .orderBy(desc(games.createdAt), desc(games.id));
    return rows.map(({ state, ...row }) => ({
      ...row,
      inLobby: readJsonIfSound(stateShape, state)?.phase === 'lobby',
    }));
  }

  /** Every game's id, a page at a time. */
  async *ids(): AsyncGenerator<string> {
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

  /** An empty game that holds its channel. */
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
    return fromRow(row, cachedSetup(row.setupHash) ?? setup) as StoredGame<Kind>;
  }

  async claim(channelId: string, gameId: string): Promise<void> {
    await this.#statements.claim.execute({ id: channelId, gameId });
  }

  async release(channelId: string): Promise<void> {
    const { db, tables } = this.connection;
    const { channels } = tables;
    await db.delete(channels).where(eq(channels.id, channelId));
  }

  /** Writes a game with its new events. Throws `Conflict` if it was written since it was read. */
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
    if (rowsChanged(written) === 0) throw new Conflict(`Game ${id} changed since version ${version}`);
    game.version++;
    await this.seats.save(game);
    await this.log.append(game, entries);
    // Read now, so that the memo has it for the next roll.
    if (isSmall(game)) await this.log.latest(game);
    remember(game);
  }

  /** Only in a lobby, before any event rests on the old one. */
  async replaceSetup(game: StoredGame, setup: Setup): Promise<void> {
    const { db, tables } = this.connection;
    const setupHash = await putSetup(this.connection, game.guildId, setup);
    await db.update(tables.games).set({ setupHash }).where(eq(tables.games.id, game.id));
    Object.assign(game, { setup, setupHash });
  }

  /** What changes too seldom for `save` to write it. */
  async amend(id: string, { options, ...rest }: { options?: Options; liveMessageId?: string | null }): Promise<void> {
    const { db, tables } = this.connection;
    const { games } = tables;
    await db
      .update(games)
      .set({ ...rest, options: options && JSON.stringify(options) })
      .where(eq(games.id, id));
  }

  /** Marks the end and frees the game's channels. It reads nothing, so it works on a damaged game too. */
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

/** Field by field, because spreading a row is several times slower. */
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
