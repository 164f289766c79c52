import { type Board, BoardGrid } from '../engine/board.js';
import type { Weights } from '../engine/die.js';
import { checkCourse } from '../engine/faults.js';
import type { Rules } from '../engine/rules.js';
import { getStarts, type Square, type SquareOf } from '../engine/square.js';
import { solveCourse } from './best-play.js';
import { seededRandom } from './random.js';

export interface Wish {
  readonly size: number;
  readonly turns: number;
  readonly seed: string;
  readonly rules: Rules;
  readonly die: Weights;
  /** Squares that the board keeps. No jump has an end on one. */
  readonly kept?: readonly Square[];
}

/** No board was found. The lengths are those of boards that were, for this size, seed and rules. */
export interface OutOfReach {
  readonly shortest: number;
  readonly longest: number;
  readonly nearest: number;
}

type Jump = SquareOf<'ladder'> | SquareOf<'snake'>;

const TOLERANCE = 0.02;
const AIM = 0.004;
/** Jumps moved, times the board's size, in finding each end of what is in reach. */
const RANGE_WORK = 10_000;

/** A board whose expected length is within 2% of the wish. The same wish gives the same board. */
export function generate(wish: Wish): Board | OutOfReach {
  const { board, turns } = search(wish, Math.min(1200, 120_000 / wish.size + 100) / costOfSolving(wish));
  if (Math.abs(turns / wish.turns - 1) <= TOLERANCE) return board;
  const towards = (end: number) =>
    search({ ...wish, turns: end }, Math.min(1200, RANGE_WORK / wish.size) / costOfSolving(wish)).turns;
  return { nearest: turns, shortest: Math.min(turns, towards(0.5)), longest: Math.max(turns, towards(1e9)) };
}

/** Against the usual. More faces cost more, and so does picking with 6s counted, so those get fewer tries. */
const costOfSolving = ({ rules, die }: Pick<Wish, 'rules' | 'die'>): number =>
  Math.max(1, die.length / 6) * (rules.throw === 'pick' && rules.six.endsWith('third') ? 3 : 1);

/** Finds a mix of ladders and snakes that comes close, and then moves one jump at a time while that comes closer. */
function search(
  { size, turns: wanted, seed, rules, die, kept = [] }: Wish,
  tries: number,
): { board: Board; turns: number } {
  const random = seededRandom(seed);
  const winding = new BoardGrid(size);
  // One jump starts in each stretch of the board, which is what spreads them.
  const count = Math.floor((size - 2) / Math.max(5.5, winding.columns * 0.4));
  const missOf = (turns: number) => Math.abs(Math.log(turns / wanted));
  /** Checking for traps is dear, so it is left out for a board that misses by `toBeat` or more anyway. */
  const measure = (squares: Jump[], toBeat?: number) => {
    const course = {
      board: { name: `Generated ${seed}`.slice(0, 40).trim(), size, squares: [...squares, ...kept] },
      rules,
      die,
    };
    const solved = solveCourse(course).solution.turns[0]!;
    const turns =
      (toBeat !== undefined && missOf(solved) >= toBeat) || checkCourse(course).length === 0
        ? solved
        : Number.POSITIVE_INFINITY;
    return { board: course.board, squares, turns, miss: missOf(turns) };
  };

  /** A jump in one stretch that shares no end with another. `tilt` runs from 0 (helpful) to 1 (cruel). */
  function place(stretch: number, others: readonly Jump[], tilt: number): Jump[] {
    const taken = new Set([...others.flatMap(({ at, to }) => [at, to]), ...kept.flatMap(getStarts)]);
    const snakes = others.filter(({ kind }) => kind === 'snake').length;
    for (let attempt = 0; attempt < 40; attempt++) {
      const at = 2 + Math.floor(((stretch + random()) * (size - 2)) / count);
      // Each kind keeps at least a quarter of the jumps.
      const full = Math.max(1, Math.floor(count * 0.75));
      const down = snakes < full && (others.length - snakes >= full || random() < 0.2 + 0.6 * tilt);
      // Upright rather than flat, so that it reads as a ladder or a snake in a picture.
      const rows = 1 + Math.round(Math.min(winding.rows - 2, 7) * random() ** (3 - 2.5 * (down ? tilt : 1 - tilt)));
      const { row, column } = winding.getCell(at);
      const to =
        winding.getSquare(
          down ? row - rows : row + rows,
          column + Math.round((2 * random() - 1) * Math.min(rows + 1.4, 4.4)),
        ) ?? size;
      if (to < size && Math.abs(to - at) > 2 && !taken.has(at) && !taken.has(to))
        return [{ kind: down ? 'snake' : 'ladder', at, to }];
    }
    return [];
  }

  const mixes = costOfSolving({ rules, die }) > 4 ? 4 : 10;
  let best = measure([]);
  for (let [round, low, high] = [0, 0, 1]; round < mixes; round++) {
    const tilt = (low + high) / 2;
    const squares: Jump[] = [];
    const stretches = Array.from({ length: count }, (_, stretch) => ({ stretch, order: random() })).sort(
      (a, b) => a.order - b.order,
    );
    for (const { stretch } of stretches) squares.push(...place(stretch, squares, tilt));
    const tried = measure(squares);
    if (round === 0 || tried.miss < best.miss) best = tried;
    if (tried.turns > wanted) high = tilt;
    else low = tilt;
  }
  for (let round = 0; round < tries && count > 0 && best.miss > AIM; round++) {
    const stretch = Math.floor(random() * count);
    const [from, before] = [stretch, stretch + 1].map((edge) => 2 + (edge * (size - 2)) / count) as [number, number];
    const moved = best.squares.find(({ at }) => at + 1 > from && at < before);
    const others = best.squares.filter((square) => square !== moved);
    const placed = place(stretch, others, random());
    const tried = placed.length > 0 && others.length < count && measure([...others, ...placed], best.miss);
    if (tried && tried.miss < best.miss) best = tried;
  }
  const squares = best.squares.toSorted((a, b) => a.kind.localeCompare(b.kind) || a.at - b.at);
  return { board: { ...best.board, squares: [...squares, ...kept] }, turns: best.turns };
}
