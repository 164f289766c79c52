import type { Contents, FileRemark } from './model.js';

/** What there is to say about reading one sheet of a file. */
export function remarksOnSheet({ sheets, leftOut }: Contents, chosen: number): FileRemark[] {
  const { name = '', uncalculated = [], hasDrawings } = sheets[chosen] ?? {};
  const remarks: FileRemark[] = [];
  if (sheets.length > 1) remarks.push({ cause: 'sheet-chosen', name, sheets: sheets.length });
  if (leftOut.length > 0) remarks.push({ cause: 'sheets-left-out', names: leftOut });
  if (uncalculated.length > 0) remarks.push({ cause: 'uncalculated', rows: uncalculated });
  if (hasDrawings) remarks.push({ cause: 'drawings-left-out' });
  return remarks;
}
