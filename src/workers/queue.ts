/** How many jobs may wait or run. The bounds on light ones are far above what play needs. */
export const LIMITS = {
  light: { each: 500, all: 5000 },
  heavy: { each: 8, all: 32 },
} as const;

export type Weight = keyof typeof LIMITS;

/** A job was not taken. */
export class Busy extends Error {}

export interface Job<Result> {
  /** Whose share it comes out of. */
  readonly owner: string;
  /** An owner's jobs with one key have one result. */
  readonly key: string;
  readonly weight: Weight;
  run(): Promise<Result>;
}

interface Taken {
  readonly weight: Weight;
  readonly result: Promise<unknown>;
  start(): void;
}

/**
 * Shares threads among owners. They take turns with one job at a time, their light ones first, and heavy jobs never have
 * the last thread. So neither one owner nor all heavy jobs together can shut the rest out.
 */
export class FairQueue {
  /** Jobs that wait or run, by owner and key. The owners are in the order of their turns. */
  readonly #taken = new Map<string, Map<string, Taken>>();
  readonly #counts = { light: 0, heavy: 0 };
  /** By owner. */
  readonly #running = new Map<string, Weight>();

  constructor(private readonly threads: number) {}

  /** Fails with `Busy` at once if there is no room. */
  add<Result>({ owner, key, weight, run }: Job<Result>): Promise<Result> {
    const own = this.#taken.get(owner) ?? new Map<string, Taken>();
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
      this.#taken.delete(owner);
      if (own.size > 0) this.#taken.set(owner, own);
      this.#startNext();
    });
    this.#taken.set(owner, own.set(key, { weight, result, start }));
    this.#counts[weight]++;
    this.#startNext();
    return result;
  }

  #startNext(): void {
    for (const [owner, own] of this.#taken) {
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
