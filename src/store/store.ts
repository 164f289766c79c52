import { isRefusal } from '../engine/refusal.js';
import { Cache, Transaction } from './cache.js';
import type { Connection, Driver, Relay } from './driver.js';
import { Conflict, StorageError } from './errors.js';
import { Announcements, LiveBoards } from './queries/announcements.js';
import { BoardPictures, Boards } from './queries/boards.js';
import { Dailies, DailyAttempts, DailyPosts, DailyStreaks } from './queries/dailies.js';
import { Deadlines } from './queries/deadlines.js';
import { Drafts } from './queries/drafts.js';
import { EditorSessions } from './queries/editor-sessions.js';
import { CommunityEvents, Presses, Races, Reminders } from './queries/events.js';
import { Expiry } from './queries/expiry.js';
import { Games } from './queries/games.js';
import { Erasure, History } from './queries/history.js';
import { Log } from './queries/log.js';
import { Favourites, Members } from './queries/members.js';
import { Pages } from './queries/pages.js';
import { Seats } from './queries/seats.js';
import { Servers } from './queries/servers.js';
import { BestPlays } from './queries/setups.js';
import { Rivals, Tallies } from './queries/statistics.js';
import { Submissions } from './queries/submissions.js';

function createQueries(connection: Connection, cache: Cache, isReader: boolean) {
  const seats = new Seats(connection);
  const log = new Log(connection);
  const transaction = new Transaction();
  return {
    transaction,
    games: new Games(connection, seats, log, cache, transaction, isReader),
    pages: new Pages(connection, transaction.changed),
    seats,
    bestPlays: new BestPlays(connection),
    liveBoards: new LiveBoards(connection),
    communityEvents: new CommunityEvents(connection),
    races: new Races(connection),
    presses: new Presses(connection),
    submissions: new Submissions(connection),
    reminders: new Reminders(connection),
    log,
    announcements: new Announcements(connection),
    deadlines: new Deadlines(connection),
    servers: new Servers(connection, cache, transaction),
    members: new Members(connection),
    boards: new Boards(connection),
    boardPictures: new BoardPictures(connection),
    drafts: new Drafts(connection),
    editorSessions: new EditorSessions(connection),
    expiry: new Expiry(connection),
    tallies: new Tallies(connection),
    rivals: new Rivals(connection),
    favourites: new Favourites(connection),
    dailies: new Dailies(connection),
    dailyAttempts: new DailyAttempts(connection),
    dailyStreaks: new DailyStreaks(connection),
    dailyPosts: new DailyPosts(connection),
    history: new History(connection),
    erasure: new Erasure(connection),
  };
}

export type Queries = ReturnType<typeof createQueries>;

interface Write {
  work(queries: Queries): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** The most writes in one transaction, which bounds how long it delays replies and the event loop. */
const MAX_BATCH = 128;
const MAX_ATTEMPTS = 10;

export class Store {
  readonly #driver: Driver;
  readonly #prepared = new WeakMap<Connection, Queries>();
  readonly #lanes = new Map<string, { writes: Write[]; drained: Promise<void> }>();

  readonly #cache = new Cache();
  readonly #deferred: Write[] = [];
  readonly #subscribers = new Set<(gameId: string) => void>();
  #relay: Relay | undefined;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** For reading outside a transaction. */
  get read(): Queries {
    return this.#getQueries(this.#driver.reader);
  }

  /**
   * Runs `work` atomically, and resolves once it is on disk. Writes with the same `key` run in order, and those that
   * arrive together share one transaction and sync (group commit). `work` may be retried, so it must have no effects
   * besides its queries. If it returns a refusal, its writes are rolled back.
   */
  write<T>(key: string, work: (queries: Queries) => Promise<T>): Promise<T> {
    const name = this.#driver.serial ? '' : key;
    return new Promise((resolve, reject) => {
      const write = { work, resolve, reject };
      const lane = this.#lanes.get(name);
      if (lane) lane.writes.push(write);
      else {
        const writes = [write];
        this.#lanes.set(name, { writes, drained: this.#drain(name, writes) });
      }
    });
  }

  /**
   * Runs `work` with the next write, which saves it a sync of its own. The bot's heartbeat is such a write. It is lost
   * if it fails or the process dies first, so use it only to record work that is safe to do again.
   */
  writeLater(work: (queries: Queries) => Promise<unknown>): void {
    this.#deferred.push({ work, resolve() {}, reject() {} });
  }

  /**
   * Calls `subscriber` with each game that has changed, after the commit. That includes the changes of other processes
   * that have subscribed. One can be missed, as when a connection is lost, so a subscriber must also poll now and then.
   */
  subscribe(subscriber: (gameId: string) => void): void {
    this.#subscribers.add(subscriber);
    this.#relay ??= this.#driver.openRelay?.((gameIds) => this.#deliver(gameIds));
  }

  #deliver(gameIds: readonly string[]): void {
    for (const subscriber of this.#subscribers) for (const id of gameIds) subscriber(id);
  }

  /** Call after writing megabytes. If several such writes piled up, the next commit would stall on their checkpoint. */
  async checkpoint(): Promise<void> {
    this.#driver.checkpoint?.();
  }

  /** Deletes the copies that migrations made before this time. Returns their names. */
  deleteCopiesBefore(time: number): Promise<string[]> {
    return this.#driver.deleteCopiesBefore(time);
  }

  /** Translates an engine's error to the store's own. Any other is returned as it is. */
  explain(error: unknown): unknown {
    return error instanceof StorageError ? error : (this.#driver.explain(error) ?? error);
  }

  async close(): Promise<void> {
    if (this.#deferred.length > 0) await this.write('', async () => {}).catch(() => {});
    await Promise.all([...this.#lanes.values()].map(({ drained }) => drained));
    await this.#relay?.close();
    await this.#driver.close();
  }

  async #drain(name: string, writes: Write[]): Promise<void> {
    do {
      // Waits while writes keep arriving, so that they share one sync.
      for (let gathered = 0; gathered < writes.length && writes.length < MAX_BATCH; await new Promise(setImmediate))
        gathered = writes.length;
      await this.#run([...this.#deferred.splice(0), ...writes.splice(0, MAX_BATCH)], 1);
    } while (writes.length > 0);
    this.#lanes.delete(name);
  }

  async #run(writes: Write[], attempt: number): Promise<void> {
    try {
      const { results, gameIds, afterCommit } = await this.#driver.transaction(async (connection) => {
        const { transaction } = this.#getQueries(connection);
        transaction.reset();
        const results = [];
        for (const write of writes) results.push(await this.#runInSavepoint(write, connection));
        return { results, gameIds: [...transaction.changed], afterCommit: [...transaction.afterCommit] };
      });
      for (const update of afterCommit) update();
      for (const [index, write] of writes.entries()) write.resolve(results[index]);
      this.#deliver(gameIds);
      this.#relay?.send(gameIds);
    } catch (thrown) {
      const error = this.explain(thrown);
      // Everything was rolled back. Running each write alone confines the failure to the one that caused it.
      if (writes.length > 1 && !(error instanceof StorageError))
        for (const write of writes) await this.#run([write], attempt);
      else if (error instanceof Conflict && attempt < MAX_ATTEMPTS) await this.#run(writes, attempt + 1);
      else for (const write of writes) write.reject(error);
    }
  }

  async #runInSavepoint(write: Write, connection: Connection): Promise<unknown> {
    const queries = this.#getQueries(connection);
    const { unconfirmed, afterCommit } = queries.transaction;
    const updatesBefore = afterCommit.length;
    await this.#driver.savepoint(connection, 'SAVEPOINT part');
    let result: unknown;
    try {
      result = await write.work(queries);
      if (unconfirmed.size > 0) await queries.games.confirmCached();
    } catch (error) {
      if (unconfirmed.size === 0 || this.explain(error) instanceof StorageError) throw error;
      // A cached game that is out of date can cause any error, so the write gets another attempt without it.
      for (const { channelId } of unconfirmed) this.#cache.games.delete(channelId);
      throw new Conflict('A cached game may be out of date', { cause: error });
    }
    if (isRefusal(result)) {
      await this.#driver.savepoint(connection, 'ROLLBACK TO part');
      afterCommit.length = updatesBefore;
    }
    await this.#driver.savepoint(connection, 'RELEASE part');
    return result;
  }

  #getQueries(connection: Connection): Queries {
    const queries =
      this.#prepared.get(connection) ?? createQueries(connection, this.#cache, connection === this.#driver.reader);
    this.#prepared.set(connection, queries);
    return queries;
  }
}
