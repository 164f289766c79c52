import type { Step } from '../../engine/move.js';
import type { Square, SquareKind, SquareOf } from '../../engine/square.js';
import { count } from '../text.js';

interface Look<Kind extends SquareKind> {
  readonly icon: string;
  /** What it does, for the key under a grid. */
  readonly key: string;
  /** One square in that key. */
  entry(square: SquareOf<Kind>): string;
  /** What it did to a player. */
  tell(step: Step): string;
  /** A sentence for reading aloud: this face would meet it, and end on square `to`. */
  foretell(face: number, to: number): string;
}

export const LOOKS: { readonly [Kind in SquareKind]: Look<Kind> } = {
  ladder: {
    icon: '🪜',
    key: 'Ladders',
    entry: ({ at, to }) => `${at}→${to}`,
    tell: ({ to }) => `up a ladder to ${to}`,
    foretell: (face, to) => `A ${face} meets a ladder and ends on ${to}.`,
  },
  snake: {
    icon: '🐍',
    key: 'Snakes',
    entry: ({ at, to }) => `${at}→${to}`,
    tell: ({ to }) => `down a snake to ${to}`,
    foretell: (face, to) => `A ${face} meets a snake and ends on ${to}.`,
  },
  teleport: {
    icon: '🌀',
    key: 'Teleporters work both ways',
    entry: ({ at, to }) => `${at}⇄${to}`,
    tell: ({ to }) => `teleported to ${to}`,
    foretell: (face, to) => `A ${face} teleports to ${to}.`,
  },
  spring: {
    icon: '⏩',
    key: 'Springs repeat your roll',
    entry: ({ at }) => `${at}`,
    tell: () => 'a spring',
    foretell: (face, to) => `A ${face} meets a spring and ends on ${to}.`,
  },
  freeze: {
    icon: '🧊',
    key: 'Freezes cost a turn, or as many as shown',
    entry: ({ at, turns }) => (turns === 1 ? `${at}` : `${at} (${turns})`),
    tell: ({ turns = 1 }) => `frozen for ${count(turns, 'turn')}`,
    foretell: (face, to) => `A ${face} freezes on ${to}.`,
  },
  stop: {
    icon: '🛑',
    key: 'Stops that nobody walks past',
    entry: ({ at }) => `${at}`,
    tell: () => 'a stop',
    foretell: (face, to) => `A ${face} stops on ${to}.`,
  },
};

export const lookOf = (kind: SquareKind) => LOOKS[kind] as Look<SquareKind> & { entry(square: unknown): string };

export const isSquareKind = (kind: string): kind is SquareKind => kind in LOOKS;

/** A square as the key has it, without arrows. */
export const entryInWords = (square: Square): string => lookOf(square.kind).entry(square).replace(/[→⇄]/, ' to ');
