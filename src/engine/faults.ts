import { type Board, findFirstAbove } from './board.js';
import { listFaces } from './die.js';
import { listOrigins } from './items.js';
import { type Course, listWays, MAX_WAYS, type MoveStart } from './move.js';
import { listNextSquares, listPaths, type Path } from './paths.js';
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
  | { readonly cause: 'path-off-board' | 'path-not-forward'; readonly path: Path; readonly size: number }
  | { readonly cause: 'too-many-ways'; readonly from: number; readonly roll: number; readonly most: number }
  | { readonly cause: 'loop'; readonly route: readonly number[] }
  | { readonly cause: 'trapped-by-squares' | 'trapped-by-rules'; readonly trapped: readonly number[] };

/** Every reason to refuse a board for a game with these rules and this die. */
export function checkCourse(course: Course): BoardFault[] {
  const faults = checkBoard(course.board);
  if (faults.length > 0) return faults;
  const { trapped, crowded } = explore(course);
  if (crowded) return [{ cause: 'too-many-ways', blame: [], ...crowded, most: MAX_WAYS }];
  if (trapped.length === 0) return [];
  const ahead = listWithinReach(course, trapped.at(-1) as number);
  const blame = course.board.squares.filter(({ at }) => ahead.has(at));
  return [{ cause: blame.length > 0 ? 'trapped-by-squares' : 'trapped-by-rules', blame, trapped }];
}

/** The squares that the highest roll or any lower one could walk to. */
function listWithinReach({ board, die }: Course, from: number): Set<number> {
  const steps = new Map([[from, 0]]);
  for (const [square, taken] of steps)
    for (const next of taken < die.length ? listNextSquares(board, square) : [])
      if (!steps.has(next)) steps.set(next, taken + 1);
  steps.delete(from);
  return new Set(steps.keys());
}

/** The faults that a board has under any rules. */
export function checkBoard(board: Board): BoardFault[] {
  const { size, squares } = board;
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
  const paths = sized ? listPaths(board) : [];
  return [...faults, ...findLoops(valid), ...paths.flatMap((path) => checkPath(path, size))];
}

export function checkPath(path: Path, size: number): BoardFault[] {
  const { at, targets } = path;
  const isSquare = (square: number) => Number.isInteger(square) && square >= 1 && square <= size;
  if (![at, ...targets].every(isSquare)) return [{ cause: 'path-off-board', blame: [], path, size }];
  const leadsOn = targets.length > 0 && targets.every((target) => target > at);
  return leadsOn ? [] : [{ cause: 'path-not-forward', blame: [], path, size }];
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

/**
 * Follows every move from the start. `trapped` are the squares, ascending, that a player can reach but never finish
 * from, whatever they pick. `crowded` is the first roll that has too many ways.
 */
function explore(course: Course): { trapped: number[]; crowded?: { from: number; roll: number } } {
  const faces = listFaces(course.die);
  const skipAhead = makeSkipper(course);
  const toKey = ({ position, sixes }: MoveStart) => position * 3 + sixes;
  const moveStarts = course.board.size > MAX_SIZE_WITHOUT_SKIPPING ? [{ position: 0, sixes: 0 }] : listOrigins(course);
  const sources = new Map<number, number[]>(moveStarts.map((moveStart) => [toKey(moveStart), []]));
  for (const moveStart of moveStarts) {
    if (moveStart.position === course.board.size) continue;
    for (const face of faces) {
      const ways = listWays(course, moveStart, face);
      if (ways.length > MAX_WAYS) return { trapped: [], crowded: { from: moveStart.position, roll: face } };
      for (const { to, sixes } of ways) {
        const next = skipAhead({ position: to, sixes });
        if (!sources.has(toKey(next))) {
          sources.set(toKey(next), []);
          moveStarts.push(next);
        }
        sources.get(toKey(next))?.push(toKey(moveStart));
      }
    }
  }
  const safe = new Set([toKey({ position: course.board.size, sixes: 0 })]);
  for (const key of safe) for (const source of sources.get(key) ?? []) safe.add(source);
  const trapped = moveStarts.filter((moveStart) => !safe.has(toKey(moveStart))).map(({ position }) => position);
  return { trapped: [...new Set(trapped)].sort((a, b) => a - b) };
}

/**
 * Returns a function that skips ahead over empty squares. With a die that can roll 1, every later square of an empty
 * stretch is reachable, so each is equivalent to the one four full rolls before its end. That leaves room for three
 * sixes.
 */
function makeSkipper({ board, die }: Course): (moveStart: MoveStart) => MoveStart {
  if (board.size <= MAX_SIZE_WITHOUT_SKIPPING || !die[0] || die.length === 1) return (moveStart) => moveStart;
  // A path acts on the step after its square.
  const branches = listPaths(board).map(({ at }) => at + 1);
  const landmarks = [...board.squares.flatMap(getStarts), ...branches, board.size].sort((a, b) => a - b);
  return (moveStart) => {
    // The rules may require a 6 to leave the start.
    if (moveStart.position === 0) return moveStart;
    const position = (findFirstAbove(landmarks, moveStart.position) ?? board.size) - 4 * die.length;
    return position > moveStart.position ? { position, sixes: 0 } : moveStart;
  };
}
