import type { Refusal } from './model.js';
import { SECOND } from './time.js';

const WINDOW = 10 * SECOND;

/** Rate-limits each user's actions in ten-second windows. It is kept in memory only. */
export class Throttle {
  /** In order of expiry, so that the expired ones are always at the front. */
  readonly #windows = new Map<string, { until: number; actions: number }>();

  /** A `limit` of 0 turns it off. */
  constructor(private readonly limit: number) {}

  refuse(userId: string, now: number): Refusal | undefined {
    if (this.limit === 0) return undefined;
    for (const [user, { until }] of this.#windows) {
      // A window that ends too far ahead was opened before the system clock was set back.
      if (until > now && until <= now + WINDOW) break;
      this.#windows.delete(user);
    }
    const window = this.#windows.get(userId) ?? { until: now + WINDOW, actions: 0 };
    this.#windows.set(userId, window);
    return ++window.actions > this.limit ? { refused: 'slow-down', until: window.until } : undefined;
  }
}
