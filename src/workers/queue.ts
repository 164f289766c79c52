/**
 * How many jobs may be queued for each owner, and in all. A `light` job is one that a game waits for. A `medium` one is
 * as short, but comes in bursts. The limits on both are far above what play needs.
 */
export const LIMITS = {
  light: { each: 500, all: 5000 },
  medium: { each: 500, all: 5000 },
  heavy: { each: 16, all: 64 },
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
  readonly result: Promise<unknown>;
  start(): void;
}

/**
 * Shares threads fairly among owners. Lighter jobs go first, and within a weight the owners take turns with one job at a
 * time. Heavy jobs never get the last thread. So neither one owner nor all heavy jobs together can starve the rest, and
 * an owner's own heavy job does not hold up its play.
 */
export class FairQueue {
  /** Waiting and running jobs, by weight, owner and key. The owners are in turn order. */
  readonly #queued: Record<Weight, Map<string, Map<string, QueuedJob>>> = {
    light: new Map(),
    medium: new Map(),
    heavy: new Map(),
  };
  readonly #counts = { light: 0, medium: 0, heavy: 0 };
  /** The owners whose jobs are running. */
  readonly #running = { light: new Set<string>(), medium: new Set<string>(), heavy: new Set<string>() };
  #freeThreads: number;

  constructor(private readonly threads: number) {
    this.#freeThreads = threads;
  }

  /** Rejects with `Busy` at once if the queue is full. */
  add<Result>({ owner, key, weight, run }: Job<Result>): Promise<Result> {
    const queued = this.#queued[weight];
    const own = queued.get(owner) ?? new Map<string, QueuedJob>();
    const same = own.get(key);
    if (same) return same.result as Promise<Result>;
    if (own.size >= LIMITS[weight].each || this.#counts[weight] >= LIMITS[weight].all)
      return Promise.reject(new Busy());
    let start = () => {};
    const turn = new Promise<void>((resolve) => {
      start = resolve;
    });
    const result = turn.then(run).finally(() => {
      own.delete(key);
      this.#counts[weight]--;
      this.#running[weight].delete(owner);
      this.#freeThreads++;
      queued.delete(owner);
      if (own.size > 0) queued.set(owner, own);
      this.#startNext();
    });
    queued.set(owner, own.set(key, { result, start }));
    this.#counts[weight]++;
    this.#startNext();
    return result;
  }

  #startNext(): void {
    for (const weight of ['light', 'medium', 'heavy'] as const) {
      const running = this.#running[weight];
      for (const [owner, own] of this.#queued[weight]) {
        if (this.#freeThreads === 0 || (weight === 'heavy' && running.size >= this.threads - 1)) return;
        if (running.has(owner)) continue;
        running.add(owner);
        this.#freeThreads--;
        own.values().next().value?.start();
      }
    }
  }
}
