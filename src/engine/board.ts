import { getStarts, type Square } from './square.js';

/** A board as plain data. It is never mutated, so lookups can be cached by its identity. */
export interface Board {
  readonly name: string;
  readonly size: number;
  readonly squares: readonly Square[];
  /** A line of the designer's own text per square, shown when someone lands there. */
  readonly notes?: Readonly<Record<number, string>>;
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

/** The first stop beyond a square, if any. */
export function findNextStop(board: Board, position: number): number | undefined {
  const stops = listStops(board);
  let [low, high] = [0, stops.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stops[middle] as number) > position) high = middle;
    else low = middle + 1;
  }
  return stops[low];
}

/** Maps squares to grid cells. Rows run alternately right and left, upward from the bottom left. */
export class BoardGrid {
  readonly columns: number;
  readonly rows: number;

  constructor(readonly size: number) {
    this.columns = Math.max(Math.min(size, 4), size > 81 && size <= 120 ? 10 : Math.ceil(Math.sqrt(size)));
    this.rows = Math.ceil(size / this.columns);
  }

  getCell(square: number): { row: number; column: number } {
    const [row, along] = [Math.floor((square - 1) / this.columns), (square - 1) % this.columns];
    return { row, column: row % 2 ? this.columns - 1 - along : along };
  }

  getSquare(row: number, column: number): number | undefined {
    const square = row * this.columns + (row % 2 ? this.columns - column : column + 1);
    return column >= 0 && column < this.columns && square >= 1 && square <= this.size ? square : undefined;
  }
}
