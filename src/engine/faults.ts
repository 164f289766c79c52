import type { Board } from './board.js';
import { listFaces } from './die.js';
import { type Course, type MoveStart, move } from './move.js';
import { type Flaw, findFlaw, getNumbers, getStarts, type Square } from './square.js';

// Validates boards: each square, the squares together, and whether a player can always finish.

/** A reason to refuse a board. */
export type BoardFault = FaultDetail & {
  /** The squares at fault, so that a file reader can name their lines. */
  readonly blame: readonly Square[];
};

type FaultDetail =
  | { readonly cause: 'size'; readonly size: number }
  | { readonly cause: 'not-whole'; readonly square: Square; readonly value: number }
  | { readonly cause: 'off-board'; readonly square: Square; readonly ends: readonly number[]; readonly size: number }
  | { readonly cause: 'off-any-board'; readonly square: Square; readonly ends: readonly number[] }
  | { readonly cause: Flaw; readonly square: Square }
  | { readonly cause: 'on-start'; readonly square: Square }
  | { readonly cause: 'on-finish'; readonly square: Square; readonly size: number }
  | { readonly cause: 'shared-start'; readonly first: Square; readonly second: Square; readonly start: number }
  | { readonly cause: 'loop'; readonly route: readonly number[] }
  | { readonly cause: 'trapped-by-squares' | 'trapped-by-rules'; readonly trapped: readonly number[] };

/** Every reason to refuse a board for a game with these rules and this die. */
export function checkCourse(course: Course): BoardFault[] {
  const faults = checkBoard(course.board);
  if (faults.length > 0) return faults;
  const trapped = findTrappedSquares(course);
  if (trapped.length === 0) return [];
  const last = trapped.at(-1) as number;
  const blame = course.board.squares.filter(({ at }) => at > last && at <= last + course.die.length);
  return [{ cause: blame.length > 0 ? 'trapped-by-squares' : 'trapped-by-rules', blame, trapped }];
}

/** The faults that a board has under any rules. */
export function checkBoard({ size, squares }: Board): BoardFault[] {
  const faults: BoardFault[] = [];
  const sized = Number.isSafeInteger(size) && size >= 2;
  if (!sized) faults.push({ cause: 'size', blame: [], size });
  const starts = new Map<number, Square>();
  const valid: Square[] = [];
  for (const square of squares) {
    const own = checkSquare(square, sized ? size : Number.POSITIVE_INFINITY);
    faults.push(...own);
    if (own.length === 0) valid.push(square);
    for (const start of getStarts(square)) {
      const other = starts.get(start);
      if (other) faults.push({ cause: 'shared-start', blame: [other, square], first: other, second: square, start });
      else starts.set(start, square);
    }
  }
  return [...faults, ...findLoops(valid)];
}

export function checkSquare(square: Square, size = Number.POSITIVE_INFINITY): BoardFault[] {
  const blame = [square];
  const fractions = getNumbers(square).filter((number) => !Number.isSafeInteger(number));
  if (fractions.length > 0) return [{ cause: 'not-whole', blame, square, value: fractions[0] as number }];
  const faults: BoardFault[] = [];
  const ends = [square.at, ...('to' in square ? [square.to] : [])].filter((end) => end < 0 || end > size);
  if (ends.length > 0) {
    if (Number.isFinite(size)) faults.push({ cause: 'off-board', blame, square, ends, size });
    else faults.push({ cause: 'off-any-board', blame, square, ends });
  }
  const flaw = findFlaw(square);
  if (flaw) faults.push({ cause: flaw, blame, square });
  for (const start of getStarts(square)) {
    if (start === 0) faults.push({ cause: 'on-start', blame, square });
    else if (start === size) faults.push({ cause: 'on-finish', blame, square, size });
  }
  return faults;
}

function findLoops(squares: readonly Square[]): BoardFault[] {
  const jumps = new Map(
    squares.flatMap((one) => (one.kind === 'ladder' || one.kind === 'snake' ? [[one.at, one]] : [])),
  );
  const faults: BoardFault[] = [];
  for (const first of jumps.values()) {
    const path: Square[] = [];
    let position = first.at;
    for (let jump = jumps.get(position); jump; jump = jumps.get(position)) {
      jumps.delete(position);
      path.push(jump);
      position = jump.to;
    }
    const entry = path.findIndex(({ at }) => at === position);
    if (entry < 0) continue;
    const blame = path.slice(entry);
    faults.push({ cause: 'loop', blame, route: [...blame.map(({ at }) => at), position] });
  }
  return faults;
}

/** On a larger board the search skips empty stretches, so that its cost depends only on the special squares. */
const MAX_SIZE_WITHOUT_SKIPPING = 10_000;

/** The squares, ascending, that a player can reach but never finish from. */
function findTrappedSquares(course: Course): number[] {
  const faces = listFaces(course.die);
  const skipAhead = makeSkipper(course);
  const toKey = ({ position, sixes }: MoveStart) => position * 3 + sixes;
  const sources = new Map<number, number[]>([[0, []]]);
  const moveStarts: MoveStart[] = [{ position: 0, sixes: 0 }];
  for (const moveStart of moveStarts) {
    if (moveStart.position === course.board.size) continue;
    for (const face of faces) {
      const { to, sixes } = move(course, moveStart, face);
      const next = skipAhead({ position: to, sixes });
      const known = sources.get(toKey(next));
      if (known) known.push(toKey(moveStart));
      else {
        sources.set(toKey(next), [toKey(moveStart)]);
        moveStarts.push(next);
      }
    }
  }
  const safe = new Set([toKey({ position: course.board.size, sixes: 0 })]);
  for (const key of safe) for (const source of sources.get(key) ?? []) safe.add(source);
  const trapped = moveStarts.filter((moveStart) => !safe.has(toKey(moveStart))).map(({ position }) => position);
  return [...new Set(trapped)].sort((a, b) => a - b);
}

/**
 * Returns a function that skips ahead over empty squares. With a die that can roll 1, every later square of an empty
 * stretch is reachable, so each is equivalent to the one four full rolls before its end. That leaves room for three
 * sixes.
 */
function makeSkipper({ board, die }: Course): (moveStart: MoveStart) => MoveStart {
  if (board.size <= MAX_SIZE_WITHOUT_SKIPPING || !die[0] || die.length === 1) return (moveStart) => moveStart;
  const landmarks = [...board.squares.flatMap(getStarts), board.size].sort((a, b) => a - b);
  return (moveStart) => {
    // The rules may require a 6 to leave the start.
    if (moveStart.position === 0) return moveStart;
    let [low, high] = [0, landmarks.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((landmarks[middle] as number) > moveStart.position) high = middle;
      else low = middle + 1;
    }
    const position = (landmarks[low] as number) - 4 * die.length;
    return position > moveStart.position ? { position, sixes: 0 } : moveStart;
  };
}
