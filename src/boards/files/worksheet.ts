import { isAddress, isPictureFile } from '../cells.js';
import { toCsv } from '../csv.js';
import { LIMITS } from '../design.js';
import { toExcerpt } from '../reading.js';
import { translateHeading } from '../translate.js';
import { FileError, type Sheet } from './model.js';
import type { ShowNumber } from './number-formats.js';
import { type Attributes, getRelationshipId, isText, unescapeCellText, walkXml } from './xml.js';

// One sheet of a workbook, from its XML to CSV in which each cell is as the sheet shows it. Only filled cells count, so
// neither a claimed range nor formatting makes a sheet large.

/** What a sheet's cells refer to in other parts of the workbook. */
export interface Lookups {
  readonly strings: readonly string[];
  readonly showNumber: ShowNumber;
  /** Addresses, by the id of their relationship. */
  readonly links: ReadonlyMap<string, string>;
}

/** Both from 0. */
interface Position {
  readonly row: number;
  readonly column: number;
}

interface Cell extends Position {
  readonly text: string;
  readonly link?: string;
}

/** Google Sheets wraps a formula that Excel lacks in a text, with its quotes doubled. */
const LINKING_FORMULA = /\b(IMAGE|HYPERLINK)\(\s*"+(https?:\/\/[^"]+)"+\s*[,;)]/i;

const EMPTY_CELL = /<c r="\w+"[^<>]{0,80}(?:\/>|><\/c>)/g;
const EMPTY_ROW = /<row r="\d+"[^<>]{0,300}(?:\/>|>\s{0,9}<\/row>)/g;

/** Removes the cells and rows that are only formatted. It is safe on any piece of a sheet's XML. */
export const dropEmptyRows = (xml: Buffer): Buffer =>
  Buffer.from(xml.toString('latin1').replace(EMPTY_CELL, '').replace(EMPTY_ROW, ''), 'latin1');

export function readWorksheet(xml: string, lookups: Lookups): Omit<Sheet, 'name'> {
  const { cells, uncalculated, hiddenRows, isHiddenColumn } = parseCells(xml, lookups);
  const firstCells = new Map(cells.toSorted((a, b) => b.row - a.row).map(({ column, text }) => [column, text]));
  return {
    text: formatCsv(moveLinks(cells.filter(({ row, column }) => !hiddenRows.has(row) && !isHiddenColumn(column)))),
    byRows: true,
    hiddenRows: [...new Set(cells.filter(({ row }) => hiddenRows.has(row)).map(({ row }) => row + 1))],
    hiddenColumns: [...firstCells]
      .filter(([column]) => isHiddenColumn(column))
      .sort(([a], [b]) => a - b)
      .map(([column, text]) => toExcerpt(`${toLetters(column)}: ${text}`)),
    uncalculated,
  };
}

const toLetters = (column: number): string =>
  (column >= 26 ? toLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** Reads "B3", or the first cell of "B3:C4". */
function parseReference(reference = ''): Position | undefined {
  const [, letters, digits] = reference.match(/^([A-Z]{1,3})([1-9]\d{0,8})(?::|$)/) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

function showValue({ t: type, s: style }: Attributes, value: string, { strings, showNumber }: Lookups): string {
  if (value === '') return '';
  if (type === 'b') return value === '1' || value === 'true' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace(/T00:00:00.*/s, '');
  if (type === 's') {
    const text = strings[Number(value)];
    if (text === undefined) throw new FileError('damaged');
    return text;
  }
  const isNumber = (type ?? 'n') === 'n' && Number.isFinite(Number(value));
  return isNumber ? showNumber(Number(value), Number(style ?? 0)) : unescapeCellText(value);
}

/** A row or column that was dragged shut is hidden too. */
const isHidden = ({ hidden = '', ht, width }: Attributes) => /^(1|true)$/.test(hidden) || Number(ht ?? width) === 0;

function parseCells(xml: string, lookups: Lookups) {
  const cells = new Map<number, Cell>();
  const filledRows = new Set<number>();
  const uncalculated = new Set<number>();
  const hiddenRows = new Set<number>();
  const hiddenColumns = new Array<boolean>(LIMITS.columns).fill(false);
  const toKey = ({ row, column }: Position) => row * 26 ** 4 + column;
  let [row, column, characters, mergedRows] = [0, 0, 0, 0];
  let content: { value?: string; formula?: string } = {};

  function add(cell: Cell): void {
    characters += cell.text.length + (cell.link?.length ?? 0);
    const isFar = cell.row >= LIMITS.lines || cell.column >= LIMITS.columns;
    if (isFar || characters > LIMITS.bytes || cells.size >= LIMITS.entries) throw new FileError('sheet-too-big');
    cells.set(toKey(cell), cell);
  }

  function endCell(attributes: Attributes, rowNumber: string | undefined): void {
    // A cell or a row without a reference follows the one before.
    ({ row, column } = parseReference(attributes.r) ?? { row: parseReference(`A${rowNumber}`)?.row ?? row, column });
    const { value = '', formula } = content;
    const [, linking, link] = formula?.match(LINKING_FORMULA) ?? [];
    const text = linking?.toUpperCase() === 'IMAGE' ? '' : showValue(attributes, value, lookups).trim();
    if (text || link) {
      add({ row, column, text, link });
      filledRows.add(row);
    } else if (formula !== undefined && value === '' && attributes.t !== 'str' && row < LIMITS.lines)
      uncalculated.add(row + 1);
    content = {};
    column++;
  }

  function endRow(attributes: Attributes): void {
    const index = parseReference(`A${attributes.r}`)?.row ?? row;
    if (isHidden(attributes)) hiddenRows.add(index);
    [row, column] = [index + 1, 0];
  }

  /** Gives a merged cell's value to each of its rows. One that holds nothing else only makes the first row taller. */
  function endMerge({ ref = '' }: Attributes): void {
    const [first, last] = ref.split(':').map(parseReference);
    const cell = first && cells.get(toKey(first));
    if (!cell || !last) return;
    const isOneColumn = cells.size <= filledRows.size + mergedRows;
    for (let below = cell.row + 1; below <= Math.min(last.row, LIMITS.lines - 1); below++) {
      if (!filledRows.has(below) && !isOneColumn) continue;
      add({ ...cell, row: below });
      mergedRows += Number(isOneColumn);
    }
  }

  function endLink(attributes: Attributes): void {
    const position = parseReference(attributes.ref);
    const link = lookups.links.get(getRelationshipId(attributes));
    const cell = position && cells.get(toKey(position));
    if (cell && link && /^https?:/i.test(link)) add({ ...cell, link });
  }

  walkXml(xml, (element) => {
    const { name, parent, attributes, text } = element;
    if (name === 'c' && parent?.name === 'row') endCell(attributes, parent.attributes.r);
    else if (name === 'row') endRow(attributes);
    else if (name === 'f' && parent?.name === 'c') content.formula = text;
    else if ((name === 'v' && parent?.name === 'c') || isText(element)) content.value = (content.value ?? '') + text;
    else if (name === 'col' && isHidden(attributes))
      hiddenColumns.fill(true, Number(attributes.min) - 1, Number(attributes.max));
    else if (name === 'mergeCell') endMerge(attributes);
    else if (name === 'hyperlink') endLink(attributes);
  });
  const isHiddenColumn = (index: number) => hiddenColumns[index] === true;
  return { cells: [...cells.values()], uncalculated: [...uncalculated], hiddenRows, isHiddenColumn };
}

const LINK_LABEL = /^(?:(?:click|here|link|url|view|open|see|show|image|img|picture|pic|photo|icon)\b[\s\d]*){1,3}$/i;

const isMereLabel = ({ text }: Cell) =>
  !/[\p{L}\p{N}]/u.test(text) || LINK_LABEL.test(translateHeading(text)) || isAddress(text) || isPictureFile(text);

const measureWidth = (cells: readonly Cell[]) => cells.reduce((most, { column }) => Math.max(most, column + 1), 0);

/** An address takes the place of a mere label. Where linked words say more, it goes into a column after the last. */
function moveLinks(cells: readonly Cell[]): Cell[] {
  const width = measureWidth(cells);
  const worded = [...new Set(cells.filter((cell) => cell.link && !isMereLabel(cell)).map(({ column }) => column))];
  return cells.flatMap((cell) => {
    if (!cell.link) return [cell];
    const address = { ...cell, text: cell.link.replaceAll(' ', '%20') };
    return isMereLabel(cell) ? [address] : [cell, { ...address, column: width + worded.indexOf(cell.column) }];
  });
}

function formatCsv(cells: readonly Cell[]): string {
  const width = measureWidth(cells);
  const height = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
  if (width * height > LIMITS.bytes) throw new FileError('sheet-too-big');
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(''));
  // A control character would make the whole sheet pass for a binary file.
  for (const { row, column, text } of cells)
    (rows[row] as string[])[column] = text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, ' ');
  return toCsv(rows, false);
}
