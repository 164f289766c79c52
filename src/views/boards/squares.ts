import { ranges } from '../ranges.js';

/** Sorted squares as "square 5", "squares 3 and 4" or "squares 1–3, 7". */
export function squaresInWords(squares: readonly number[]): string {
  if (squares.length === 1) return `square ${squares[0]}`;
  return `squares ${squares.length === 2 ? squares.join(' and ') : ranges(squares)}`;
}
