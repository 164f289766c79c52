import { type Square, startsOf } from './square.js';

/** Plain data, and never changed once made. */
export interface Board {
  readonly name: string;
  readonly size: number;
  readonly squares: readonly Square[];
  /** A line of the designer's own text per square, shown when someone lands there. */
  readonly notes?: Readonly<Record<number, string>>;
}

const indexes = new WeakMap<Board, Map<number, Square[]>>();
const NOTHING: readonly Square[] = [];

/** What acts on a square, in constant time. A board that passed `checkBoard` has at most one thing on each. */
export function squaresAt(board: Board, position: number): readonly Square[] {
  let index = indexes.get(board);
  if (!index) {
    index = new Map();
    for (const square of board.squares) {
      for (const start of startsOf(square)) index.set(start, [...(index.get(start) ?? NOTHING), square]);
    }
    indexes.set(board, index);
  }
  return index.get(position) ?? NOTHING;
}

const stopsByBoard = new WeakMap<Board, number[]>();

/** In rising order. */
export function stopsOn(board: Board): readonly number[] {
  let stops = stopsByBoard.get(board);
  if (!stops) {
    stops = board.squares.flatMap(({ kind, at }) => (kind === 'stop' ? [at] : [])).sort((a, b) => a - b);
    stopsByBoard.set(board, stops);
  }
  return stops;
}

/** The first stop beyond a square, if any. */
export function stopAfter(board: Board, position: number): number | undefined {
  const stops = stopsOn(board);
  let [low, high] = [0, stops.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stops[middle] as number) > position) high = middle;
    else low = middle + 1;
  }
  return stops[low];
}
