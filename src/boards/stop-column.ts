import { cellInEnglish } from './english.js';
import { latinDigits } from './numbers.js';
import { isSizeWord, kindOf } from './words.js';

// "Stop" may head a column of yes and no, but also one of squares, as in "start, stop". Only the first marks stops.

const YES = /^(yes|y|true|x|1|stop|[✓✔✅🛑]\ufe0f?)$/iu;
const NO = /^(no|n|false|0|-|)$/i;

export const isYes = (cell: string): boolean => YES.test(cellInEnglish(cell.trim()));

export const isYesOrNo = (cell: string): boolean => isYes(cell) || NO.test(cellInEnglish(cell.trim()));

export const isStopHeading = (heading: string): boolean => kindOf(heading.replace(/^\s*¿|\?\s*$/g, '')) === 'stop';

/** Says whether a column holds only yes and no below a row. Rows without a square's number do not count. */
export function yesOrNoIn(rows: readonly (readonly string[])[]): (column: number, below: number) => boolean {
  const lastOther = new Map<number, number>();
  for (const [row, cells] of rows.entries()) {
    if (isSizeWord(cells[0] ?? '') || !cells.some(isNumber)) continue;
    for (const [column, cell] of cells.entries()) if (!isYesOrNo(cell)) lastOther.set(column, row);
  }
  return (column, below) => (lastOther.get(column) ?? 0) <= below;
}

/** Whether a square is given a yes or no in words. A 1 or a 0 could as well be a square. */
export const answersInWords = (cells: readonly string[]): boolean =>
  cells.some(isNumber) && cells.some((cell) => cell.trim() !== '' && !isNumber(cell) && isYesOrNo(cell));

const isNumber = (cell: string) => /^\d+([.,]0+)?$/.test(latinDigits(cell).trim());
