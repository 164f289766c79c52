import { stringify } from 'csv-stringify/sync';

/** A spreadsheet runs text that starts like this as a formula. An apostrophe in front keeps it text. */
const FORMULA = /^'*\s*[-=+@＝＋－＠\t\r]/;

/** Removes the apostrophe that `toCsv` puts before text that looks like a formula. */
export const unescapeFormula = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

/** Writes CSV. The byte order mark tells Excel that it is UTF-8, and belongs only in a file's first part. */
export const toCsv = (rows: readonly (readonly (string | number | null | undefined)[])[], isFirstPart = true): string =>
  stringify(rows as unknown[], {
    bom: isFirstPart,
    quoted_match: /[;\t|\r]/,
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
  });
