import { LRUCache } from 'lru-cache';
import type { GameCache, StoredGame } from './model/game.js';
import { isSmall } from './seats.js';

interface Memo {
  readonly mark: string;
  readonly seats: GameCache['stored'];
  readonly tail: GameCache['tail'];
}

/**
 * The seats and the end of the log of games that this process wrote lately, which saves two queries a roll. A game's own
 * row is always read, and a memo counts only if it was made for that very row. So a write that was rolled back, or one
 * by another process, cannot mislead it, and losing it loses nothing.
 */
const memos = new LRUCache<string, Memo>({ max: 2000 });

const markOf = ({ version, lastInteraction, dueAt, secret, state }: StoredGame) =>
  `${version} ${state.events} ${lastInteraction} ${dueAt} ${secret}`;

/** Only for a game that is still open: forgetting a member changes a finished game's seats and not its row. */
export function remember(game: StoredGame): void {
  const { stored, tail } = game.cache;
  if (game.endedAt === null && isSmall(game)) memos.set(game.id, { mark: markOf(game), seats: new Map(stored), tail });
  else memos.delete(game.id);
}

/** Fills in a game's cache, and says whether it could. */
export function recall(game: StoredGame): boolean {
  const { cache } = game;
  const memo = memos.get(game.id);
  if (game.endedAt !== null || memo?.mark !== markOf(game)) return false;
  for (const [number, entry] of memo.seats) {
    cache.seats.set(number, entry[0]);
    cache.holders.set(number, entry[1]);
    cache.stored.set(number, entry);
  }
  cache.tail = memo.tail;
  return true;
}
