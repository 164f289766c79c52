import { isAddress, isPictureFile } from '../cells.js';
import { toCsv } from '../csv.js';
import { LIMITS } from '../design.js';
import { headingInEnglish } from '../english.js';
import type { Cell } from './sheet-cells.js';
import { Unopenable } from './unopenable.js';

// A sheet's cells as CSV in which a line is a row.

const LABEL = /^(?:(?:click|here|link|url|view|open|see|show|image|img|picture|pic|photo|icon)\b[\s\d]*){1,3}$/i;

const onlyNamesLink = ({ text }: Cell) =>
  !/[\p{L}\p{N}]/u.test(text) || LABEL.test(headingInEnglish(text)) || isAddress(text) || isPictureFile(text);

/** An address takes the place of a mere label. Where linked words say more, it goes into a column after the last. */
function withLinks(cells: readonly Cell[]): Cell[] {
  const width = widthOf(cells);
  const worded = [...new Set(cells.filter((cell) => cell.link && !onlyNamesLink(cell)).map(({ column }) => column))];
  return cells.flatMap((cell) => {
    if (!cell.link) return [cell];
    const address = { ...cell, text: cell.link.replaceAll(' ', '%20') };
    return onlyNamesLink(cell) ? [address] : [cell, { ...address, column: width + worded.indexOf(cell.column) }];
  });
}

const widthOf = (cells: readonly Cell[]) => cells.reduce((most, { column }) => Math.max(most, column + 1), 0);

/** A control character would make the whole sheet pass for a binary file. */
const printable = (text: string) => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, ' ');

export function textOfCells(given: readonly Cell[]): string {
  const cells = withLinks(given);
  const width = widthOf(cells);
  const height = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
  if (width * height > LIMITS.bytes) throw new Unopenable('sheet-too-big');
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(''));
  for (const { row, column, text } of cells) (rows[row] as string[])[column] = printable(text);
  return toCsv(rows, false);
}
