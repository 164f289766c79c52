import type { Board } from '../../../engine/board.js';
import type { Rolled } from '../../../engine/events.js';
import { legsOf } from '../../../engine/move.js';

/** Each list is this long and is gone through by roll number, so no phrase comes twice within this many rolls. */
export const VARIETY = 7;

export const REMARKS = {
  climb: ['What a climb!', 'Sky high!', 'Way up!', 'A giant leap!', 'Lift-off!', 'What a shortcut!', 'Soaring!'],
  fall: ['Ouch!', 'What a fall!', 'That hurts!', 'A long way down!', 'Swallowed whole!', 'Brutal!', 'Oh no!'],
  leadTaken: [
    'New leader!',
    'Takes the lead!',
    'Out in front!',
    'Now first!',
    'Pulls ahead!',
    'Leads now!',
    'Into the lead!',
  ],
  leadLost: [
    'Lead lost!',
    'No longer first!',
    'There goes the lead!',
    'Dethroned!',
    'Loses the lead!',
    'Out of the lead!',
    'The lead is gone!',
  ],
  bySnake: [
    'Dodged a snake!',
    'A snake just missed!',
    'Phew, no bite!',
    'Nearly bitten!',
    'Beside the fangs!',
    'Almost snake food!',
    'Hiss and a miss!',
  ],
  byFinish: [
    'One short!',
    'One to go!',
    'Just one more!',
    'One from home!',
    'On the doorstep!',
    'One square left!',
    'Off by one!',
  ],
} as const satisfies Record<string, readonly string[] & { length: typeof VARIETY }>;

type Occasion = keyof typeof REMARKS;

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
  return occasions.map((occasion) => REMARKS[occasion][number % VARIETY] as string);
}

const lengthOf = (from: number, to: number) => Math.abs(to - from);

/** A ladder or a snake below this length is no news. */
const worthTelling = ({ size }: Board) => Math.min(10, size / 4);

/** One of the longest third of the board's ladders or snakes, unless the rest of the move undid it. */
function leapIn(board: Board, { from, to, steps }: Rolled): Occasion | undefined {
  const kind = to > from ? 'ladder' : 'snake';
  const taken = legsOf(from, steps).filter((leg) => leg.kind === kind);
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
  if (from <= rival && to > rival) return 'leadTaken';
  return from > rival && to < rival ? 'leadLost' : undefined;
}

function nearMissIn(board: Board, { from, to, steps }: Rolled): Occasion[] {
  if (to === from || to === board.size) return [];
  if (to === board.size - 1) return ['byFinish'];
  const bySnake =
    steps.length === 1 &&
    steps[0]?.kind !== 'restart' &&
    board.squares.some(
      (square) =>
        square.kind === 'snake' &&
        lengthOf(square.at, to) === 1 &&
        lengthOf(square.at, square.to) >= worthTelling(board),
    );
  return bySnake ? ['bySnake'] : [];
}
