import type { SquareKind } from '../engine/square.js';
import { PICTURE_EXTENSION } from './pictures.js';
import { toLatinDigits, translateCell, translateHeading } from './translate.js';
import { parseKind } from './words.js';

// What one cell holds, whatever its column is called.

/** "1.000" is not 1. */
const NUMBERED = /^(?:(?:#|\p{L}[\p{L}\p{M}]{0,11}\.?)[ _#-]{0,3})?(\d{1,7})(?:[.,](?!000\b)0+)?[.):]?$/u;
/** "Feld Nr. 3", "Case n° 3" or "Kotak ke-3". */
const SQUARE_NUMBER = /^square(?: (?:number|nr|no|to))?\W{0,3}(\d{1,7})$/i;

/** A spreadsheet may write 14 as "1.4E+01". */
const expandExponent = (cell: string) => (/^\d(\.\d+)?E\+\d+$/i.test(cell) ? String(Number(cell)) : cell);

/** "3", "#3", "Tile 3" or "step3". */
export function parseSquareNumber(cell: string): number | undefined {
  if (cell.length > 30) return undefined;
  const plain = expandExponent(toLatinDigits(cell.normalize('NFKC')));
  const [, digits] = plain.match(NUMBERED) ?? translateHeading(plain).match(SQUARE_NUMBER) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

const LIST_MARK = /\s*(?:[,;/|&+]|\s(?:or|and|o|ou|oder|und|y|e|et|atau|dan|या|और)\s)\s*|(?<=\d)\s+/iu;

/** "42", "42, 45", "42 or 45" or "42/45". In "42.45" a spreadsheet has taken a comma for a decimal one. */
export function parseSquareList(cell: string): number[] | undefined {
  const single = parseSquareNumber(cell);
  if (single !== undefined) return [single];
  const parts = toLatinDigits(cell.slice(0, 200).normalize('NFKC'))
    .replace(/^[[(]|[\])]$/g, '')
    .trim()
    .split(LIST_MARK);
  const squares = parts.filter(Boolean).map((part) => parseSquareNumber(part.replace(/^(?:or|and) /i, '')));
  return cell.length <= 200 && squares.length > 0 && squares.every((square) => square !== undefined)
    ? squares
    : undefined;
}

const COUNT = /^[x×]? ?(\d(?:[\d,.'’\s]{0,12}\d)?) ?(×|\p{L}|\s\p{L}[\p{L}\p{M}]*)?$/iu;

/** "5", "5x", "x5", "1,000" or "5 drops". */
export function parseCount(cell: string): number | undefined {
  const [, number = '', unit = ''] = expandExponent(toLatinDigits(cell)).match(COUNT) ?? [];
  // "10k" is not ten, and neither is "10 mil".
  return /^(k|m|thousands?|millions?|lakhs?)$/i.test(translateCell(unit.trim())) ? undefined : parseWholeNumber(number);
}

export function parseYesOrNo(given: string): boolean | undefined {
  const cell = translateCell(given);
  if (/^(true|yes|y|x|1|stop|required|mandatory|[✓✔✅☑🛑🚧]\ufe0f?)$/iu.test(cell)) return true;
  return /^(false|no|n|0|-|optional|[✗✘❌☐]\ufe0f?)$/iu.test(cell) ? false : undefined;
}

const PLAIN_KIND = /^(normal|plain|regular|standard|basic|task|tile|square|none|start|finish|end|goal|-)$/i;
const STOP_KIND = /^(check ?point|mandatory|required|forced|must[ -]?(do|stop|hit))$/i;

/** A cell in a column of kinds: a special square, a plain one, or undefined for a word that is not known. */
export function parseKindCell(cell: string): SquareKind | 'plain' | undefined {
  const word = translateCell(cell).replace(/[ _-](tile|square|start|head|bottom)$/i, '');
  if (PLAIN_KIND.test(word)) return 'plain';
  return STOP_KIND.test(word) ? 'stop' : parseKind(word);
}

/** What people put in a cell that does not apply. */
export const isNone = (cell: string): boolean => /^([-–—]|0([.,]0+)?|none|no|false|n\/a|)$/i.test(translateCell(cell));

export const isNumeric = (cell: string): boolean => /^[#+-]?\d[\d.,]*$/.test(toLatinDigits(cell.normalize('NFKC')));

/** What a spreadsheet shows for a formula that failed. */
export const isErrorCell = (cell: string): boolean =>
  /^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!|SPILL!|CALC!)$/.test(cell);

export const isAddress = (cell: string): boolean => /^https?:\/\/\S+$/i.test(cell);

export const isPictureFile = (cell: string): boolean => PICTURE_EXTENSION.test(cell) && !/^\w+:\/\//.test(cell);

export const isPicture = (cell: string): boolean =>
  isAddress(cell)
    ? PICTURE_EXTENSION.test(cell.replace(/[?#].*/, '')) || /imgur|\/images?\//i.test(cell)
    : isPictureFile(cell);

const IN_THOUSANDS = /^[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3})*$/;
const IN_LAKHS = /^[1-9]\d?(?:,\d\d)+,\d{3}$/;

/**
 * Parses "1000", "1,000", "1.000", "1 000", "1,00,000" or "5.0". Three digits after a mark are thousands, since the
 * number is whole.
 */
export function parseWholeNumber(text: string): number | undefined {
  const typed = toLatinDigits(text).trim();
  const digits = typed.replace(/[.,](?:0{1,2}|0{4,})$/, '');
  const isWhole = /^\d{1,7}$/.test(digits) || IN_THOUSANDS.test(digits) || IN_LAKHS.test(digits);
  return isWhole ? Number(digits.replace(/\D/g, '')) : undefined;
}
