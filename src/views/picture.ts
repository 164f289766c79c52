import type { Analysis } from '../analysis/analyze.js';
import type { Story } from '../analysis/story.js';
import type { Theme } from '../app/model.js';
import type { Board } from '../engine/board.js';
import type { Step } from '../engine/move.js';

// A picture as plain data. It is drawn on its way to Discord, in another thread.

export interface Token {
  readonly seat: number;
  readonly name: string;
  /** A path on Discord's CDN. */
  readonly avatar: string | null;
  readonly position: number;
}

export interface Trace {
  readonly seat: number;
  readonly roll: number;
  readonly from: number;
  readonly steps: readonly Step[];
}

export interface Scene {
  readonly board: Board;
  readonly tokens: readonly Token[];
  /** The last move. */
  readonly trace?: Trace;
  /** How many players stand on a square, where there are too many for tokens. */
  readonly crowds?: readonly (readonly [square: number, players: number])[];
}

export type Subject =
  | ({ readonly kind: 'board' } & Scene)
  | ({ readonly kind: 'replay'; readonly moves: readonly Trace[] } & Scene)
  | { readonly kind: 'heat'; readonly board: Board; readonly landings: Analysis['landings'] }
  | { readonly kind: 'lengths'; readonly analysis: Analysis }
  | { readonly kind: 'story'; readonly story: Story; readonly tokens: readonly Token[] };

export type Picture = Subject & { readonly theme: Theme; readonly alt: string };
