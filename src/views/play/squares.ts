import type { Square, SquareKind, SquareOf } from '../../engine/square.js';
import { say } from '../language.js';

interface Look<Kind extends SquareKind> {
  readonly icon: string;
  /** One square in the key under a grid. */
  entry(square: SquareOf<Kind>): string;
}

/** It holds no words, since the threads that draw pictures use it too. */
export const LOOKS: { readonly [Kind in SquareKind]: Look<Kind> } = {
  ladder: { icon: '🪜', entry: ({ at, to }) => `${at}→${to}` },
  snake: { icon: '🐍', entry: ({ at, to }) => `${at}→${to}` },
  teleport: { icon: '🌀', entry: ({ at, to }) => `${at}⇄${to}` },
  spring: { icon: '⏩', entry: ({ at }) => `${at}` },
  freeze: { icon: '🧊', entry: ({ at, turns }) => (turns === 1 ? `${at}` : `${at} (${turns})`) },
  stop: { icon: '🛑', entry: ({ at }) => `${at}` },
};

export const isSquareKind = (kind: string): kind is SquareKind => kind in LOOKS;

/** What squares of a kind are and do, to head a list of them. */
export const kindName = (kind: SquareKind): string => say(`key-kind-${kind}`);

/** The compiler cannot see that a square and the look of its kind go together. */
export const entryOf = (square: Square): string => LOOKS[square.kind].entry(square as never);

/** A square as the key has it, without arrows. */
export const entryInWords = (square: Square): string =>
  'to' in square ? say('key-jump', { at: String(square.at), to: String(square.to) }) : entryOf(square);
