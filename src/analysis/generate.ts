import type { Board } from '../engine/board.js';
import type { Weights } from '../engine/die.js';
import { checkCourse } from '../engine/faults.js';
import { makeGrid, PlainGrid } from '../engine/grid.js';
import type { Rules } from '../engine/rules.js';
import { getStarts, type Square, type SquareOf } from '../engine/square.js';
import { analyze, estimateSeconds, SECONDS_PER_ROLL } from './analyze.js';
import { solveCourse } from './best-play.js';
import { rateForks } from './forks.js';
import { MIN_SIZE_FOR_FORK, placeRisks, planFork } from './generate-fork.js';
import { makeSeededRandom } from './simulate.js';

// Generates boards of a requested length.

export interface BoardRequest {
  readonly size: number;
  readonly turns: number;
  readonly seed: string;
  readonly rules: Rules;
  readonly die: Weights;
  /** Squares to keep on the board. No generated jump starts or ends on one. */
  readonly kept?: readonly Square[];
  readonly paths?: Board['paths'];
  /** Adds a fork. The board must have at least `MIN_SIZE_FOR_FORK` squares, and nothing to keep. */
  readonly fork?: boolean;
  /** Squares with a task, which must stay reachable. */
  readonly taskSquares?: readonly number[];
}

/**
 * The result when no board has the requested length. It gives the lengths that were reached with this size, seed and
 * rules.
 */
export interface OutOfReach {
  readonly shortest: number;
  readonly longest: number;
  readonly nearest: number;
}

type Jump = SquareOf<'ladder'> | SquareOf<'snake'>;

const TOLERANCE = 0.02;
const AIM = 0.004;
/** Each branch of a generated fork should be the better one in at least this share of the choices. */
const MIN_BRANCH_SHARE = 0.25;
/** The search budget for finding the shortest and the longest reachable length: jumps moved, times the board's size. */
const RANGE_WORK = 10_000;

/** Generates a board whose expected length is within 2% of the request. The same request gives the same board. */
export function generate(wish: BoardRequest): Board | OutOfReach {
  const { board, turns } = searchBoards(wish, Math.min(1200, 120_000 / wish.size + 100) / estimateSolveCost(wish));
  if (Math.abs(turns / wish.turns - 1) <= TOLERANCE) return board;
  const towards = (end: number) =>
    searchBoards({ ...wish, turns: end }, Math.min(1200, RANGE_WORK / wish.size) / estimateSolveCost(wish)).turns;
  return { nearest: turns, shortest: Math.min(turns, towards(0.5)), longest: Math.max(turns, towards(1e9)) };
}

/**
 * The relative cost of solving a course. More faces cost more, and so do forks, and two dice with a third-6 rule, so
 * those get fewer tries.
 */
const estimateSolveCost = ({ rules, die, paths, fork }: Omit<BoardRequest, 'size' | 'turns' | 'seed'>): number =>
  Math.max(1, die.length / 6) *
  (paths || fork ? 3 : 1) *
  (rules.throw === 'pick' && rules.six.endsWith('third') ? 3 : 1);

/** How many ladders and snakes a generated board has. */
export const countJumps = (size: number): number =>
  Math.floor((size - 2) / Math.max(5.5, new PlainGrid(size).columns * 0.4));

/** Bisects on the mix of ladders and snakes, then hill-climbs by moving one jump at a time. */
function searchBoards(wish: BoardRequest, tries: number): { board: Board; turns: number } {
  const { size, turns: wanted, seed, rules, die, kept = [], taskSquares = [] } = wish;
  const random = makeSeededRandom(seed);
  const fork = wish.fork ? planFork(size, random) : undefined;
  const { paths } = fork ?? wish;
  const bare = { name: `Generated ${seed}`.slice(0, 40).trim(), size, squares: kept, ...(paths && { paths }) };
  const winding = makeGrid(bare);
  // The board is cut into stretches with one jump starting in each, which spreads the jumps evenly.
  const count = countJumps(size);
  const tasks = new Set(taskSquares);
  const stops = kept.flatMap(({ kind, at }) => (kind === 'stop' ? at : []));
  const missOf = (turns: number) => Math.abs(Math.log(turns / wanted));
  /** Checking for traps is slow, so it is skipped for a board that already misses by `toBeat` or more. */
  const measure = (squares: Jump[], toBeat?: number) => {
    const course = { board: { ...bare, squares: [...squares, ...kept] }, rules, die };
    const solved = solveCourse(course);
    const expected = solved.solution.turns[0]!;
    const turns =
      (toBeat !== undefined && missOf(expected) >= toBeat) || checkCourse(course).length === 0
        ? expected
        : Number.POSITIVE_INFINITY;
    const shares = fork ? rateForks(solved).flatMap(({ branches }) => branches.map(({ better }) => better)) : [];
    const imbalance = Math.max(0, MIN_BRANCH_SHARE - Math.min(...shares));
    return { board: course.board, squares, turns, miss: missOf(turns) + imbalance };
  };
  const listTaken = (others: readonly Jump[]) =>
    new Set([...others.flatMap(({ at, to }) => [at, to]), ...kept.flatMap(getStarts), ...(fork?.squares ?? [])]);
  const isRisk = ({ at }: Jump) => fork?.squares.includes(at) ?? false;

  /** Places a jump in one stretch, sharing no end with another. `tilt` runs from 0 (helpful) to 1 (cruel). */
  function place(stretch: number, others: readonly Jump[], tilt: number): Jump[] {
    const taken = listTaken(others);
    const snakes = others.filter(({ kind }) => kind === 'snake').length;
    for (let attempt = 0; attempt < 40; attempt++) {
      const at = 2 + Math.floor(((stretch + random()) * (size - 2)) / count);
      // Nobody stays on a jump's start, and with a small die two in a row would cut off the square behind them.
      if (tasks.has(at) || (tasks.size > 0 && others.some((other) => Math.abs(other.at - at) === 1))) continue;
      // Each kind keeps at least a quarter of the jumps.
      const full = Math.max(1, Math.floor(count * 0.75));
      const down = snakes < full && (others.length - snakes >= full || random() < 0.2 + 0.6 * tilt);
      // Steep rather than flat, so that it looks like a ladder or a snake in a picture.
      const rows = 1 + Math.round(Math.min(winding.rows - 2, 7) * random() ** (3 - 2.5 * (down ? tilt : 1 - tilt)));
      const { row, column } = winding.getCell(at);
      const aimed =
        winding.getSquare(
          down ? row - rows : row + rows,
          column + Math.round((2 * random() - 1) * Math.min(rows + 1.4, 4.4)),
        ) ?? size;
      // It stays between the two stops around it.
      const [low = -1, high = size + 1] = [
        stops.filter((stop) => stop < at).sort((a, b) => b - a)[0],
        stops.filter((stop) => stop > at).sort((a, b) => a - b)[0],
      ];
      const to = aimed <= low || aimed >= high ? at + Math.round(random() * ((down ? low : high) - at)) : aimed;
      if (to > 0 && to < size && Math.abs(to - at) > 2 && !taken.has(at) && !taken.has(to))
        return [{ kind: down ? 'snake' : 'ladder', at, to }];
    }
    return [];
  }

  const mixes = estimateSolveCost(wish) > 4 ? 4 : 10;
  let best = measure([]);
  for (let [round, low, high] = [0, 0, 1]; round < mixes; round++) {
    const tilt = (low + high) / 2;
    const squares: Jump[] = fork ? placeRisks(fork, winding, listTaken([]), random) : [];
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
    const movesRisks = fork && moved && isRisk(moved);
    const others = best.squares.filter((square) => (movesRisks ? !isRisk(square) : square !== moved));
    const placed = movesRisks ? placeRisks(fork, winding, listTaken(others), random) : place(stretch, others, random());
    const hasRoom = others.filter((square) => !isRisk(square)).length < count;
    const tried = placed.length > 0 && hasRoom && measure([...others, ...placed], best.miss);
    if (tried && tried.miss < best.miss) best = tried;
  }
  const squares = best.squares.toSorted((a, b) => a.kind.localeCompare(b.kind) || a.at - b.at);
  return { board: { ...best.board, squares: [...squares, ...kept] }, turns: best.turns };
}

/**
 * A request that may give minutes in place of turns, and may omit the size. With neither `turns` nor `minutes`, a game
 * is to last as long as it would without jumps.
 */
export interface PartialRequest extends Omit<BoardRequest, 'size' | 'turns'> {
  readonly size?: number;
  readonly turns?: number;
  /** For a game of four players. */
  readonly minutes?: number;
}

/** The number of players that the preview's duration is for. */
const PREVIEW_PLAYERS = 4;
const MINUTES_TOLERANCE = 0.04;
const MAX_MINUTES_TRIES = 5;

export function generateFromPartial({ minutes, ...wish }: PartialRequest): Board | (OutOfReach & { size: number }) {
  const { rules, die, kept = [], paths, fork } = wish;
  const bare = (size: number) =>
    analyze({ board: { name: '', size, squares: kept, paths }, rules, die }, 1).expectedTurns;
  // The first of four players finishes well before the average player would.
  let turns =
    wish.turns ?? (minutes ? (1.4 * 60 * minutes) / SECONDS_PER_ROLL / PREVIEW_PLAYERS : bare(wish.size ?? 100));
  const size = wish.size ?? Math.max(fork ? MIN_SIZE_FOR_FORK : 0, chooseSize(turns, 100 / bare(100)));
  let best: { board: Board; miss: number } | undefined;
  for (let tries = 0; tries < (size > 300 ? 2 : MAX_MINUTES_TRIES); tries++) {
    const made = generate({ ...wish, size, turns });
    if ('nearest' in made && wish.turns === undefined && tries === 0 && Number.isFinite(made.nearest))
      turns = made.nearest;
    else if ('nearest' in made) return best && best.miss < 3 * MINUTES_TOLERANCE ? best.board : { ...made, size };
    else if (!minutes) return made;
    else {
      const ratio = (60 * minutes) / estimateSeconds(analyze({ board: made, rules, die }, PREVIEW_PLAYERS));
      const miss = Math.abs(Math.log(ratio));
      if (!best || miss < best.miss) best = { board: made, miss };
      if (miss < MINUTES_TOLERANCE) break;
      turns *= ratio;
    }
  }
  return best?.board ?? { nearest: turns, shortest: turns, longest: turns, size };
}

/**
 * Chooses a size in whole rows of ten, a little under what a walk without jumps would cover, since adding turns with
 * snakes is easier than saving them.
 */
const chooseSize = (turns: number, squaresPerTurn: number) =>
  Math.min(1000, Math.max(20, 10 * Math.round((0.9 * turns * squaresPerTurn) / 10)));
