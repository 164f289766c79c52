import type { Call } from './http.js';

const CHANNEL = { limit: 5, window: 5000 };
const GLOBAL = { limit: 50, window: 1000 };

export interface RateLimitResult {
  readonly headers: Record<string, string>;
  /** In seconds. Set if the request is over a limit. */
  readonly retryAfter?: number;
}

/** Discord's rate limits: a global one on the bot's token, and one for each method on each channel. */
export class RateLimits {
  readonly #windows = new Map<string, { until: number; used: number }>();

  constructor(private readonly now: () => number) {}

  /** Counts a request. Answers to interactions carry no token, and are exempt. */
  take({ method, path, authorization }: Call): RateLimitResult {
    if (!authorization) return { headers: {} };
    const global = this.#count('global', GLOBAL);
    if (global.left < 0)
      return { headers: { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' }, retryAfter: global.wait };
    const [channel] = path.match(/^\/channels\/\d+/) ?? [];
    if (!channel) return { headers: {} };
    const { left, wait } = this.#count(method + channel, CHANNEL);
    const headers = {
      'x-ratelimit-bucket': `${method}-message`,
      'x-ratelimit-limit': String(CHANNEL.limit),
      'x-ratelimit-remaining': String(Math.max(0, left)),
      'x-ratelimit-reset-after': String(wait),
    };
    return left < 0 ? { headers: { ...headers, 'x-ratelimit-scope': 'user' }, retryAfter: wait } : { headers };
  }

  #count(key: string, { limit, window }: typeof GLOBAL): { left: number; wait: number } {
    const now = this.now();
    const known = this.#windows.get(key);
    const current = known && known.until > now ? known : { until: now + window, used: 0 };
    this.#windows.set(key, current);
    return { left: limit - ++current.used, wait: (current.until - now) / 1000 };
  }
}
