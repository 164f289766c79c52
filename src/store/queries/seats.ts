import { and, count, desc, eq, gt, gte, isNotNull, isNull, like, lt, lte, notInArray, or } from 'drizzle-orm';
import { type Action, act } from '../../engine/decide.js';
import type { GameEvent } from '../../engine/events.js';
import { findPlay } from '../../engine/events.js';
import { getScore, isWonOnPoints, removeSeat, type Seat, sortByStanding } from '../../engine/game.js';
import { isRefusal, type Refusal } from '../../engine/refusal.js';
import { type Connection, makePlaceholder, makePlaceholders } from '../driver.js';
import { Unreadable } from '../errors.js';
import { readGameJson } from '../json.js';
import { type Holder, isCommunityEvent, type Player, type StoredGame } from '../model/game.js';
import { seatShape } from '../shapes/game.js';

type Row = Connection['tables']['seats']['$inferSelect'];

function prepare({ db, tables: { seats } }: Connection) {
  const ofGame = eq(seats.gameId, makePlaceholder('gameId'));
  const thisSeat = and(ofGame, eq(seats.seat, makePlaceholder('seat')));
  const state = makePlaceholders('state', 'score', 'since', 'square');
  const whole = { ...state, ...makePlaceholders('kind', 'userId', 'name', 'avatar', 'token', 'strong') };
  return {
    all: db.select().from(seats).where(ofGame).orderBy(seats.seat).prepare(),
    one: db.select().from(seats).where(thisSeat).prepare(),
    heldBy: db
      .select()
      .from(seats)
      .where(and(eq(seats.userId, makePlaceholder('userId')), ofGame))
      .prepare(),
    move: db.update(seats).set(state).where(thisSeat).prepare(),
    put: db
      .insert(seats)
      .values({ ...makePlaceholders('gameId', 'seat'), ...whole })
      .onConflictDoUpdate({ target: [seats.gameId, seats.seat], set: whole })
      .prepare(),
    drop: db.delete(seats).where(thisSeat).prepare(),
  };
}

/** A game with up to this many seats is always loaded with all of them. A larger one loads seats on demand. */
const MAX_EAGER_SEATS = 12;

export const isSmall = ({ state }: StoredGame): boolean => state.seats <= MAX_EAGER_SEATS;

export const hasAllSeats = ({ cache, state }: StoredGame): boolean => cache.seats.size === state.seats;

/** A game's players. Each method loads what the game's cache lacks, so callers need not know what is loaded. */
export class Seats {
  readonly #statements: ReturnType<typeof prepare>;

  constructor(private readonly connection: Connection) {
    this.#statements = prepare(connection);
  }

  /** In seat order. */
  async listAll(game: StoredGame): Promise<Player[]> {
    if (!hasAllSeats(game)) cacheRows(game, await this.#statements.all.execute({ gameId: game.id }));
    return [...game.cache.seats.keys()].sort((a, b) => a - b).map((seat) => toPlayer(game, seat));
  }

  async get(game: StoredGame, seat: number): Promise<Player> {
    await this.#load(game, seat);
    return toPlayer(game, seat);
  }

  /** The holders of at least these seats, where they exist. */
  async getHolders(game: StoredGame, seats: Iterable<number>): Promise<ReadonlyMap<number, Holder>> {
    if (!hasAllSeats(game)) for (const seat of seats) await this.#load(game, seat);
    return new Map(game.cache.holders);
  }

  async findHeldBy(game: StoredGame, userId: string): Promise<Player | undefined> {
    for (const [seat, holder] of game.cache.holders) if (holder.userId === userId) return toPlayer(game, seat);
    if (hasAllSeats(game)) return undefined;
    return cacheRows(game, await this.#statements.heldBy.execute({ gameId: game.id, userId }))[0];
  }

  /** A page of the standings, in the engine's order. */
  async listRanked(game: StoredGame, offset: number, limit: number): Promise<Player[]> {
    if (hasAllSeats(game)) return sortByStanding(game.setup, await this.listAll(game)).slice(offset, offset + limit);
    const { seats } = this.connection.tables;
    const ranked = this.connection.db.select().from(seats).where(this.#whereRanked(game));
    return cacheRows(game, await ranked.orderBy(desc(seats.score), seats.since).limit(limit).offset(offset));
  }

  /** Whether any seat of an event has neither finished nor left. */
  async isAnyPlaying(game: StoredGame): Promise<boolean> {
    const cached = game.cache.seats;
    for (const { status } of cached.values()) if (status === 'playing') return true;
    if (hasAllSeats(game)) return false;
    const { db, tables } = this.connection;
    const { seats } = tables;
    const others = and(
      this.#whereRanked(game),
      lte(seats.square, game.setup.board.size),
      notInArray(seats.seat, [...cached.keys()]),
    );
    return (await db.select({ seat: seats.seat }).from(seats).where(others).limit(1)).length > 0;
  }

  /** Loads the seats that an action needs, and runs it in the engine. `save` writes what changed. */
  async act(game: StoredGame, action: Action): Promise<GameEvent[] | Refusal> {
    const { setup, state, cache } = game;
    if (!hasAllSeats(game)) {
      if ('seat' in action && action.seat !== undefined) await this.#load(game, action.seat);
      const play = findPlay(action);
      if (play) for (const seat of [play.seat, play.target]) await this.#load(game, seat);
      // On points, any action that ends the race needs its leader, who may be the one behind the seat that acts.
      const mayEndOnPoints = isWonOnPoints(setup) && ['approved', 'waived', 'correct'].includes(action.type);
      if (action.type === 'end' || mayEndOnPoints) await this.listRanked(game, 0, 2);
      // A correction can change the places of the other finishers.
      if (action.type === 'correct') for (const seat of state.finishers) await this.#load(game, seat);
    }
    const events = act({ setup, state, seats: cache.seats }, action);
    if (!isRefusal(events))
      for (const event of events) if (event.type === 'withdrew') removeSeat(cache.holders, event.seat);
    return events;
  }

  setHolder({ cache }: StoredGame, seat: number, holder: Holder): void {
    cache.holders.set(seat, holder);
  }

  /** A seat's rank in an event, from 1. */
  async getRank(game: StoredGame, seat: Seat): Promise<number> {
    const { db, tables } = this.connection;
    const { seats } = tables;
    const score = getScore(game.setup.board, seat);
    const ahead = or(gt(seats.score, score), and(eq(seats.score, score), lt(seats.since, seat.since)));
    return (
      ((
        await db
          .select({ rows: count() })
          .from(seats)
          .where(and(this.#whereRanked(game), ahead))
      )[0]?.rows ?? 0) + 1
    );
  }

  /** How many of an event's playing seats are on each square. */
  async countBySquare(game: StoredGame): Promise<[square: number, players: number][]> {
    const { db, tables } = this.connection;
    const { seats } = tables;
    const rows = await db
      .select({ square: seats.square, players: count() })
      .from(seats)
      .where(and(this.#whereRanked(game), lte(seats.square, game.setup.board.size)))
      .groupBy(seats.square)
      .orderBy(seats.square);
    return rows.map(({ square, players }) => [square as number, players]);
  }

  /** How many seats no member holds. Forgetting a member adds one. */
  async countAnonymous({ id }: StoredGame): Promise<number> {
    const { db, tables } = this.connection;
    const { seats } = tables;
    const [row] = await db
      .select({ rows: count() })
      .from(seats)
      .where(and(eq(seats.gameId, id), isNull(seats.userId)));
    return row?.rows ?? 0;
  }

  /** Every seat's name, in seat order. It reads no state, and so is quick for thousands. */
  async listNames({ id }: StoredGame): Promise<string[]> {
    const { db, tables } = this.connection;
    const { seats } = tables;
    return (await db.select({ name: seats.name }).from(seats).where(eq(seats.gameId, id)).orderBy(seats.seat)).map(
      ({ name }) => name,
    );
  }

  /** Those who stand on a square or have finished there, the earliest first. */
  async listOnSquare(game: StoredGame, square: number, limit: number): Promise<Player[]> {
    if (hasAllSeats(game))
      return (await this.listAll(game)).filter(({ position, status }) => position === square && status !== 'left');
    const { db, tables } = this.connection;
    const { seats } = tables;
    const here = and(this.#whereRanked(game), (square === game.setup.board.size ? gte : eq)(seats.square, square));
    return cacheRows(game, await db.select().from(seats).where(here).orderBy(seats.since).limit(limit));
  }

  /** The seats of an event that have thrown, and have yet to pick their way. */
  async listChoosing(game: StoredGame): Promise<Player[]> {
    const { db, tables } = this.connection;
    const { seats } = tables;
    // The text also matches a throw that is only kept for undo.
    const mentionsThrow = and(eq(seats.gameId, game.id), like(seats.state, '%"thrown":%'));
    const players = cacheRows(game, await db.select().from(seats).where(mentionsThrow).orderBy(seats.seat));
    return players.filter(({ thrown, status }) => thrown && status === 'playing');
  }

  /** The players that changed since they were read, each as it was then. A new one has no `before`. */
  listChanged(game: StoredGame): { before: Player | undefined; after: Player }[] {
    const { seats, holders, stored } = game.cache;
    return [...seats].flatMap(([seat, state]) => {
      const [was, holder] = stored.get(seat) ?? [];
      if (state === was && holders.get(seat) === holder) return [];
      return { before: was && holder && { seat, holder, ...was }, after: toPlayer(game, seat) };
    });
  }

  /** Writes the seats that changed since they were read. */
  async save(game: StoredGame): Promise<void> {
    const { id: gameId } = game;
    const { seats, holders, stored } = game.cache;
    const { move, put, drop } = this.#statements;
    const isRanked = isCommunityEvent(game);
    for (const [seat, now] of seats) {
      const [before, heldBy] = stored.get(seat) ?? [];
      const holder = holders.get(seat) as Holder;
      if (now === before && holder === heldBy) continue;
      const row = {
        gameId,
        seat,
        state: JSON.stringify(now),
        score: isRanked ? getScore(game.setup.board, now) : null,
        square: isRanked && now.status !== 'left' ? now.position + Number(now.status === 'finished') : null,
        since: now.since,
      };
      if (holder === heldBy) await move.execute(row);
      else await put.execute({ ...row, ...holder, token: holder.token ?? null, strong: holder.strong ? 1 : null });
      stored.set(seat, [now, holder]);
    }
    for (const seat of stored.keys()) if (!seats.has(seat) && stored.delete(seat)) await drop.execute({ gameId, seat });
  }

  async #load(game: StoredGame, seat: number): Promise<void> {
    if (!game.cache.seats.has(seat)) cacheRows(game, await this.#statements.one.execute({ gameId: game.id, seat }));
  }

  #whereRanked({ id }: StoredGame) {
    const { seats } = this.connection.tables;
    return and(eq(seats.gameId, id), isNotNull(seats.score));
  }
}

function toPlayer({ id, cache }: StoredGame, seat: number): Player {
  const [state, holder] = [cache.seats.get(seat), cache.holders.get(seat)];
  if (!state || !holder) throw new Unreadable(id, `Seat ${seat} is missing`);
  return { seat, holder, ...state };
}

/** Adds rows to the cache. A seat that is cached already is kept, since it may have unsaved changes. */
function cacheRows(game: StoredGame, rows: Row[]): Player[] {
  const { cache } = game;
  for (const { seat: number, state, kind, userId, name, avatar, token, strong } of rows) {
    if (cache.seats.has(number)) continue;
    const seat = readGameJson(game.id, seatShape, state);
    const holder: Holder = {
      kind,
      userId,
      name,
      avatar,
      ...(token !== null && { token }),
      ...(strong === 1 && { strong: true }),
    };
    cache.seats.set(number, seat);
    cache.holders.set(number, holder);
    cache.stored.set(number, [seat, holder]);
  }
  return rows.map(({ seat }) => toPlayer(game, seat));
}
