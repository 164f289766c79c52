import type { Step } from '../../engine/move.js';
import type { SquareKind, SquareOf } from '../../engine/square.js';
import { count } from '../text.js';

interface Look<Kind extends SquareKind> {
  readonly icon: string;
  /** What it does, for the key under a grid. */
  readonly key: string;
  /** One square in that key. */
  entry(square: SquareOf<Kind>): string;
  /** What it did to a player. */
  tell(step: Step): string;
}

export const LOOKS: { readonly [Kind in SquareKind]: Look<Kind> } = {
  ladder: {
    icon: '🪜',
    key: 'Ladders',
    entry: ({ at, to }) => `${at}→${to}`,
    tell: ({ to }) => `up a ladder to ${to}`,
  },
  snake: { icon: '🐍', key: 'Snakes', entry: ({ at, to }) => `${at}→${to}`, tell: ({ to }) => `down a snake to ${to}` },
  teleport: {
    icon: '🌀',
    key: 'Teleporters',
    entry: ({ at, to }) => `${at}⇄${to}`,
    tell: ({ to }) => `teleported to ${to}`,
  },
  spring: { icon: '⏩', key: 'Springs repeat your roll', entry: ({ at }) => `${at}`, tell: () => 'a spring' },
  freeze: {
    icon: '🧊',
    key: 'Freezes cost turns',
    entry: ({ at, turns }) => (turns === 1 ? `${at}` : `${at} (${turns})`),
    tell: ({ turns = 1 }) => `frozen for ${count(turns, 'turn')}`,
  },
};

export const lookOf = (kind: SquareKind) => LOOKS[kind] as Look<SquareKind> & { entry(square: unknown): string };

export const isSquareKind = (kind: string): kind is SquareKind => kind in LOOKS;
