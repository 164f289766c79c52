import { LIMITS } from '../design.js';
import { FILE_LIMITS } from './limits.js';
import type { ShowNumber } from './number-formats.js';
import { Unopenable } from './unopenable.js';
import { type Attributes, isText, relationshipOf, unescaped, walkXml } from './xml.js';

// One sheet's XML as cells. Only filled ones count, so neither a claimed range nor formatting makes a sheet large.

export interface Cell {
  /** Both from 0. */
  readonly row: number;
  readonly column: number;
  readonly text: string;
  readonly link?: string;
}

export interface Surroundings {
  readonly strings: readonly string[];
  readonly showNumber: ShowNumber;
  /** Addresses, by the id of their relationship. */
  readonly links: ReadonlyMap<string, string>;
}

/** Google Sheets wraps a formula that Excel lacks in a text, with its quotes doubled. */
const LINKING_FORMULA = /\b(IMAGE|HYPERLINK)\(\s*"+(https?:\/\/[^"]+)"+\s*[,;)]/i;

function placeOf(reference = ''): { row: number; column: number } | undefined {
  const [, letters, digits] = reference.match(/^([A-Z]{1,3})([1-9]\d{0,8})(?::|$)/) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

function shown({ t: type, s: style }: Attributes, value: string, { strings, showNumber }: Surroundings): string {
  if (value === '') return '';
  if (type === 'b') return value === '1' || value === 'true' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace(/T00:00:00.*/s, '');
  if (type === 's') {
    const text = strings[Number(value)];
    if (text === undefined) throw new Unopenable('damaged');
    return text;
  }
  const isNumber = (type ?? 'n') === 'n' && Number.isFinite(Number(value));
  return isNumber ? showNumber(Number(value), Number(style ?? 0)) : unescaped(value);
}

export function cellsIn(xml: string, surroundings: Surroundings): { cells: Cell[]; uncalculated: number[] } {
  const cells = new Map<number, Cell>();
  const uncalculated = new Set<number>();
  const keyOf = ({ row, column }: Omit<Cell, 'text'>) => row * 26 ** 4 + column;
  let [row, column, characters] = [0, 0, 0];
  let held: { value?: string; formula?: string } = {};

  function add(cell: Cell): void {
    characters += cell.text.length + (cell.link?.length ?? 0);
    const isFar = cell.row >= LIMITS.lines || cell.column >= FILE_LIMITS.columns;
    if (isFar || characters > LIMITS.bytes || cells.size >= LIMITS.entries) throw new Unopenable('sheet-too-big');
    cells.set(keyOf(cell), cell);
  }

  function endCell(attributes: Attributes, rowNumber: string | undefined): void {
    // A cell or a row without a reference follows the one before.
    ({ row, column } = placeOf(attributes.r) ?? { row: placeOf(`A${rowNumber}`)?.row ?? row, column });
    const { value = '', formula } = held;
    const [, linking, link] = formula?.match(LINKING_FORMULA) ?? [];
    const text = linking?.toUpperCase() === 'IMAGE' ? '' : shown(attributes, value, surroundings).trim();
    if (text || link) add({ row, column, text, link });
    else if (formula !== undefined && value === '' && attributes.t !== 'str' && row < LIMITS.lines)
      uncalculated.add(row + 1);
    held = {};
    column++;
  }

  function endLink(attributes: Attributes): void {
    const place = placeOf(attributes.ref);
    const link = surroundings.links.get(relationshipOf(attributes));
    const cell = place && cells.get(keyOf(place));
    if (cell && link && /^https?:/i.test(link)) add({ ...cell, link });
  }

  walkXml(xml, (element) => {
    const { name, parent, attributes, text } = element;
    if (name === 'c' && parent?.name === 'row') endCell(attributes, parent.attributes.r);
    else if (name === 'row') [row, column] = [(placeOf(`A${attributes.r}`)?.row ?? row) + 1, 0];
    else if (name === 'f' && parent?.name === 'c') held.formula = text;
    else if ((name === 'v' && parent?.name === 'c') || isText(element)) held.value = (held.value ?? '') + text;
    else if (name === 'hyperlink') endLink(attributes);
  });
  return { cells: [...cells.values()], uncalculated: [...uncalculated] };
}
