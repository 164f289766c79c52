import type { Refusal } from './model.js';
import { SECOND } from './time.js';

const WINDOW = 10 * SECOND;

/** Rate-limits the actions of each user or IP address in ten-second windows. It is kept in memory only. */
export class Throttle {
  /** In order of expiry, so that the expired ones are always at the front. */
  readonly #windows = new Map<string, { until: number; actions: number }>();

  /** A `limit` of 0 turns it off. */
  constructor(private readonly limit: number) {}

  refuse(key: string, now: number): Refusal | undefined {
    if (this.limit === 0) return undefined;
    for (const [other, { until }] of this.#windows) {
      // A window that ends too far ahead was opened before the system clock was set back.
      if (until > now && until <= now + WINDOW) break;
      this.#windows.delete(other);
    }
    const window = this.#windows.get(key) ?? { until: now + WINDOW, actions: 0 };
    this.#windows.set(key, window);
    return ++window.actions > this.limit ? { refused: 'slow-down', until: window.until } : undefined;
  }
}
