import type { Odds } from '../../analysis/odds.js';
import type { Rolled } from '../../engine/events.js';
import type { Holder, Player } from '../../store/model/game.js';
import type { CourseChoice } from '../boards/course.js';
import type { GameView, Snapshot } from '../play/model.js';
import type { LooksChoice } from '../play/open.js';

export interface OddsView extends Odds {
  readonly players: readonly Player[];
}

export interface Replay {
  readonly game: GameView;
  readonly players: readonly Player[];
  readonly moves: readonly Rolled[];
}

export interface TurnsSnapshot extends Snapshot {
  /** Others may roll for the current player. */
  readonly overdue?: boolean;
  /** In a rematch's lobby: the last game's players who have not joined or declined. */
  readonly awaited?: readonly Holder[];
  /** The ids of those who should be pinged. */
  readonly called?: readonly string[];
}

/** The board, pinging the player whose turn it is. */
export interface TurnPing extends Snapshot {
  readonly kind: 'turn';
  readonly userId: string;
}

export interface GameChoice extends CourseChoice, LooksChoice {
  readonly clock?: string;
  readonly thread?: boolean;
}

export interface TokenChoice {
  readonly favourite?: number;
  /** Their token in the channel's game, if they are in it. */
  readonly here?: { readonly token: number; readonly underWay: boolean };
}

export type TurnsRefusal =
  | { readonly refused: 'watching' | 'lobby-full' | 'alone' | 'turns-only' | 'kicked' | 'no-computer' }
  | { readonly refused: 'autoplay-on' | 'autoplay-off' | 'drop-yourself' | 'kick-yourself' | 'not-abandoned' }
  | { readonly refused: 'crooked-sides' | 'unknown-die' | 'no-thread-here' | 'thread-failed' | 'thread-underway' }
  | { readonly refused: 'lobby-in-thread'; readonly channelId: string }
  | { readonly refused: 'not-absent'; readonly holder: Holder }
  /** It is not the member's turn, but they may roll for the current player. */
  | { readonly refused: 'turn-overdue'; readonly holder: Holder; readonly game: GameView }
  /** The channel has a game, but the new one can replace it or open in a thread. */
  | {
      readonly refused: 'game-in-the-way';
      readonly choice: GameChoice;
      readonly abandonedId?: string;
      readonly canOpenThread: boolean;
    }
  | { readonly refused: 'host-starts'; readonly host: Holder | undefined; readonly anyoneLater: boolean };
