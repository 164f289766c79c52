import type { Refusal } from './model.js';
import { SECOND } from './time.js';

const WINDOW = 10 * SECOND;

/** Counts each user's actions in ten-second windows. It lives in memory, since forgetting it loses nothing. */
export class Throttle {
  /** In order of expiry, so that the expired ones are always at the front. */
  readonly #windows = new Map<string, { until: number; actions: number }>();

  /** A `limit` of 0 is none. */
  constructor(private readonly limit: number) {}

  refuse(userId: string, now: number): Refusal | undefined {
    if (this.limit === 0) return undefined;
    for (const [user, { until }] of this.#windows) {
      // One that ends further off was opened by a clock that has since been set back.
      if (until > now && until <= now + WINDOW) break;
      this.#windows.delete(user);
    }
    const window = this.#windows.get(userId) ?? { until: now + WINDOW, actions: 0 };
    this.#windows.set(userId, window);
    return ++window.actions > this.limit ? { refused: 'slow-down', until: window.until } : undefined;
  }
}
