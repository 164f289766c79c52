import { type Board, findFirstAbove } from './board.js';

// Which square follows which, and how far each is from the finish. With forks, a higher number may be further behind.

/** The way on from a square that does not simply lead to the next number. */
export interface Path {
  readonly at: number;
  readonly targets: readonly number[];
}

/** In ascending order. */
export const listPaths = ({ paths = {} }: Board): Path[] =>
  Object.entries(paths)
    .map(([at, targets]) => ({ at: Number(at), targets }))
    .sort((a, b) => a.at - b.at);

/** A path's targets as a board holds them: ascending, and each once. */
export const toTargets = (squares: readonly number[]): number[] => [...new Set(squares)].sort((a, b) => a - b);

export const isFork = ({ targets }: Path): boolean => targets.length > 1;

export const hasForks = (board: Board): boolean => board.paths !== undefined && listPaths(board).some(isFork);

/** The squares that a walk can step on to. The finish has none. */
export const listNextSquares = ({ paths, size }: Board, square: number): readonly number[] =>
  paths?.[square] ?? (square < size ? [square + 1] : []);

/** The squares that have a path, ascending, and the steps left from each. */
interface Distances {
  readonly starts: readonly number[];
  readonly stepsLeft: Map<number, number>;
}

const distancesByBoard = new WeakMap<Board, Distances>();

/** The fewest steps from a square to the finish, without any jump. */
export function countStepsLeft(board: Board, square: number): number {
  if (!board.paths) return board.size - square;
  const { starts, stepsLeft } = distancesByBoard.get(board) ?? measureDistances(board);
  const next = findFirstAbove(starts, square - 1) ?? board.size;
  return next - square + (stepsLeft.get(next) ?? 0);
}

/** Works down from the finish, so that each path needs only those measured before it. */
function measureDistances(board: Board): Distances {
  const paths = listPaths(board);
  const distances = { starts: paths.map(({ at }) => at), stepsLeft: new Map<number, number>() };
  distancesByBoard.set(board, distances);
  for (const { at, targets } of paths.toReversed())
    distances.stepsLeft.set(at, 1 + Math.min(...targets.map((target) => countStepsLeft(board, target))));
  return distances;
}

/** How far ahead a square is. On a board without paths, that is its number. */
export const getProgress = (board: Board, square: number): number => board.size - countStepsLeft(board, square);

/** The squares of a forward walk, both ends included. `via` are those that it reached along a path. */
export function listWalked(board: Board, from: number, to: number, via: readonly number[] = []): number[] {
  const walked = [from];
  for (let square = from, taken = 0; square < to; walked.push(square))
    square = (board.paths?.[square] && via[taken++]) || square + 1;
  return walked;
}
