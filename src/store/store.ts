import { isRefusal } from '../engine/refusal.js';
import { Announcements } from './announcements.js';
import { BestPlays } from './best-plays.js';
import { BoardPictures } from './board-pictures.js';
import { Boards } from './boards.js';
import { CommunityEvents } from './community-events.js';
import { Dailies } from './dailies.js';
import { DailyAttempts } from './daily-attempts.js';
import { DailyPosts } from './daily-posts.js';
import { DailyStreaks } from './daily-streaks.js';
import { Deadlines } from './deadlines.js';
import { Drafts } from './drafts.js';
import type { Connection, Driver } from './driver.js';
import { Erasure } from './erasure.js';
import { Conflict, StorageError } from './errors.js';
import { Expiry } from './expiry.js';
import { Favourites } from './favourites.js';
import { Games } from './games.js';
import { History } from './history.js';
import { LiveBoards } from './live-boards.js';
import { Log } from './log.js';
import { Members } from './members.js';
import { Presses } from './presses.js';
import { Races } from './races.js';
import { Reminders } from './reminders.js';
import { Rivals } from './rivals.js';
import { Seats } from './seats.js';
import { Servers } from './servers.js';
import { Submissions } from './submissions.js';
import { Tallies } from './tallies.js';

function queriesOn(connection: Connection) {
  const seats = new Seats(connection);
  const log = new Log(connection);
  return {
    games: new Games(connection, seats, log),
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
    servers: new Servers(connection),
    members: new Members(connection),
    boards: new Boards(connection),
    boardPictures: new BoardPictures(connection),
    drafts: new Drafts(connection),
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

export type Queries = ReturnType<typeof queriesOn>;

interface Write {
  work(queries: Queries): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Bounds how long one transaction keeps replies, and the event loop, waiting. */
const BATCH = 128;
const ATTEMPTS = 10;

export class Store {
  readonly #driver: Driver;
  readonly #prepared = new WeakMap<Connection, Queries>();
  readonly #lanes = new Map<string, { writes: Write[]; drained: Promise<void> }>();

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** For queries that change nothing. */
  get read(): Queries {
    return this.#queries(this.#driver.reader);
  }

  /**
   * Runs `work` atomically, and resolves once it is on disk. Work with one `key` runs in order, and work that arrives
   * together shares a transaction and so one sync. It may be run again, so it must touch nothing but its queries.
   * If it gives a refusal, all that it wrote is rolled back.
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

  /** For after a write of megabytes. Left to gather, several would stall whichever commit came next. */
  async checkpoint(): Promise<void> {
    this.#driver.checkpoint?.();
  }

  /** The store's own error for one of the engine's. Any other comes back as it is. */
  explain(error: unknown): unknown {
    return error instanceof StorageError ? error : (this.#driver.explain(error) ?? error);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map(({ drained }) => drained));
    await this.#driver.close();
  }

  async #drain(name: string, writes: Write[]): Promise<void> {
    do {
      // While work keeps arriving, it is cheaper to let it: all that comes shares one sync.
      for (let gathered = 0; gathered < writes.length && writes.length < BATCH; await new Promise(setImmediate))
        gathered = writes.length;
      await this.#run(writes.splice(0, BATCH), 1);
    } while (writes.length > 0);
    this.#lanes.delete(name);
  }

  async #run(writes: Write[], attempt: number): Promise<void> {
    try {
      const results = await this.#driver.transaction(async (connection) => {
        const done = [];
        for (const write of writes) done.push(await this.#work(write, connection));
        return done;
      });
      for (const [index, write] of writes.entries()) write.resolve(results[index]);
    } catch (thrown) {
      const error = this.explain(thrown);
      // Everything was rolled back. Running each alone confines the fault to the one that has it.
      if (writes.length > 1 && !(error instanceof StorageError))
        for (const write of writes) await this.#run([write], attempt);
      else if (error instanceof Conflict && attempt < ATTEMPTS) await this.#run(writes, attempt + 1);
      else for (const write of writes) write.reject(error);
    }
  }

  async #work(write: Write, connection: Connection): Promise<unknown> {
    await this.#driver.savepoint(connection, 'SAVEPOINT part');
    const result = await write.work(this.#queries(connection));
    if (isRefusal(result)) await this.#driver.savepoint(connection, 'ROLLBACK TO part');
    await this.#driver.savepoint(connection, 'RELEASE part');
    return result;
  }

  #queries(connection: Connection): Queries {
    const queries = this.#prepared.get(connection) ?? queriesOn(connection);
    this.#prepared.set(connection, queries);
    return queries;
  }
}
