import type { Board } from '../../../engine/board.js';
import type { Rolled } from '../../../engine/events.js';
import { addStepStarts } from '../../../engine/move.js';
import { say } from '../../language.js';

const PHRASES = [1, 2, 3, 4, 5, 6, 7] as const;

/** Each occasion has this many phrases, gone through by roll number, so none comes twice within this many rolls. */
export const VARIETY = PHRASES.length;

export const OCCASIONS = ['climb', 'fall', 'lead-taken', 'lead-lost', 'by-snake', 'by-finish'] as const;

type Occasion = (typeof OCCASIONS)[number];

export const remark = (occasion: Occasion, number: number): string =>
  say(`cheer-${occasion}-${PHRASES[number % VARIETY] ?? 1}`);

/** A roll with what its event does not say. */
export interface Moment {
  readonly rolled: Rolled;
  /** Counts from 1. */
  readonly number: number;
  /** The square of the foremost other player at the time, or 0. */
  readonly rival: number;
}

/** What sets a move apart. Most get nothing. */
export function remarksOn(board: Board, { rolled, number, rival }: Moment): string[] {
  const big = [leapIn(board, rolled), leadIn(board, rolled, rival)].filter((occasion) => occasion !== undefined);
  const occasions = big.length > 0 ? big : nearMissIn(board, rolled);
  return occasions.map((occasion) => remark(occasion, number));
}

const lengthOf = (from: number, to: number) => Math.abs(to - from);

/** A ladder or a snake below this length is no news. */
const worthTelling = ({ size }: Board) => Math.min(10, size / 4);

/** One of the longest third of the board's ladders or snakes, unless the rest of the move undid it. */
function leapIn(board: Board, { from, to, steps }: Rolled): Occasion | undefined {
  const kind = to > from ? 'ladder' : 'snake';
  const taken = addStepStarts(from, steps).filter((leg) => leg.kind === kind);
  if (taken.length === 0) return undefined;
  const length = Math.max(...taken.map((leg) => lengthOf(leg.from, leg.to)));
  const all = board.squares.flatMap((square) => (square.kind === kind ? lengthOf(square.at, square.to) : []));
  const longer = all.filter((other) => other > length).length;
  if (length < worthTelling(board) || longer >= all.length / 3) return undefined;
  return kind === 'ladder' ? 'climb' : 'fall';
}

/** Near the start nearly every roll changes the lead, and a win speaks for itself. */
function leadIn({ size }: Board, { from, to }: Rolled, rival: number): Occasion | undefined {
  if (to === size || rival <= Math.min(10, size / 3)) return undefined;
  if (from <= rival && to > rival) return 'lead-taken';
  return from > rival && to < rival ? 'lead-lost' : undefined;
}

function nearMissIn(board: Board, { from, to, steps }: Rolled): Occasion[] {
  if (to === from || to === board.size) return [];
  if (to === board.size - 1) return ['by-finish'];
  const bySnake =
    steps.length === 1 &&
    steps[0]?.kind !== 'restart' &&
    board.squares.some(
      (square) =>
        square.kind === 'snake' &&
        lengthOf(square.at, to) === 1 &&
        lengthOf(square.at, square.to) >= worthTelling(board),
    );
  return bySnake ? ['by-snake'] : [];
}
