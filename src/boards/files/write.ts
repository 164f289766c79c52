import { zipSync } from 'fflate';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { Design } from '../design.js';
import { cellsOf } from '../write.js';

type Value = string | number | undefined;

const [NARROWEST, WIDEST] = [10, 60];

/** Text that looks like a workbook's own escapes, and the two characters that XML cannot hold. */
const escaped = (text: string) =>
  text.replace(
    /_(?=x[0-9a-f]{4}_)|[\ufffe\uffff]/gi,
    (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

/** Under the format `@`, text stays text also when someone edits it. */
const cellOf = (value: Value): Cell =>
  typeof value === 'string' ? { type: String, value: escaped(value), format: '@', wrap: true } : value;

export function writeWorkbook(rows: readonly (readonly Value[])[]): Promise<Uint8Array> {
  const widthOf = (column: number) => Math.max(NARROWEST, ...rows.map((row) => String(row[column] ?? '').length + 2));
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => ({
    width: Math.min(WIDEST, widthOf(column)),
  }));
  return writeXlsxFile(
    rows.map((row) => row.map(cellOf)),
    { sheet: 'Board', columns },
  ).toBuffer();
}

/** A board's workbook, with its pictures beside it. All of them are compressed already. */
export async function writeZip(design: Design, pictures: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array> {
  const files = [...pictures].map(([name, data]) => [`pictures/${name}`, data]);
  return zipSync({ 'board.xlsx': await writeWorkbook(cellsOf(design)), ...Object.fromEntries(files) }, { level: 0 });
}
