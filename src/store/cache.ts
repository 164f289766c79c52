import { LRUCache } from 'lru-cache';
import type { StoredGame } from './model/game.js';

// What a store keeps in memory between transactions, so that a roll need not read it again.

/** An entry is dropped this long after it was stored, which bounds how late another process's write is noticed. */
const LIMITS = { max: 2000, ttl: 60_000 };

export class Cache {
  /** Open games as this process last committed them, by their own channel. Hand out only copies. */
  readonly games = new LRUCache<string, StoredGame>(LIMITS);
  /** The language that each server has chosen, if any. */
  readonly languages = new LRUCache<string, Promise<string | undefined>>(LIMITS);
}

/** What the queries of one transaction note for the store to act on. */
export class Transaction {
  /** The games that it has changed, which the store publishes after the commit. */
  readonly changed = new Set<string>();
  /** Cached games that the current write has used, and whose versions the database has not yet confirmed. */
  readonly unconfirmed = new Set<StoredGame>();
  /** Updates of the cache. Those of a write that is rolled back are dropped. */
  readonly afterCommit: (() => void)[] = [];

  reset(): void {
    this.changed.clear();
    this.unconfirmed.clear();
    this.afterCommit.length = 0;
  }
}

/** Seats, holders and log entries are never changed in place, so they are shared. */
export const copyGame = (game: StoredGame): StoredGame => ({
  ...game,
  state: { ...game.state },
  cache: {
    seats: new Map(game.cache.seats),
    holders: new Map(game.cache.holders),
    stored: new Map(game.cache.stored),
    tail: game.cache.tail,
  },
});
