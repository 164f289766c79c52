import type { RecordHead } from '../../records/chunks.js';
import type { RecordVerdict } from '../../records/verify.js';
import type { Holder } from '../../store/model/game.js';
import type { Tally } from '../../store/model/statistics.js';
import type { Rivalry } from '../../store/rivals.js';
import type { Page } from '../paging.js';
import type { GameView } from '../play/model.js';

export type { Leap, Tally } from '../../store/model/statistics.js';
export type { Rivalry };

export interface MemberStats {
  readonly name: string;
  readonly ranked: Tally;
  /** Games that stay off the leaderboard. */
  readonly casual: Tally;
  /** Those whom they played most. */
  readonly rivals: readonly Rivalry[];
  readonly community: Participation;
  /** Days in a row, if they ever played a daily to its end. */
  readonly daily?: { readonly streak: number; readonly best: number };
}

/** A member's part in a server's community events. */
export interface Participation {
  readonly events: number;
  /** Those that stand approved. */
  readonly proofs: number;
}

export interface Leaderboard extends Page<Tally> {
  readonly period: 'month' | 'all';
  /** The place of the page's first item. */
  readonly first: number;
}

export interface PastGame {
  readonly game: GameView;
  readonly winner: Holder | undefined;
}

export interface Verified {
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
