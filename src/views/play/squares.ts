import type { Board } from '../../engine/board.js';
import type { StepKind } from '../../engine/move.js';
import { isFork, listPaths, type Path } from '../../engine/paths.js';
import type { Square, SquareKind, SquareOf } from '../../engine/square.js';
import { getStarts, SQUARE_KINDS } from '../../engine/square.js';
import { say } from '../language.js';
import { formatList } from '../text.js';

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
  stop: { icon: '🚧', entry: ({ at }) => `${at}` },
  gift: { icon: '🎁', entry: ({ at }) => `${at}` },
};

/** Whether a step of a move is that of a special square. */
export const isSquareKind = (kind: string): kind is SquareKind & StepKind => kind in SQUARE_STYLES;

export const FORK = '🔀';
/** A path with one target, which ends a branch. */
export const JOIN = '↪️';

/** One line of a board's key. */
export interface KeyLine {
  readonly icon: string;
  /** The kind's name and effect. */
  readonly kind: string;
  readonly squares: string;
}

/** A line for each kind of path and special square on a board. `inWords` leaves out arrows, for a screen reader. */
export function listKeyLines(board: Board, inWords: boolean, separator = ', '): KeyLine[] {
  const formatPath = ({ at, targets }: Path) =>
    inWords
      ? say('key-jump', { at: String(at), to: formatList(targets.map(String), 'or') })
      : `${at}→${targets.join('/')}`;
  const paths = listPaths(board);
  const lists = [
    [FORK, 'fork', paths.filter(isFork).map(formatPath)] as const,
    [JOIN, 'join', paths.filter((path) => !isFork(path)).map(formatPath)] as const,
    ...SQUARE_KINDS.map((kind) => {
      const squares = board.squares.filter((square) => square.kind === kind);
      return [SQUARE_STYLES[kind].icon, kind, squares.map(inWords ? describeSquare : formatSquare)] as const;
    }),
  ];
  return lists.flatMap(([icon, kind, entries]) =>
    entries.length > 0 ? { icon, kind: say(`key-kind-${kind}`), squares: entries.join(separator) } : [],
  );
}

/** A board with only those special squares and paths that pass a test, in order. */
export const filterBoard = (board: Board, isShown: (square: number) => boolean): Board => ({
  ...board,
  squares: board.squares.filter((square) => getStarts(square).some(isShown)).sort((a, b) => a.at - b.at),
  paths: Object.fromEntries(listPaths(board).flatMap(({ at, targets }) => (isShown(at) ? [[at, targets]] : []))),
});

/** The cast is needed because TypeScript cannot correlate a square with its kind's style. */
const formatSquare = (square: Square): string => SQUARE_STYLES[square.kind].entry(square as never);

const describeSquare = (square: Square): string =>
  'to' in square ? say('key-jump', { at: String(square.at), to: String(square.to) }) : formatSquare(square);
