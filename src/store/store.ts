import { Announcements } from './announcements.js';
import { Boards } from './boards.js';
import { Deadlines } from './deadlines.js';
import type { Connection, Driver } from './driver.js';
import { Conflict, StorageError } from './errors.js';
import { Games } from './games.js';
import { History } from './history.js';
import { Log } from './log.js';
import { Members } from './members.js';
import { Races } from './races.js';
import { Reminders } from './reminders.js';
import { Seats } from './seats.js';
import { Servers } from './servers.js';
import { Proofs } from './submissions.js';
import { Tallies } from './tallies.js';

function queriesOn(connection: Connection) {
  const seats = new Seats(connection);
  return {
    games: new Games(connection, seats),
    seats,
    races: new Races(connection),
    proofs: new Proofs(connection),
    reminders: new Reminders(connection),
    log: new Log(connection),
    announcements: new Announcements(connection),
    deadlines: new Deadlines(connection),
    servers: new Servers(connection),
    members: new Members(connection),
    boards: new Boards(connection),
    tallies: new Tallies(connection),
    history: new History(connection),
  };
}

export type Queries = ReturnType<typeof queriesOn>;

interface Job {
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
  readonly #lanes = new Map<string, { jobs: Job[]; drained: Promise<void> }>();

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
   */
  write<T>(key: string, work: (queries: Queries) => Promise<T>): Promise<T> {
    const name = this.#driver.serial ? '' : key;
    return new Promise((resolve, reject) => {
      const job = { work, resolve, reject };
      const lane = this.#lanes.get(name);
      if (lane) lane.jobs.push(job);
      else {
        const jobs = [job];
        this.#lanes.set(name, { jobs, drained: this.#drain(name, jobs) });
      }
    });
  }

  /** The store's own error for one of the engine's. Any other comes back as it is. */
  explain(error: unknown): unknown {
    return error instanceof StorageError ? error : (this.#driver.explain(error) ?? error);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map(({ drained }) => drained));
    await this.#driver.close();
  }

  async #drain(name: string, jobs: Job[]): Promise<void> {
    do {
      // While work keeps arriving, it is cheaper to let it: all that comes shares one sync.
      for (let gathered = 0; gathered < jobs.length && jobs.length < BATCH; await new Promise(setImmediate))
        gathered = jobs.length;
      await this.#run(jobs.splice(0, BATCH), 1);
    } while (jobs.length > 0);
    this.#lanes.delete(name);
  }

  async #run(jobs: Job[], attempt: number): Promise<void> {
    try {
      const results = await this.#driver.transaction(async (connection) => {
        const done = [];
        for (const job of jobs) done.push(await job.work(this.#queries(connection)));
        return done;
      });
      for (const [index, job] of jobs.entries()) job.resolve(results[index]);
    } catch (thrown) {
      const error = this.explain(thrown);
      // Everything was rolled back. Running each alone confines the fault to the one that has it.
      if (jobs.length > 1 && !(error instanceof StorageError)) for (const job of jobs) await this.#run([job], attempt);
      else if (error instanceof Conflict && attempt < ATTEMPTS) await this.#run(jobs, attempt + 1);
      else for (const job of jobs) job.reject(error);
    }
  }

  #queries(connection: Connection): Queries {
    const queries = this.#prepared.get(connection) ?? queriesOn(connection);
    this.#prepared.set(connection, queries);
    return queries;
  }
}
