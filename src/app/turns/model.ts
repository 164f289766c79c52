import type { Odds } from '../../analysis/odds.js';
import type { BOARDS } from '../../boards/builtin.js';
import type { Rolled } from '../../engine/events.js';
import type { Preset } from '../../engine/rules.js';
import type { Holder, Player } from '../../store/model/game.js';
import type { BoardSummary } from '../../store/queries/boards.js';
import type { CourseChoice } from '../boards/course.js';
import type { Aim, GameView, Snapshot } from '../play/model.js';
import type { LooksChoice } from '../play/open.js';

export interface OddsView extends Odds {
  readonly players: readonly Player[];
}

export interface Replay {
  readonly game: GameView;
  readonly players: readonly Player[];
  /** Each with where the pushes and swaps before it put their seats, and who left before it. */
  readonly moves: readonly (Rolled & {
    readonly displaced?: readonly [seat: number, square: number][];
    readonly gone?: readonly number[];
  })[];
}

/** Minutes are for four players, and are known only for built-in boards, presets and a fair die. */
export interface LobbyMenu {
  readonly boards: readonly (BoardSummary & { readonly builtIn?: keyof typeof BOARDS; readonly minutes?: number })[];
  readonly minutesByPreset?: Readonly<Record<Preset, number>>;
}

export interface TurnsSnapshot extends Snapshot {
  /** Others may roll for the current player. */
  readonly overdue?: boolean;
  /** In a rematch's lobby: the last game's players who have not joined or declined. */
  readonly awaited?: readonly Holder[];
  /** In a lobby: those who asked in the last game to be called for this one, and have not joined. */
  readonly invited?: readonly string[];
  /** Set in a lobby. */
  readonly menu?: LobbyMenu;
  /** A latecomer may still join. */
  readonly isOpen?: boolean;
  /** The board shows this item's targets in place of its usual buttons. */
  readonly aim?: Aim;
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
  | { readonly refused: 'lobby-full' | 'not-alone' | 'calls-full' | 'turns-only' | 'kicked' | 'no-computer' }
  | { readonly refused: 'autoplay-on' | 'autoplay-off' | 'drop-yourself' | 'kick-yourself' | 'not-abandoned' }
  | { readonly refused: 'crooked-sides' | 'unknown-die' | 'no-thread-here' | 'thread-failed' | 'thread-underway' }
  | { readonly refused: 'alone'; readonly gameId: string }
  /** The member is not in the game, which has begun. */
  | { readonly refused: 'watching'; readonly gameId: string; readonly canJoin: boolean }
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
