import type { Square, SquareKind, SquareOf } from '../../engine/square.js';
import { say } from '../language.js';

interface SquareStyle<Kind extends SquareKind> {
  readonly icon: string;
  /** A square's entry in the key under a grid. */
  entry(square: SquareOf<Kind>): string;
}

/** It has no translated text, since the threads that draw pictures use it too. */
export const SQUARE_STYLES: { readonly [Kind in SquareKind]: SquareStyle<Kind> } = {
  ladder: { icon: '🪜', entry: ({ at, to }) => `${at}→${to}` },
  snake: { icon: '🐍', entry: ({ at, to }) => `${at}→${to}` },
  teleport: { icon: '🌀', entry: ({ at, to }) => `${at}⇄${to}` },
  spring: { icon: '⏩', entry: ({ at }) => `${at}` },
  freeze: { icon: '🧊', entry: ({ at, turns }) => (turns === 1 ? `${at}` : `${at} (${turns})`) },
  stop: { icon: '🛑', entry: ({ at }) => `${at}` },
};

export const isSquareKind = (kind: string): kind is SquareKind => kind in SQUARE_STYLES;

/** A kind's name and effect, as the heading of a list. */
export const getKindName = (kind: SquareKind): string => say(`key-kind-${kind}`);

/** The cast is needed because TypeScript cannot correlate a square with its kind's style. */
export const formatSquare = (square: Square): string => SQUARE_STYLES[square.kind].entry(square as never);

/** A square's entry in words, without arrows. */
export const describeSquare = (square: Square): string =>
  'to' in square ? say('key-jump', { at: String(square.at), to: String(square.to) }) : formatSquare(square);
