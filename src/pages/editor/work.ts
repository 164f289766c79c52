import { toCsv } from '../../boards/csv.js';
import type { Design } from '../../boards/design.js';
import type { ColumnUse } from '../../boards/reading.js';
import { listSheetEntries, toSheetRows } from '../../boards/write.js';
import type { Board } from '../../engine/board.js';
import type { Preset } from '../../engine/rules.js';

// What is being edited: a board, and a table of its tasks as they were typed. Together they are a sheet like an export,
// so the bot's own reader says what the table means.

/** What a column of the table can be for. */
export const TASK_USES = [
  'square',
  'title',
  'text',
  'picture',
  'count',
  'points',
  'reward',
  'choose',
  'pool',
  'draw',
  'note',
] as const satisfies ColumnUse[];
export type TaskUse = (typeof TASK_USES)[number];

export type Row = readonly string[];

export interface Work {
  /** Without its notes, which are in the table. */
  readonly board: Board;
  /** The use of each column. */
  readonly uses: readonly TaskUse[];
  readonly rows: readonly Row[];
  readonly rules: Preset;
}

const toKey = (use: TaskUse) => (use === 'square' ? 'from' : use);

export function toWork(design: Design, rules: Preset): Work {
  const { notes: _, ...board } = design.board;
  const rows = listSheetEntries(design)
    .map((entry) => TASK_USES.map((use) => String(entry[toKey(use)] ?? '')))
    .filter((row) => row.slice(1).some(Boolean));
  return { board, uses: TASK_USES, rows, rules };
}

/** The work as a CSV file, with the line on which the table's first row stands. */
export function toSheet({ board, uses, rows }: Work): { text: string; firstLine: number } {
  const bare = { board, tasks: {} };
  const entries = rows.map((row) =>
    // A row with only its square is waiting for its task.
    hasTask(uses, row) ? Object.fromEntries(uses.map((use, column) => [toKey(use), row[column] || undefined])) : {},
  );
  const sheet = toSheetRows(bare, [...listSheetEntries(bare), ...entries]);
  return { text: toCsv(sheet, false), firstLine: sheet.length - rows.length + 1 };
}

const hasTask = (uses: Work['uses'], row: Row) => row.some((cell, column) => cell.trim() && uses[column] !== 'square');

export const getCell = ({ uses }: Pick<Work, 'uses'>, row: Row | undefined, use: TaskUse): string =>
  row?.[uses.indexOf(use)] ?? '';

/**
 * Writes a block of cells from this one on, adding rows as needed. A row that was blank gets the square after the one
 * above it, unless it names a square or a pool itself.
 */
export function setCells(work: Work, top: number, left: number, block: readonly Row[]): Work {
  const rows = [...work.rows];
  const squares = work.uses.indexOf('square');
  for (const [offset, cells] of block.entries()) {
    const before = rows[top + offset];
    const row = work.uses.map((_, column) => cells[column - left] ?? before?.[column] ?? '');
    if (!before?.some(Boolean) && !row[squares] && !getCell(work, row, 'pool'))
      row[squares] = String((Number(rows.slice(0, top + offset).findLast((one) => one[squares])?.[squares]) || 0) + 1);
    rows[top + offset] = row;
  }
  return { ...work, rows };
}

/** The column that had this use gets the other's, so that every use keeps a column. */
export function setUse(work: Work, column: number, use: TaskUse): Work {
  const former = work.uses[column] as TaskUse;
  return { ...work, uses: work.uses.map((one, index) => (index === column ? use : one === use ? former : one)) };
}

/** Finds a square's first row, or adds one in order. */
export function ensureRow(work: Work, square: number): { work: Work; row: number } {
  const squares = work.rows.map((row) => Number(getCell(work, row, 'square')) || Number.POSITIVE_INFINITY);
  if (squares.includes(square)) return { work, row: squares.indexOf(square) };
  const row = [...squares, Number.POSITIVE_INFINITY].findIndex((other) => other > square);
  const added = work.uses.map((use) => (use === 'square' ? String(square) : ''));
  return { work: { ...work, rows: work.rows.toSpliced(row, 0, added) }, row };
}

/** Adds another table's rows. Where both have a square or fill a pool, the added rows replace the others. */
export function addRows(work: Work, added: Work): Work {
  const getPlace = (row: Row) => getCell(work, row, 'square').trim() || getCell(work, row, 'pool').trim();
  const rows = added.rows.map((row) => work.uses.map((use) => getCell(added, row, use)));
  const places = new Set(rows.map(getPlace));
  return { ...work, rows: [...work.rows.filter((row) => !places.has(getPlace(row))), ...rows] };
}
