import { LRUCache } from 'lru-cache';
import type { LoadedGame, LogEntry } from './model.js';

interface Memo {
  readonly mark: string;
  readonly seats: LoadedGame['stored'];
  readonly tail: readonly LogEntry[];
}

/**
 * The seats and the end of the log of games that this process wrote lately, which saves two queries a roll. A game's own
 * row is always read, and a memo counts only if it was made for that very row. So a write that was rolled back, or one
 * by another process, cannot mislead it, and losing it loses nothing.
 */
const memos = new LRUCache<string, Memo>({ max: 2000 });

const markOf = ({ version, lastInteraction, dueAt, secret, state }: LoadedGame) =>
  `${version} ${state.events} ${lastInteraction} ${dueAt} ${secret}`;

/** Only for a game in turns that is still open: forgetting a member changes a finished game's seats and not its row. */
export function remember(game: LoadedGame, tail: readonly LogEntry[]): void {
  if (game.endedAt === null && game.setup.mode.kind === 'turns')
    memos.set(game.id, { mark: markOf(game), seats: new Map(game.stored), tail });
  else memos.delete(game.id);
}

/** Fills in a game's seats and `tail`, and says whether it could. */
export function recall(game: LoadedGame): boolean {
  const memo = memos.get(game.id);
  if (game.endedAt !== null || memo?.mark !== markOf(game)) return false;
  for (const [number, entry] of memo.seats) {
    game.seats.set(number, entry[0]);
    game.holders.set(number, entry[1]);
    game.stored.set(number, entry);
  }
  game.tail = memo.tail;
  return true;
}
