import { zipSync } from 'fflate';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { Design } from '../design.js';
import { toSheetRows } from '../write.js';

type Value = string | number | undefined;

const [MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH] = [10, 60];

/** Escapes text that looks like a workbook's own escapes, and the two characters that XML cannot hold. */
const escapeCellText = (text: string) =>
  text.replace(
    /_(?=x[0-9a-f]{4}_)|[\ufffe\uffff]/gi,
    (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

/** The format `@` keeps a cell as text even after someone edits it. */
const toCell = (value: Value): Cell =>
  typeof value === 'string' ? { type: String, value: escapeCellText(value), format: '@', wrap: true } : value;

export function writeWorkbook(rows: readonly (readonly Value[])[]): Promise<Uint8Array> {
  const widthOf = (column: number) =>
    Math.max(MIN_COLUMN_WIDTH, ...rows.map((row) => String(row[column] ?? '').length + 2));
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => ({
    width: Math.min(MAX_COLUMN_WIDTH, widthOf(column)),
  }));
  return writeXlsxFile(
    rows.map((row) => row.map(toCell)),
    { sheet: 'Board', columns },
  ).toBuffer();
}

/** Zips a board's workbook with its pictures, without compression, since both are compressed already. */
export async function writeZip(design: Design, pictures: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array> {
  const files = [...pictures].map(([name, data]) => [`pictures/${name}`, data]);
  return zipSync(
    { 'board.xlsx': await writeWorkbook(toSheetRows(design)), ...Object.fromEntries(files) },
    { level: 0 },
  );
}
