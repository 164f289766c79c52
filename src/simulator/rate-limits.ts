import type { Call, Fault } from './http.js';
import { getCreationTime } from './world.js';

const CHANNEL = { limit: 5, window: 5000 };
/** For edits of messages over an hour old. Discord does not publish the figures, and no header announces this limit. */
const OLD_EDITS = { limit: 3, window: 20_000 };
const GLOBAL = { limit: 50, window: 1000 };

export interface RateLimitResult {
  readonly headers: Record<string, string>;
  /** Set if the request is over a limit. */
  readonly refusal?: Fault;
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
      return {
        headers: { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' },
        refusal: { status: 429, retryAfter: global.wait },
      };
    const [channel] = path.match(/^\/channels\/\d+/) ?? [];
    if (!channel) return { headers: {} };
    const { left, wait } = this.#count(method + channel, CHANNEL);
    const headers = {
      'x-ratelimit-bucket': `${method}-message`,
      'x-ratelimit-limit': String(CHANNEL.limit),
      'x-ratelimit-remaining': String(Math.max(0, left)),
      'x-ratelimit-reset-after': String(wait),
    };
    if (left < 0)
      return { headers: { ...headers, 'x-ratelimit-scope': 'user' }, refusal: { status: 429, retryAfter: wait } };
    const [, edited] = (method === 'PATCH' && path.match(/\/messages\/(\d+)$/)) || [];
    if (!edited || this.now() - getCreationTime(edited) < 3_600_000) return { headers };
    const old = this.#count(`old${channel}`, OLD_EDITS);
    return old.left < 0 ? { headers, refusal: { status: 429, code: 30046, retryAfter: old.wait } } : { headers };
  }

  #count(key: string, { limit, window }: typeof GLOBAL): { left: number; wait: number } {
    const now = this.now();
    const known = this.#windows.get(key);
    const current = known && known.until > now ? known : { until: now + window, used: 0 };
    this.#windows.set(key, current);
    return { left: limit - ++current.used, wait: (current.until - now) / 1000 };
  }
}
