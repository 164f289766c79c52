import type { Odds } from '../../../analysis/odds.js';
import type { Rolled } from '../../../engine/events.js';
import type { Holder, Player } from '../../../store/model.js';
import type { GameView } from '../../play/model.js';

export interface OddsView extends Odds {
  readonly players: readonly Player[];
}

export interface Replay {
  readonly game: GameView;
  readonly players: readonly Player[];
  readonly moves: readonly Rolled[];
}

export interface TurnPing {
  readonly kind: 'turn';
  readonly game: GameView;
  readonly userId: string;
}

export interface TokenChoice {
  readonly favourite?: number;
  /** What they hold in the channel's game, if they play in that. */
  readonly here?: { readonly token: number; readonly underWay: boolean };
}

export type TurnsRefusal =
  | { readonly refused: 'watching' | 'lobby-full' | 'alone' | 'turns-only' }
  | { readonly refused: 'host-starts'; readonly host: Holder | undefined };
