import { ranges } from '../ranges.js';
import { listOf } from '../text.js';

/** Sorted squares as "5", "3 and 4" or "1–3, 7", and how many they are. */
export const squareList = (squares: readonly number[]): { squares: string; amount: number } => ({
  squares: squares.length === 2 ? listOf(squares.map(String)) : ranges(squares),
  amount: squares.length,
});
