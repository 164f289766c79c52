/** How many jobs may be queued for each owner, and in all. The limits on light jobs are far above what play needs. */
export const LIMITS = {
  light: { each: 500, all: 5000 },
  heavy: { each: 8, all: 32 },
} as const;

export type Weight = keyof typeof LIMITS;

/** The queue is full. */
export class Busy extends Error {}

export interface Job<Result> {
  /** The server or DM that it counts against. */
  readonly owner: string;
  /** An owner's jobs with the same key run once, and share the result. */
  readonly key: string;
  readonly weight: Weight;
  run(): Promise<Result>;
}

interface QueuedJob {
  readonly weight: Weight;
  readonly result: Promise<unknown>;
  start(): void;
}

/**
 * Shares threads fairly among owners. Owners take turns with one job at a time, light ones first, and heavy jobs never
 * get the last thread. So neither one owner nor all heavy jobs together can starve the rest.
 */
export class FairQueue {
  /** Waiting and running jobs, by owner and key. The owners are in turn order. */
  readonly #queued = new Map<string, Map<string, QueuedJob>>();
  readonly #counts = { light: 0, heavy: 0 };
  /** By owner. */
  readonly #running = new Map<string, Weight>();

  constructor(private readonly threads: number) {}

  /** Rejects with `Busy` at once if the queue is full. */
  add<Result>({ owner, key, weight, run }: Job<Result>): Promise<Result> {
    const own = this.#queued.get(owner) ?? new Map<string, QueuedJob>();
    const same = own.get(key);
    if (same) return same.result as Promise<Result>;
    const alike = [...own.values()].filter((job) => job.weight === weight).length;
    if (alike >= LIMITS[weight].each || this.#counts[weight] >= LIMITS[weight].all) return Promise.reject(new Busy());

    let start = () => {};
    const turn = new Promise<void>((resolve) => {
      start = resolve;
    });
    const result = turn.then(run).finally(() => {
      own.delete(key);
      this.#counts[weight]--;
      this.#running.delete(owner);
      this.#queued.delete(owner);
      if (own.size > 0) this.#queued.set(owner, own);
      this.#startNext();
    });
    this.#queued.set(owner, own.set(key, { weight, result, start }));
    this.#counts[weight]++;
    this.#startNext();
    return result;
  }

  #startNext(): void {
    for (const [owner, own] of this.#queued) {
      if (this.#running.size >= this.threads) return;
      if (this.#running.has(owner)) continue;
      const jobs = [...own.values()];
      const heavy = [...this.#running.values()].filter((weight) => weight === 'heavy').length;
      const next = jobs.find(({ weight }) => weight === 'light') ?? (heavy < this.threads - 1 ? jobs[0] : undefined);
      if (!next) continue;
      this.#running.set(owner, next.weight);
      next.start();
    }
  }
}
