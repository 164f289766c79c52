import { and, desc, eq, gt } from 'drizzle-orm';
import { newGame, type Seat, type Setup, type State } from '../engine/game.js';
import { type Connection, slot, slots } from './driver.js';
import { Conflict, Unreadable } from './errors.js';
import type { Holder, StoredGame } from './model.js';
import { cachedSetup, loadSetup, putSetup } from './setups.js';

type Row<Table extends 'games' | 'seats'> = Connection['tables'][Table]['$inferSelect'];

export type NewGame = Pick<
  StoredGame,
  'id' | 'guildId' | 'channelId' | 'hostId' | 'secret' | 'options' | 'canPost' | 'createdAt'
>;

/** A game as it was read, so that `save` can write only the seats that changed. */
export interface LoadedGame extends StoredGame {
  readonly stored: Map<number, readonly [Seat, Holder]>;
}

function prepare({ db, tables: { games, seats, channels } }: Connection) {
  const thisSeat = and(eq(seats.gameId, slot('gameId')), eq(seats.seat, slot('seat')));
  const holder = slots('kind', 'userId', 'name', 'avatar');
  return {
    byId: db
      .select()
      .from(games)
      .where(eq(games.id, slot('id')))
      .prepare(),
    claim: db
      .select()
      .from(channels)
      .where(eq(channels.id, slot('id')))
      .prepare(),
    seats: db
      .select()
      .from(seats)
      .where(eq(seats.gameId, slot('id')))
      .orderBy(seats.seat)
      .prepare(),
    insert: db
      .insert(games)
      .values({
        ...slots('id', 'guildId', 'channelId', 'hostId', 'setupHash', 'secret', 'options', 'canPost', 'createdAt'),
        ...slots('version', 'state', 'lastInteraction'),
      })
      .prepare(),
    update: db
      .update(games)
      .set(slots('version', 'state', 'hostId', 'lastInteraction', 'dueAt'))
      .where(and(eq(games.id, slot('id')), eq(games.version, slot('read'))))
      .returning({ id: games.id })
      .prepare(),
    moveSeat: db.update(seats).set(slots('state')).where(thisSeat).prepare(),
    putSeat: db
      .insert(seats)
      .values({ ...slots('gameId', 'seat', 'state'), ...holder })
      .onConflictDoUpdate({ target: [seats.gameId, seats.seat], set: { ...slots('state'), ...holder } })
      .prepare(),
    dropSeat: db.delete(seats).where(thisSeat).prepare(),
  };
}

/** Games, their seats, and the channels that they hold. */
export class Games {
  readonly #connection: Connection;
  readonly #statements: ReturnType<typeof prepare>;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#statements = prepare(connection);
  }

  async byId(id: string): Promise<LoadedGame | undefined> {
    const [row] = await this.#statements.byId.execute({ id });
    if (!row) return undefined;
    try {
      const setup = cachedSetup(row.setupHash) ?? (await loadSetup(this.#connection, row.setupHash));
      const game = fromRow(row, setup);
      addSeats(game, await this.#statements.seats.execute({ id }));
      if (game.seats.size !== game.state.seats) throw new SyntaxError('Seats are missing');
      return game;
    } catch (error) {
      throw error instanceof SyntaxError ? new Unreadable(id, error) : error;
    }
  }

  /** The id of the channel's open game. */
  async openIn(channelId: string): Promise<string | undefined> {
    return (await this.#statements.claim.execute({ id: channelId }))[0]?.gameId;
  }

  /** The id of the newest game that was opened in the channel; with `finished`, the newest that has ended. */
  async latestIn(channelId: string, finished = false): Promise<string | undefined> {
    const {
      db,
      tables: { games },
    } = this.#connection;
    const found = db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.channelId, channelId), finished ? gt(games.endedAt, 0) : undefined));
    return (await found.orderBy(desc(games.createdAt), desc(games.id)).limit(1))[0]?.id;
  }

  /** Every game's id, a page at a time. */
  async *ids(): AsyncGenerator<string> {
    const {
      db,
      tables: { games },
    } = this.#connection;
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
  async create(fields: NewGame, setup: Setup): Promise<LoadedGame> {
    const row: Row<'games'> = {
      ...fields,
      setupHash: await putSetup(this.#connection, fields.guildId, setup),
      options: JSON.stringify(fields.options),
      canPost: Number(fields.canPost),
      version: 0,
      state: JSON.stringify(newGame(setup).state),
      lastInteraction: fields.id,
      endedAt: null,
      playedAt: null,
      tallyFrom: null,
      dueAt: null,
    };
    await this.#statements.insert.execute(row);
    await this.claim(fields.channelId, fields.id);
    return fromRow(row, cachedSetup(row.setupHash) ?? setup);
  }

  async claim(channelId: string, gameId: string): Promise<void> {
    await this.#connection.db.insert(this.#connection.tables.channels).values({ id: channelId, gameId });
  }

  /** Throws `Conflict` if the game was written since it was read. */
  async save(game: LoadedGame): Promise<void> {
    const { id, hostId, lastInteraction, dueAt, stored } = game;
    const { update, moveSeat, putSeat, dropSeat } = this.#statements;
    const fields = { id, hostId, lastInteraction, dueAt, state: JSON.stringify(game.state) };
    const written = await update.execute({ ...fields, read: game.version, version: game.version + 1 });
    if (written.length === 0) throw new Conflict(`Game ${id} changed since version ${game.version}`);
    game.version++;
    for (const [seat, now] of game.seats) {
      const [before, heldBy] = stored.get(seat) ?? [];
      const holder = game.holders.get(seat) as Holder;
      if (now === before && holder === heldBy) continue;
      const row = { gameId: id, seat, state: JSON.stringify(now) };
      await (holder === heldBy ? moveSeat.execute(row) : putSeat.execute({ ...row, ...holder }));
      stored.set(seat, [now, holder]);
    }
    for (const seat of stored.keys()) {
      if (!game.seats.has(seat) && stored.delete(seat)) await dropSeat.execute({ gameId: id, seat });
    }
    if (game.endedAt !== null)
      await this.close(
        id,
        game.endedAt,
        game.state.rolls > 0,
        game.state.ending === 'won' && game.setup.mode.kind === 'turns',
      );
  }

  /** Marks the end and frees the game's channels. It reads nothing, so it works on a damaged game too. */
  async close(id: string, endedAt: number, played = false, counts = false): Promise<void> {
    const {
      db,
      tables: { games, channels },
    } = this.#connection;
    await db
      .update(games)
      .set({ endedAt, playedAt: played ? endedAt : null, tallyFrom: counts ? endedAt : null, dueAt: null })
      .where(eq(games.id, id));
    await db.delete(channels).where(eq(channels.gameId, id));
  }
}

function fromRow(row: Row<'games'>, setup: Setup): LoadedGame {
  const state: State | null = JSON.parse(row.state);
  if (typeof state?.events !== 'number' || !Array.isArray(setup?.board?.squares))
    throw new SyntaxError('The state or board is malformed');
  const options = JSON.parse(row.options);
  return {
    ...row,
    setup,
    state,
    options,
    canPost: row.canPost === 1,
    seats: new Map(),
    holders: new Map(),
    stored: new Map(),
  };
}

function addSeats(game: LoadedGame, rows: Row<'seats'>[]): void {
  for (const { seat: number, state, kind, userId, name, avatar } of rows) {
    const seat: Seat | null = JSON.parse(state);
    if (typeof seat?.position !== 'number') throw new SyntaxError(`Seat ${number} is malformed`);
    const holder = { kind, userId, name, avatar };
    game.seats.set(number, seat);
    game.holders.set(number, holder);
    game.stored.set(number, [seat, holder]);
  }
}
