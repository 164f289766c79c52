import type { LogExcerpt } from '../../app/model.js';
import { type Board, getSquaresAt } from '../../engine/board.js';
import { addStepStarts } from '../../engine/move.js';
import { getCurrentLanguage, say } from '../language.js';
import { FORK, filterBoard, JOIN, listKeyLines, SQUARE_STYLES } from './squares.js';

// Draws a board as a grid of emoji.

/** Ten emoji and a short label fit a phone's line. */
const COLUMNS = 10;
const ROWS = 10;

export const SHARED = '👥';
export const FINISH = '🏁';
const EMPTY = '◽';
const BEYOND = '◾';

/** The part of a board that one message shows. */
interface Window {
  /** Top row first, each with its squares from left to right and its emoji without any tokens. */
  readonly rows: readonly { readonly label: string; readonly squares: readonly number[]; readonly bare: string }[];
  readonly first: number;
  readonly last: number;
  /** The key to the special squares, cached by language. */
  readonly keys: Map<string, string>;
}

const windows = new WeakMap<Board, Map<number, Window>>();

/** The ten rows to show, with more of them ahead of `focus` than behind it. Cached by board. */
function getWindow(board: Board, focus: number): Window {
  const total = Math.ceil(board.size / COLUMNS);
  const bottom = Math.max(0, Math.min(getRow(focus) - 3, total - ROWS));
  const known = windows.get(board) ?? new Map<number, Window>();
  const window = known.get(bottom) ?? makeWindow(board, bottom, Math.min(total, bottom + ROWS));
  windows.set(board, known.set(bottom, window));
  return window;
}

const getRow = (square: number) => Math.floor((square - 1) / COLUMNS);

function makeWindow(board: Board, bottom: number, top: number): Window {
  const [first, last] = [bottom * COLUMNS + 1, Math.min(top * COLUMNS, board.size)];
  const rows = Array.from({ length: top - bottom }, (_, index) => {
    const row = top - 1 - index;
    const squares = Array.from(
      { length: COLUMNS },
      (_, column) => row * COLUMNS + (row % 2 ? COLUMNS - column : column + 1),
    );
    const leftmost = String(Math.min(squares[0] as number, board.size)).padStart(String(last).length);
    return {
      label: `\`${leftmost}${row % 2 ? '←' : '→'}\``,
      squares,
      bare: squares.map((square) => getIcon(board, square)).join(''),
    };
  });
  return { rows, first, last, keys: new Map() };
}

function makeKey(board: Board, { first, last }: Window): string {
  const key = listKeyLines(
    filterBoard(board, (square) => square >= first && square <= last),
    false,
  ).map(({ icon, ...line }) => `${icon} ${say('key-under-grid', line)}`);
  if (last - first + 1 < board.size)
    key.unshift(say('play-grid-window', { first: String(first), last: String(last), size: String(board.size) }));
  return key.map((line) => `\n-# ${line}`).join('');
}

function getIcon(board: Board, square: number): string {
  if (square >= board.size) return square === board.size ? FINISH : BEYOND;
  const [special] = getSquaresAt(board, square);
  const targets = board.paths?.[square];
  // A stop on a fork only makes sure that the fork is met.
  if (targets && (!special || (special.kind === 'stop' && targets.length > 1))) return targets.length > 1 ? FORK : JOIN;
  return special ? SQUARE_STYLES[special.kind].icon : EMPTY;
}

/** The grid's rows, with `marks` in place of their squares. */
export function drawGridRows(board: Board, focus: number, marks: ReadonlyMap<number, string>): string[] {
  return getWindow(board, focus).rows.map(({ label, squares, bare }) => {
    const marked = squares.some((square) => marks.has(square));
    return `${label} ${marked ? squares.map((square) => marks.get(square) ?? getIcon(board, square)).join('') : bare}`;
  });
}

/** The grid with its key. */
export function drawEmojiGrid(board: Board, focus = 0, marks: ReadonlyMap<number, string> = new Map()): string {
  const window = getWindow(board, focus);
  const key = window.keys.get(getCurrentLanguage()) ?? makeKey(board, window);
  window.keys.set(getCurrentLanguage(), key);
  return drawGridRows(board, focus, marks).join('\n') + key;
}

export const TRAIL = { start: '👣', up: '⬆️', down: '⬇️' };

/** Marks where the latest move began, and where it took a ladder, a snake or a teleport. A token hides a mark. */
export function makeTrailMarks({ entries, holders }: LogExcerpt): [square: number, mark: string][] {
  const moves = entries.flatMap(({ event }) => (event.type === 'rolled' || event.type === 'displaced' ? event : []));
  // Computer players answer at once, and would wipe out the trail of the member who pressed.
  const last =
    moves.findLast((move) => holders.get('play' in move ? move.play.seat : move.seat)?.kind !== 'computer') ??
    moves.at(-1);
  const isUndone =
    entries.findLastIndex(({ event }) => event.type === 'corrected') > entries.findIndex(({ event }) => event === last);
  if (!last || isUndone) return [];
  const jumps = ('steps' in last ? addStepStarts(last.from, last.steps) : []).filter(({ kind }) =>
    ['ladder', 'snake', 'teleport'].includes(kind),
  );
  return [
    [last.from, TRAIL.start],
    ...jumps.map(({ from, to }): [number, string] => [from, to > from ? TRAIL.up : TRAIL.down]),
  ];
}
