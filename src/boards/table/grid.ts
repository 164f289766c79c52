import { CsvError, parse } from 'csv-parse/sync';
import type { SquareKind } from '../../engine/square.js';
import type { DesignBuilder } from '../builder.js';
import { isAddress, isNumeric, isPictureFile, parseSquareNumber } from '../cells.js';
import { unguarded } from '../csv.js';
import { LIMITS } from '../design.js';
import { excerpt } from '../reading.js';
import { applySetting, parseSetting } from '../text/settings.js';
import { isBareStop, parseKind, parseSettingName } from '../words.js';
import { parseHeading } from './headings.js';

// From delimited text to a table: its cells, its row of headings, and what stands around them.

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The kind of square that it is listed under, as in a section headed "Snakes". */
  readonly section?: SquareKind;
}

/** What a workbook, a CSV, pasted cells and a list of JSON or YAML objects all become. */
export interface Table {
  /** Empty if it has no row of headings. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** It is laid out as this product's exports are, so its columns are known and its texts are only texts. */
  readonly isExport?: boolean;
}

const EXPORT_HEADINGS = ['kind', 'from', 'to', 'turns', 'note', 'task', 'text', 'picture'];

/** Headings are looked for in this many rows. */
const TOP_ROWS = 20;

export const getFilled = ({ cells }: Row): string[] => cells.filter(Boolean);

interface SplitOptions {
  readonly byRows?: boolean;
  readonly most?: number;
  readonly ignoreQuotes?: boolean;
}

/** The rows that hold anything, or the line by which a quotation mark is still open. */
export function splitRows(text: string, delimiter: string, options: SplitOptions): Row[] | { openAt: number } {
  const rows: Row[] = [];
  let breaksInCells = 0;
  const keep = (record: string[], { lines }: { lines: number }) => {
    const breaks = record.join('').split('\n').length - 1;
    breaksInCells += breaks;
    const cells = record.map((cell) => unguarded(cell.trim()));
    // A markdown table has a rule below its headings, and may stand in a code fence. FALSE is an unticked box.
    if (!cells.every((cell) => /^([-: ]*|```\w*|sep=.?|FALSE)$/.test(cell)))
      rows.push({ line: lines - (options.byRows ? breaksInCells : breaks), cells });
    return record;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      to: options.most ?? LIMITS.lines + 1,
      max_record_size: 50_000,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      skip_empty_lines: true,
      ltrim: true,
      on_record: keep,
      ...(options.ignoreQuotes && { quote: false }),
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { openAt: Number(error.lines) };
  }
}

/** How many of a row's cells are headings that are known. */
export function countHeadings({ cells }: Row, countsUnrelated = true): number {
  return cells.slice(0, LIMITS.columns).filter((cell, index) => {
    if (cell === '' || cell.length > 40) return false;
    const { meanings, words, isUnrelated } = parseHeading(cell, cells[index - 1]);
    return (meanings.length > 0 && words !== '') || (countsUnrelated && isUnrelated && !words.includes(' '));
  }).length;
}

/** The index of the row of headings, or -1. */
function findHeadingRow(rows: readonly Row[]): number {
  const top = rows.slice(0, TOP_ROWS);
  const scores = top.map((row) => countHeadings(row));
  const best = scores.indexOf(Math.max(2, ...scores));
  if (best >= 0) return best;

  // With one known word at most, the cells below have to show that it is no row of data.
  const isData = (cell = '') => isNumeric(cell) || isAddress(cell) || isPictureFile(cell);
  const width = getFilled(top[Math.floor(top.length / 2)] ?? { line: 0, cells: [] }).length;
  return top.findIndex((row, index) => {
    const below = rows.slice(index + 1, index + TOP_ROWS);
    const isFirstOfTable = top.slice(0, index).every((above) => getFilled(above).length < Math.max(width, 3));
    if (getFilled(row).length < 2 || below.length === 0 || !isFirstOfTable || isSettingRow(row)) return false;
    if (top.slice(0, index).some((above) => above.cells.some(isNumeric) && !isSettingRow(above))) return false;
    const continues = (cell: string, column: number) =>
      parseSquareNumber(cell) !== undefined &&
      parseSquareNumber(cell) === Number(parseSquareNumber(below[0]?.cells[column] ?? '')) - 1;
    if (row.cells.some(continues)) return false;
    const recurs = (cell: string, column: number) => below.some(({ cells }) => cells[column] === cell);
    if (scores[index] === 1) return !row.cells.some((cell, column) => cell !== '' && recurs(cell, column));
    const headsData = (cell: string, column: number) =>
      cell !== '' && below.slice(0, 2).every(({ cells }) => isData(cells[column]));
    return !row.cells.some(isData) && row.cells.some(headsData);
  });
}

const isSettingRow = (row: Row) => parseSettingRow(row) !== undefined;

/** "size,60" in two cells, or "size: 60" in one. */
function parseSettingRow(row: Row) {
  const [first = '', value, more] = getFilled(row);
  if (value === undefined) {
    const setting = parseSetting(first);
    return setting?.isPlain ? setting : undefined;
  }
  const key = parseSettingName(first.replace(/ ?:$/, ''));
  const fits = key === 'name' ? /^name$|^board|:$/.test(first) : /^[\d०-९]/.test(value);
  return key && fits && more === undefined ? { key, value, isPlain: true } : undefined;
}

/** Takes the settings and banners around a table to `builder`, and returns the table itself. */
export function toTable(all: readonly Row[], builder: DesignBuilder): Table {
  const headingIndex = findHeadingRow(all);
  const headings = all[headingIndex]?.cells ?? [];
  const listMeanings = ({ cells }: Pick<Row, 'cells'>) =>
    cells.map((cell) => parseHeading(cell).meanings[0]?.use ?? cell).join();
  const ownMeanings = listMeanings({ cells: headings });
  const firstWideRow = all.findIndex((row) => getFilled(row).length > 1 && !isSettingRow(row));
  const rows: Row[] = [];
  let section: SquareKind | undefined;

  for (const [index, row] of all.entries()) {
    const { line, cells } = row;
    const filled = getFilled(row);
    const [first = ''] = filled;
    const isAbove = index < (headingIndex < 0 ? firstWideRow : headingIndex);
    const setting = parseSettingRow(row);
    const sectionKind = filled.length === 1 && !isBareStop(first) ? parseKind(first.replace(/:$/, '')) : undefined;
    const stray = headingIndex < 0 ? undefined : cells.slice(headings.length).find(Boolean);
    if (index === headingIndex) continue;
    if (setting && (isAbove || filled.length === 1 || /^size$/i.test(first))) applySetting(line, setting, builder);
    else if (sectionKind && /^\W*from|^[^a-z]*$|jump/.test(ownMeanings) && !ownMeanings.includes('title'))
      section = sectionKind;
    else if (isAbove && filled.filter(isNumeric).length > 1)
      builder.addProblem(line, { cause: 'numbers-above-headings' });
    else if (isAbove && filled.length === 1 && !/^(#|\/\/)/.test(first)) builder.addBanner(line, first);
    else if (isAbove || (!cells.some(isNumeric) && countHeadings(row) > 1 && listMeanings(row) === ownMeanings))
      builder.remarkOnLine('title-left-out', line, filled.join(' '));
    else if (stray) builder.addProblem(line, { cause: 'cell-without-heading', text: excerpt(stray) });
    else rows.push({ line, cells, section });
  }
  return { headings, rows, isExport: EXPORT_HEADINGS.every((heading) => headings.includes(heading)) };
}
