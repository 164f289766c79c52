import type { TwoDice } from '../engine/events.js';
import type { BoardFault } from '../engine/faults.js';

/** Why a record fails verification. Rolls, moves, events and lines count from 1. */
export type RecordFault = FormatFault | SealFault | LogFault | OutcomeFault;

/** The value is not a record that can be replayed. */
type FormatFault =
  | { readonly cause: 'not-json'; readonly line: number }
  | { readonly cause: 'not-an-object'; readonly parserMessage: string }
  | { readonly cause: 'unknown-format'; readonly expected: string }
  | { readonly cause: 'bad-field'; readonly path: readonly string[]; readonly parserMessage: string }
  | { readonly cause: 'later-rules'; readonly version: number; readonly known: number }
  | { readonly cause: 'uncheckable-die' }
  | { readonly cause: 'faulty-board'; readonly fault: BoardFault };

type SealFault =
  { readonly cause: 'seal-missing' } | { readonly cause: 'secret-altered' } | { readonly cause: 'secret-removed' };

type LogFault =
  | { readonly cause: 'roll-against-secret'; readonly number: number; readonly claimed: number; readonly due: number }
  | { readonly cause: 'roll-against-log'; readonly number: number; readonly claimed: number; readonly due: number }
  | {
      readonly cause: 'die-against-secret';
      readonly number: number;
      readonly which: 'first' | 'second';
      readonly claimed: number;
      readonly due: number;
    }
  | { readonly cause: 'parts-against-secret'; readonly number: number; readonly due: readonly number[] }
  | { readonly cause: 'draw-against-secret' | 'gift-against-secret'; readonly number: number }
  | { readonly cause: 'pick-of-neither'; readonly number: number; readonly claimed: number; readonly dice: TwoDice }
  | { readonly cause: 'move-not-allowed'; readonly number: number }
  | { readonly cause: 'move-against-rules'; readonly number: number }
  | { readonly cause: 'event-not-allowed'; readonly number: number; readonly type: string }
  | { readonly cause: 'event-against-rules'; readonly number: number; readonly type: string }
  | { readonly cause: 'move-missing'; readonly number: number }
  | {
      readonly cause: 'move-altered';
      readonly number: number;
      readonly roll: number;
      readonly claimed: PlayerMove;
      readonly due: PlayerMove;
    };

interface PlayerMove {
  /** Undefined where the record names nobody for the seat. */
  readonly player: string | undefined;
  readonly from: number;
  readonly to: number;
}

type OutcomeFault =
  | { readonly cause: 'move-added'; readonly rolls: number }
  | { readonly cause: 'players-altered'; readonly seats: number }
  | { readonly cause: 'winner-altered'; readonly due: string | null }
  | { readonly cause: 'end-removed' };
