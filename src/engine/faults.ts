import type { Board } from './board.js';
import type { Course } from './move.js';
import { type Flaw, flawOf, numbersOf, type Square, startsOf } from './square.js';
import { trappedSquares } from './traps.js';

/** A reason to refuse a board. */
export type BoardFault = FaultDetail & {
  /** The board's entries that are to blame, so that a file's reader can name their lines. */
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
  const trapped = trappedSquares(course);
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
  const sound: Square[] = [];
  for (const square of squares) {
    const own = checkSquare(square, sized ? size : Number.POSITIVE_INFINITY);
    faults.push(...own);
    if (own.length === 0) sound.push(square);
    for (const start of startsOf(square)) {
      const other = starts.get(start);
      if (other) faults.push({ cause: 'shared-start', blame: [other, square], first: other, second: square, start });
      else starts.set(start, square);
    }
  }
  return [...faults, ...loops(sound)];
}

export function checkSquare(square: Square, size = Number.POSITIVE_INFINITY): BoardFault[] {
  const blame = [square];
  const broken = numbersOf(square).filter((number) => !Number.isSafeInteger(number));
  if (broken.length > 0) return [{ cause: 'not-whole', blame, square, value: broken[0] as number }];
  const faults: BoardFault[] = [];
  const ends = [square.at, ...('to' in square ? [square.to] : [])].filter((end) => end < 0 || end > size);
  if (ends.length > 0) {
    if (Number.isFinite(size)) faults.push({ cause: 'off-board', blame, square, ends, size });
    else faults.push({ cause: 'off-any-board', blame, square, ends });
  }
  const flaw = flawOf(square);
  if (flaw) faults.push({ cause: flaw, blame, square });
  for (const start of startsOf(square)) {
    if (start === 0) faults.push({ cause: 'on-start', blame, square });
    else if (start === size) faults.push({ cause: 'on-finish', blame, square, size });
  }
  return faults;
}

function loops(squares: readonly Square[]): BoardFault[] {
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
