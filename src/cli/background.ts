import type { Logger } from '../app/app.js';

/** Runs background work. Failures are logged, and stopping waits for work that has started. */
export class BackgroundTasks {
  readonly #running = new Set<Promise<unknown>>();
  readonly #timers: NodeJS.Timeout[] = [];

  constructor(private readonly log: Logger) {}

  readonly track = (work: Promise<unknown>): Promise<unknown> => {
    const done: Promise<unknown> = work
      .catch((error) => this.log.error({ err: error }, 'Background work failed'))
      .finally(() => this.#running.delete(done));
    this.#running.add(done);
    return done;
  };

  /** Runs `work` at an interval, but never twice at once. Returns a function that runs it now. */
  every(milliseconds: number, work: () => Promise<unknown>): () => void {
    let busy = false;
    const tick = async () => {
      if (busy) return;
      busy = true;
      await this.track(work());
      busy = false;
    };
    this.#timers.push(setInterval(tick, milliseconds));
    return tick;
  }

  async settled(): Promise<void> {
    await Promise.all(this.#running);
  }

  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await this.settled();
  }
}
