import type { Logger } from '../app/app.js';

/** Work in the background: a failure is logged, and stopping waits for what has begun. */
export class Chores {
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

  /** A run that is still going is not overtaken. Returns a way to run it at once. */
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
