import type { Art } from './art.js';
import { getStarts, type Square } from './square.js';

/** A board as plain data. It is never mutated, so lookups can be cached by its identity. */
export interface Board {
  readonly name: string;
  readonly size: number;
  readonly squares: readonly Square[];
  /** Where the way leads on from a square, if not just to the next number. Several targets make a fork. */
  readonly paths?: Readonly<Record<number, readonly number[]>>;
  /** A line of the designer's own text per square, shown when someone lands there. */
  readonly notes?: Readonly<Record<number, string>>;
  readonly art?: Art;
  /** In a game in turns, which has no tasks: the names of their pictures, by square. */
  readonly pictures?: Readonly<Record<number, string>>;
}

const indexes = new WeakMap<Board, Map<number, Square[]>>();
const NO_SQUARES: readonly Square[] = [];

/** The special squares that act at a position, in constant time. A valid board has at most one at each. */
export function getSquaresAt(board: Board, position: number): readonly Square[] {
  let index = indexes.get(board);
  if (!index) {
    index = new Map();
    for (const square of board.squares) {
      for (const start of getStarts(square)) index.set(start, [...(index.get(start) ?? NO_SQUARES), square]);
    }
    indexes.set(board, index);
  }
  return index.get(position) ?? NO_SQUARES;
}

const stopsByBoard = new WeakMap<Board, number[]>();

/** The positions of the stop squares, ascending. */
export function listStops(board: Board): readonly number[] {
  let stops = stopsByBoard.get(board);
  if (!stops) {
    stops = board.squares.flatMap(({ kind, at }) => (kind === 'stop' ? [at] : [])).sort((a, b) => a - b);
    stopsByBoard.set(board, stops);
  }
  return stops;
}

/** The first stop with a higher number than this square's, if any. */
export const findNextStop = (board: Board, position: number): number | undefined =>
  findFirstAbove(listStops(board), position);

/** A binary search of an ascending list. */
export function findFirstAbove(sorted: readonly number[], value: number): number | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) > value) high = middle;
    else low = middle + 1;
  }
  return sorted[low];
}
