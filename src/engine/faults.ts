import type { Board } from './board.js';
import type { Course } from './move.js';
import { flawOf, numbersOf, type Square, startsOf } from './square.js';
import { trappedSquares } from './traps.js';

export interface Fault {
  readonly cause: 'size' | 'not-whole' | 'off-board' | 'flawed' | 'bad-start' | 'shared-start' | 'loop' | 'trap';
  /** The board's entries that are to blame, so that a file's reader can name their lines. */
  readonly blame: readonly Square[];
  /** Names the squares, the cause and the fix. */
  readonly message: string;
}

const label = (square: Square) => `${square.kind} ${'to' in square ? `${square.at}→${square.to}` : `on ${square.at}`}`;

/** Every reason to refuse a board for a game with these rules and this die. */
export function checkCourse(course: Course): Fault[] {
  const faults = checkBoard(course.board);
  if (faults.length > 0) return faults;
  const trapped = trappedSquares(course);
  if (trapped.length === 0) return [];
  const last = trapped.at(-1) as number;
  const blame = course.board.squares.filter(({ at }) => at > last && at <= last + course.die.length);
  const fix =
    blame.length > 0 ? `Move or remove one of: ${blame.map(label).join(', ')}` : 'Change the die or the rules';
  const message = `The finish cannot be reached from ${ranges(trapped)} with these rules and this die. ${fix}.`;
  return [{ cause: 'trap', blame, message }];
}

/** The faults that a board has under any rules. */
export function checkBoard({ size, squares }: Board): Fault[] {
  const faults: Fault[] = [];
  const sized = Number.isSafeInteger(size) && size >= 2;
  if (!sized) faults.push({ cause: 'size', blame: [], message: `The size is ${size}. Use a whole number from 2 up.` });
  const starts = new Map<number, Square>();
  const sound: Square[] = [];
  for (const square of squares) {
    const own = checkSquare(square, sized ? size : Number.POSITIVE_INFINITY);
    faults.push(...own);
    if (own.length === 0) sound.push(square);
    for (const start of startsOf(square)) {
      const other = starts.get(start);
      if (other) {
        const message = `The ${label(other)} and the ${label(square)} both start on ${start}. Move or remove one.`;
        faults.push({ cause: 'shared-start', blame: [other, square], message });
      } else starts.set(start, square);
    }
  }
  return [...faults, ...loops(sound)];
}

export function checkSquare(square: Square, size = Number.POSITIVE_INFINITY): Fault[] {
  const fault = (cause: Fault['cause'], text: string): Fault => ({
    cause,
    blame: [square],
    message: `The ${label(square)} ${text}.`,
  });
  const broken = numbersOf(square).filter((number) => !Number.isSafeInteger(number));
  if (broken.length > 0) return [fault('not-whole', `holds ${String(broken[0])}, which is not a whole number`)];
  const faults: Fault[] = [];
  const outside = [square.at, ...('to' in square ? [square.to] : [])].filter((end) => end < 0 || end > size);
  if (outside.length > 0) {
    const extent = Number.isFinite(size) ? `1 to ${size}` : 'numbered from 1';
    faults.push(fault('off-board', `is off the board at ${outside.join(' and ')}. The squares are ${extent}`));
  }
  const flaw = flawOf(square);
  if (flaw) faults.push(fault('flawed', flaw));
  for (const start of startsOf(square).filter((start) => start === 0 || start === size)) {
    faults.push(
      fault('bad-start', `starts on ${start}, the ${start === 0 ? 'start' : 'finish'}, where nothing may. Move it`),
    );
  }
  return faults;
}

function loops(squares: readonly Square[]): Fault[] {
  const jumps = new Map(
    squares.flatMap((one) => (one.kind === 'ladder' || one.kind === 'snake' ? [[one.at, one]] : [])),
  );
  const faults: Fault[] = [];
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
    const route = [...blame.map(({ at }) => at), position].join('→');
    faults.push({ cause: 'loop', blame, message: `Ladders and snakes form a loop: ${route}. Move one end.` });
  }
  return faults;
}

/** Sorted squares as "1–4, 9", cut short after a dozen runs. */
export function ranges(squares: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const square of squares) {
    const run = runs.at(-1);
    if (run && run[1] === square - 1) run[1] = square;
    else runs.push([square, square]);
  }
  const names = runs.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  return (names.length > 12 ? [...names.slice(0, 11), '…', names.at(-1)] : names).join(', ');
}
