import { CsvError, parse } from 'csv-parse/sync';
import { unguarded } from '../csv.js';
import { LIMITS } from '../design.js';
import { settingInEnglish } from '../english.js';
import { latinDigits } from '../numbers.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export const DELIMITERS = ['\t', ';', ',', '|'];

export const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);

/** The two halves of a line like "name: Jungle" or "size: 60", as the form has above cells that are pasted into it. */
export function settingIn(row: Row): string[] | undefined {
  const [only = '', more] = filledIn(row);
  return more === undefined
    ? settingInEnglish(only)
        .match(/^((?:name|size) ?:) *(.+)$/i)
        ?.slice(1)
    : undefined;
}

/** At `most` so many rows, or the line by which a quotation mark is still open. */
export function rowsOf(
  text: string,
  delimiter: string,
  byRows = false,
  most: number = LIMITS.lines,
): Row[] | { openAt: number } {
  try {
    const options = { max_record_size: 50_000, relax_column_count: true, relax_quotes: true, ltrim: true, info: true };
    const parsed: { record: string[]; info: { lines: number } }[] = parse(text, {
      delimiter,
      record_delimiter: '\n',
      to: most,
      ...options,
    }) as never;
    return parsed.map(({ record, info }, index) => ({
      line: byRows ? index + 1 : info.lines - record.join('').split('\n').length + 1,
      cells: record.map((cell) => unguarded(cell.trim())),
    }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { openAt: Number(error.lines) };
  }
}

/** The delimiter is told from this many rows. */
const SAMPLE = 200;

/** The rows of a text of which most lines have several cells, whatever its headings. */
export function tableIn(text: string, byRows?: boolean): Row[] | undefined {
  const filledRows = (delimiter: string, most?: number) => {
    const all = rowsOf(text, delimiter, byRows, most);
    // A markdown table has a rule below its headings.
    return Array.isArray(all) ? all.filter((row) => filledIn(row).some((cell) => !/^[-: ]+$/.test(cell))) : [];
  };
  const candidates = (byRows ? [','] : DELIMITERS).flatMap((delimiter) => {
    const sample = text.includes(delimiter) ? filledRows(delimiter, SAMPLE) : [];
    const rows = delimiter === '\t' ? sample.filter((row) => !settingIn(row)) : sample;
    const widths = new Map<number, number>();
    for (const { cells } of rows) widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
    widths.delete(1);
    const split = rows.filter(({ cells }) => cells.length > 1).length / rows.length;
    const even = Math.max(0, ...widths.values()) / rows.length;
    const score = split + even + Number(delimiter === '\t');
    return split >= 0.7 && !isProse(text, delimiter, rows) ? [{ delimiter, score }] : [];
  });
  const [best] = candidates.sort((a, b) => b.score - a.score);
  const rows = best ? filledRows(best.delimiter) : [];
  return rows.length > 0 ? rows : undefined;
}

/** A spreadsheet puts no space after its commas, and a typed table has a number in a cell of its own. */
function isProse(text: string, delimiter: string, rows: readonly Row[]): boolean {
  if (delimiter !== ',' && delimiter !== ';') return false;
  const spaced = text.split(`${delimiter} `).length > text.split(delimiter).length - 0.5;
  return spaced && !rows.some(({ cells }) => cells.some((cell) => /^\d+$/.test(latinDigits(cell))));
}
