import type { Setup } from '../../engine/game.js';
import type { dailyStreaks } from '../sqlite/schema.js';

export interface DailyKey {
  /** A server's id, or a DM's channel id. */
  readonly place: string;
  /** Days since 1970, in UTC. */
  readonly day: number;
}

/** Stored in full, so that a change to the generator or the solver cannot alter a past day. */
export interface DailyPuzzle {
  readonly setup: Setup;
  /** The expected turns from each square under best play. */
  readonly turnsLeft: readonly number[];
  /** The codes of the moves that best play picks with the day's dice. Their number is par. */
  readonly bestPicks: readonly number[];
}

export interface Daily extends DailyKey {
  readonly guildId: string | null;
  readonly secret: string;
  /** Null until someone plays. */
  readonly puzzle: DailyPuzzle | null;
}

export interface DailyAttempt extends DailyKey {
  readonly guildId: string | null;
  readonly userId: string;
  /** Null for a member who asked to be forgotten. */
  readonly name: string | null;
  /** The code of the move made in each throw so far, whether or not there was a choice. */
  readonly picks: readonly number[];
  /** Null until it has ended. Lower is better. */
  readonly score: number | null;
  readonly endedAt: number | null;
  readonly shared: boolean;
}

export type DailyStreak = Readonly<typeof dailyStreaks.$inferSelect>;
