import type { RecordHead } from '../../records/chunks.js';
import type { RecordVerdict } from '../../records/verify.js';
import type { Holder } from '../../store/model/game.js';
import type { Tally } from '../../store/model/statistics.js';
import type { Rivalry } from '../../store/queries/statistics.js';
import type { Page } from '../paging.js';
import type { GameView } from '../play/model.js';

export type { Jump as Leap, Tally } from '../../store/model/statistics.js';
export type { Rivalry };

export interface MemberStats {
  readonly name: string;
  readonly ranked: Tally;
  /** Games that do not count for the leaderboard. */
  readonly casual: Tally;
  /** Their most frequent opponents. */
  readonly rivals: readonly Rivalry[];
  readonly community: Participation;
  /** Their streak, if they ever completed a daily. */
  readonly daily?: { readonly streak: number; readonly best: number };
}

/** A member's part in a server's marathons and races. */
export interface Participation {
  readonly events: number;
  /** Approved, and not undone. */
  readonly proofs: number;
}

export interface Leaderboard extends Page<Tally & { readonly place: number }> {
  readonly period: 'month' | 'all';
}

export interface PastGame {
  readonly game: GameView;
  readonly winner: Holder | undefined;
}

export interface Verified {
  readonly game: GameView;
  /** The member named no game, and the one that is running in their channel cannot be checked yet. */
  readonly isAnotherOpen: boolean;
  readonly record: RecordHead;
  /** The whole record, as JSON. */
  readonly file: Uint8Array;
  /** The file is compressed with gzip. */
  readonly packed: boolean;
  readonly verdict: RecordVerdict;
}

export interface HistoryRefusal {
  readonly refused: 'no-finished-game' | 'dice-sealed' | 'server-only' | 'not-over';
}
