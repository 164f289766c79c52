import { and, count, desc, eq, gt, isNotNull, lt, or } from 'drizzle-orm';
import { type Seat, scoreOf } from '../engine/game.js';
import { type Connection, slot, slots } from './driver.js';
import { Unreadable } from './errors.js';
import type { Holder, LoadedGame } from './model.js';

type Row = Connection['tables']['seats']['$inferSelect'];

function prepare({ db, tables: { seats } }: Connection) {
  const ofGame = eq(seats.gameId, slot('gameId'));
  const thisSeat = and(ofGame, eq(seats.seat, slot('seat')));
  const state = slots('state', 'score', 'since');
  const whole = { ...state, ...slots('kind', 'userId', 'name', 'avatar') };
  return {
    all: db.select().from(seats).where(ofGame).orderBy(seats.seat).prepare(),
    one: db.select().from(seats).where(thisSeat).prepare(),
    heldBy: db
      .select()
      .from(seats)
      .where(and(eq(seats.userId, slot('userId')), ofGame))
      .prepare(),
    move: db.update(seats).set(state).where(thisSeat).prepare(),
    put: db
      .insert(seats)
      .values({ ...slots('gameId', 'seat'), ...whole })
      .onConflictDoUpdate({ target: [seats.gameId, seats.seat], set: whole })
      .prepare(),
    drop: db.delete(seats).where(thisSeat).prepare(),
  };
}

/** A game comes with all its seats, except a marathon: that takes in only those that an action touches. */
export class Seats {
  readonly #statements: ReturnType<typeof prepare>;

  constructor(private readonly connection: Connection) {
    this.#statements = prepare(connection);
  }

  async loadAll(game: LoadedGame): Promise<void> {
    take(game, await this.#statements.all.execute({ gameId: game.id }));
  }

  async load(game: LoadedGame, numbers: Iterable<number>): Promise<void> {
    for (const seat of numbers)
      if (!game.seats.has(seat)) take(game, await this.#statements.one.execute({ gameId: game.id, seat }));
  }

  async loadHeldBy(game: LoadedGame, userId: string): Promise<number | undefined> {
    return take(game, await this.#statements.heldBy.execute({ gameId: game.id, userId }))[0];
  }

  /** Part of a community event's standings, in the engine's order. */
  async loadRanked(game: LoadedGame, offset: number, limit: number): Promise<number[]> {
    const {
      db,
      tables: { seats },
    } = this.connection;
    return take(
      game,
      await db
        .select()
        .from(seats)
        .where(this.#ranked(game))
        .orderBy(desc(seats.score), seats.since)
        .limit(limit)
        .offset(offset),
    );
  }

  /** A seat's place in those standings, from 1. */
  async placeOf(game: LoadedGame, seat: Seat): Promise<number> {
    const {
      db,
      tables: { seats },
    } = this.connection;
    const ahead = or(gt(seats.score, scoreOf(seat)), and(eq(seats.score, scoreOf(seat)), lt(seats.since, seat.since)));
    return (
      ((
        await db
          .select({ rows: count() })
          .from(seats)
          .where(and(this.#ranked(game), ahead))
      )[0]?.rows ?? 0) + 1
    );
  }

  /** How many of a community event's seats are on each square and still playing. */
  async crowds(game: LoadedGame): Promise<[square: number, players: number][]> {
    const {
      db,
      tables: { seats },
    } = this.connection;
    const rows = await db
      .select({ score: seats.score, players: count() })
      .from(seats)
      .where(this.#ranked(game))
      .groupBy(seats.score);
    return rows.flatMap(({ score, players }) =>
      score !== null && score >= 0 && score <= game.setup.board.size ? [[score, players]] : [],
    );
  }

  /** Writes the seats that changed since they were read. */
  async save({ id: gameId, setup, seats, holders, stored }: LoadedGame): Promise<void> {
    const { move, put, drop } = this.#statements;
    for (const [seat, now] of seats) {
      const [before, heldBy] = stored.get(seat) ?? [];
      const holder = holders.get(seat) as Holder;
      if (now === before && holder === heldBy) continue;
      const row = {
        gameId,
        seat,
        state: JSON.stringify(now),
        score: setup.mode.kind === 'turns' ? null : scoreOf(now),
        since: now.since,
      };
      await (holder === heldBy ? move.execute(row) : put.execute({ ...row, ...holder }));
      stored.set(seat, [now, holder]);
    }
    for (const seat of stored.keys()) if (!seats.has(seat) && stored.delete(seat)) await drop.execute({ gameId, seat });
  }

  #ranked({ id }: LoadedGame) {
    const { seats } = this.connection.tables;
    return and(eq(seats.gameId, id), isNotNull(seats.score));
  }
}

/** A seat that the game already holds is kept, since it may have changes. */
function take(game: LoadedGame, rows: Row[]): number[] {
  for (const { seat: number, state, kind, userId, name, avatar } of rows) {
    if (game.seats.has(number)) continue;
    const seat = Unreadable.parse<Seat>(game.id, state, ({ position }) => typeof position === 'number');
    const holder = { kind, userId, name, avatar };
    game.seats.set(number, seat);
    game.holders.set(number, holder);
    game.stored.set(number, [seat, holder]);
  }
  return rows.map(({ seat }) => seat);
}
