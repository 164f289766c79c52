import type { Odds } from '../../../analysis/odds.js';
import type { Rolled } from '../../../engine/events.js';
import type { Holder, Player } from '../../../store/model/game.js';
import type { CourseChoice } from '../../boards/course.js';
import type { GameView, Snapshot } from '../../play/model.js';
import type { LooksChoice } from '../../play/open.js';

export interface OddsView extends Odds {
  readonly players: readonly Player[];
}

export interface Replay {
  readonly game: GameView;
  readonly players: readonly Player[];
  readonly moves: readonly Rolled[];
}

export interface TurnsSnapshot extends Snapshot {
  /** Others may roll for the player on turn. */
  readonly overdue?: boolean;
  /** In the lobby of a rematch: the players of the last game who have not answered. */
  readonly awaited?: readonly Holder[];
  /** Those of them who are to be notified. */
  readonly called?: readonly string[];
}

/** The board, for a player who is to be notified of their turn. */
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
  /** What they hold in the channel's game, if they play in that. */
  readonly here?: { readonly token: number; readonly underWay: boolean };
}

export type TurnsRefusal =
  | { readonly refused: 'watching' | 'lobby-full' | 'alone' | 'turns-only' | 'kicked' | 'no-computer' }
  | { readonly refused: 'autoplay-on' | 'autoplay-off' | 'drop-yourself' | 'kick-yourself' | 'not-abandoned' }
  | { readonly refused: 'crooked-sides' | 'no-thread-here' | 'thread-failed' | 'thread-underway' }
  | { readonly refused: 'lobby-in-thread'; readonly channelId: string }
  | { readonly refused: 'not-absent'; readonly holder: Holder }
  /** It is not the member's turn, but they may roll for the one whose turn it is. */
  | { readonly refused: 'turn-overdue'; readonly holder: Holder; readonly game: GameView }
  /** The channel has a game, and there is a way to open the one that was asked for all the same. */
  | {
      readonly refused: 'game-in-the-way';
      readonly choice: GameChoice;
      readonly abandonedId?: string;
      readonly canOpenThread: boolean;
    }
  | { readonly refused: 'host-starts'; readonly host: Holder | undefined; readonly anyoneLater: boolean };
