import { stringify } from 'csv-stringify/sync';

/** A spreadsheet takes text that starts like this for a formula. An apostrophe in front keeps it text. */
const FORMULA = /^'*\s*[-=+@＝＋－＠\t\r]/;

export const unguarded = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** The byte order mark is what tells Excel that this is UTF-8. Only a file's first part has it. */
export const toCsv = (rows: readonly (readonly (string | number | null | undefined)[])[], isFirstPart = true): string =>
  stringify(rows as unknown[], {
    bom: isFirstPart,
    quoted_match: /[;\t|\r]/,
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
  });
