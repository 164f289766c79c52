import { CsvError, parse } from 'csv-parse/sync';
import type { SquareKind } from '../../engine/square.js';
import { parseArtLine } from '../art.js';
import type { DesignBuilder } from '../builder.js';
import { isAddress, isNumeric, isPictureFile, parseSquareNumber } from '../cells.js';
import { unescapeFormula } from '../csv.js';
import { LIMITS } from '../design.js';
import { type BoardProblem, toExcerpt } from '../reading.js';
import { applySetting, parseSetting } from '../text/settings.js';
import { isLikelyTitle, parseKind, parseSettingName } from '../words.js';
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

/** Returns the rows that hold anything. With `sample`, it reads only that many and never gives a problem. */
export function splitRows(text: string, delimiter: string, byRows = false, sample?: number): Row[] | BoardProblem {
  const rows: Row[] = [];
  let breaksInCells = 0;
  const keep = (record: string[], { lines }: { lines: number }) => {
    const breaks = record.join('').split('\n').length - 1;
    breaksInCells += breaks;
    const cells = record.map((cell) => unescapeFormula(cell.trim()));
    // A markdown table has a rule below its headings, and may stand in a code fence. FALSE is an unticked box.
    if (!cells.every((cell) => /^([-: ]*|```\w*|sep=.?|FALSE)$/.test(cell)))
      rows.push({ line: lines - (byRows ? breaksInCells : breaks), cells });
    return record;
  };
  // Rows of bare delimiters become empty lines, which count towards no limit.
  const source = text.replace(/^(?:[,;|\t ]|"")+$|("[^"]*")/gm, '$1');
  const lenient = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true, ltrim: true };
  try {
    const options = { ...lenient, delimiter, record_delimiter: '\n', max_record_size: 50_000, on_record: keep };
    const { length } = parse(source, { ...options, to: sample ?? LIMITS.lines + 1 });
    if (length > LIMITS.lines) return { line: null, cause: 'too-many-lines', most: LIMITS.lines };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (!sample) return { line: Number(error.lines), cause: 'unclosed-quote' };
  }
  const isTooBig = !sample && rows.flatMap(getFilled).length > LIMITS.entries;
  return isTooBig ? { line: null, cause: 'too-many-entries', most: LIMITS.entries } : rows;
}

/** How many of a row's cells are headings that are known. With `usesOnly`, those such as "Points" do not count. */
export function countHeadings({ cells }: Row, usesOnly = false): number {
  return cells.slice(0, LIMITS.columns).filter((cell, index) => {
    if (cell === '' || cell.length > 40) return false;
    const { meanings, words, isUnrelated, isNotes } = parseHeading(cell, cells[index - 1]);
    return meanings.length > 0 ? words !== '' : !usesOnly && (isUnrelated || isNotes) && !words.includes(' ');
  }).length;
}

/** The index of the table's first row, and whether that holds its headings. */
function findFirstRow(rows: readonly Row[]): { first: number; isHeaded: boolean } {
  const scores = rows.slice(0, TOP_ROWS).map((row) => countHeadings(row));
  const best = scores.indexOf(Math.max(2, ...scores));
  // Headings that are merged down over two rows stand in both.
  const repeated = rows[best]?.cells.filter((cell, column) => cell !== '' && rows[best + 1]?.cells[column] === cell);
  if (repeated) return { first: repeated.length > 1 ? best + 1 : best, isHeaded: true };

  // With one known word at most, the cells below have to show that the first row is not one of them.
  const widths = rows.map((row) => (isSettingRow(row) ? 0 : getFilled(row).length));
  const isData = (cell = '') => isNumeric(cell) || isAddress(cell) || isPictureFile(cell);
  const isBanner = (width: number, index: number) =>
    width < 2 || (scores[index + 1] && width < (widths[index + 1] ?? 0));
  const first = Math.max(
    0,
    widths.findIndex((width, index) => !isBanner(width, index)),
  );
  const [{ cells }, ...below] = rows.slice(first, first + TOP_ROWS) as [Row, ...Row[]];
  const isLikeBelow = (cell: string, column: number) =>
    below.some((row) => cell !== '' && row.cells[column] === cell) ||
    Number(parseSquareNumber(cell)) + 1 === parseSquareNumber(below[0]?.cells[column] ?? '');
  const headsData = (cell: string, column: number) =>
    cell !== '' && below.length > 0 && below.slice(0, 2).every((row) => isData(row.cells[column]));
  const isHeaded = scores[first] ? !cells.some(isLikeBelow) : !cells.some(isData) && cells.some(headsData);
  return { first, isHeaded };
}

const PRIVATE = /\b(only|staff|mods?|moderators?|admins?|organi[sz]ers?|private|secret|hidden|internal)\b/i;

/** A group heading such as "Staff only" is added to the headings below it, which then say nothing plain. */
function markPrivate({ cells }: Row, above: Row | undefined): string[] {
  let group = '';
  return cells.map((heading, column) => {
    // A lone cell in the first column is the sheet's title.
    if (above?.cells[column] && (column > 0 || getFilled(above).length > 1)) group = above.cells[column];
    return heading && group !== heading && PRIVATE.test(group) ? `${heading} (${group})` : heading;
  });
}

const isSettingRow = (row: Row) => parseSettingRow(row) !== undefined;

/** "size,60" in two cells, or "size: 60" in one. */
function parseSettingRow(row: Row) {
  const [first = '', value, more] = getFilled(row);
  const whole = getFilled(row).join(' ');
  if (value === undefined || parseArtLine(whole)) {
    const setting = parseSetting(whole);
    return setting?.isPlain ? setting : undefined;
  }
  const key = parseSettingName(first.replace(/ ?:$/, ''));
  const fits = key === 'name' ? /^name$|^board|:$/.test(first) : /^[\d०-९]/.test(value);
  return key && fits && more === undefined ? { key, value, isPlain: true } : undefined;
}

/** Takes the settings and banners around a table to `builder`, and returns the table itself. */
export function toTable(all: readonly Row[], builder: DesignBuilder): Table {
  const { first, isHeaded } = findFirstRow(all);
  const headings = isHeaded ? markPrivate(all[first] as Row, all[first - 1]) : [];
  const listUses = (cells: readonly string[]) => cells.map((cell) => parseHeading(cell).meanings[0]?.use ?? cell);
  const uses = listUses(headings);
  const rows: Row[] = [];
  let section: SquareKind | undefined;

  for (const [index, row] of all.entries()) {
    if (isHeaded && index === first) continue;
    const { line, cells } = row;
    const filled = getFilled(row);
    const [word = ''] = filled;
    const [isAbove, isAlone] = [index < first, filled.length === 1];
    const setting = parseSettingRow(row);
    const kind = isAlone && !isLikelyTitle(word) && !uses.includes('title') && parseKind(word.replace(/:$/, ''));
    const repeatsHeadings = isHeaded && !cells.some(isNumeric) && listUses(cells).join() === uses.join();
    const stray = isHeaded && cells.slice(headings.length).find(Boolean);
    if (setting && isAbove) applySetting(line, setting, builder);
    else if (kind && isHeaded) section = kind;
    else if (isAbove && filled.filter(isNumeric).length > 1)
      builder.addProblem(line, { cause: 'numbers-above-headings' });
    else if (isAbove && isAlone && !/^(#|\/\/)/.test(word)) builder.addBanner(line, word);
    else if (isAbove || repeatsHeadings) builder.remarkOnLine('title-left-out', line, filled.join(' '));
    else if (stray) builder.addProblem(line, { cause: 'cell-without-heading', text: toExcerpt(stray) });
    else rows.push({ line, cells, section });
  }
  return { headings, rows, isExport: EXPORT_HEADINGS.every((heading) => headings.includes(heading)) };
}
