import type { SquareKind } from '../engine/square.js';
import { cellInEnglish, headingInEnglish } from './english.js';
import { latinDigits, wholeNumberIn } from './numbers.js';
import { kindOf } from './words.js';

// What one cell holds, whatever its column is called.

/** "1.000" is no 1. */
const NUMBERED = /^(?:(?:#|\p{L}[\p{L}\p{M}]{0,11}\.?)[ _#-]{0,3})?(\d{1,7})(?:[.,](?!000\b)0+)?[.):]?$/u;
/** "Feld Nr. 3", "Case n° 3" or "Kotak ke-3". */
const SQUARE_NUMBER = /^square(?: (?:number|nr|no|to))?\W{0,3}(\d{1,7})$/i;

/** "3", "#3", "Tile 3" or "step3". */
export function numberIn(cell: string): number | undefined {
  const plain = latinDigits(cell.normalize('NFKC'));
  const mayBeNamed = plain.length <= 30 && /\d$/.test(plain);
  const [, digits] = plain.match(NUMBERED) ?? (mayBeNamed ? headingInEnglish(plain).match(SQUARE_NUMBER) : null) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

const COUNT = /^[x×]? ?(\d(?:[\d,.'’\s]{0,12}\d)?) ?(×|\p{L}|\s\p{L}[\p{L}\p{M}]*)?$/iu;

/** "5", "5x", "x5", "1,000", "5E+00" or "5 drops". */
export function countIn(cell: string): number | undefined {
  if (/^\d(\.\d+)?E\+\d+$/i.test(cell)) return Number.isInteger(Number(cell)) ? Number(cell) : undefined;
  const [, number = '', unit = ''] = latinDigits(cell).match(COUNT) ?? [];
  // "10k" is not ten, and neither is "10 mil".
  return /^(k|m|thousands?|millions?|lakhs?)$/i.test(cellInEnglish(unit.trim())) ? undefined : wholeNumberIn(number);
}

export function flagIn(given: string): boolean | undefined {
  const cell = cellInEnglish(given);
  if (/^(true|yes|y|x|1|stop|required|mandatory|[✓✔✅☑🛑]\ufe0f?)$/iu.test(cell)) return true;
  return /^(false|no|n|0|-|optional|[✗✘❌☐]\ufe0f?)$/iu.test(cell) ? false : undefined;
}

/** What a spreadsheet shows for a formula that failed. */
export const isErrorCell = (cell: string): boolean =>
  /^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!)$/.test(cell);

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

export const isPictureFile = (cell: string): boolean => PICTURE.test(cell) && !/^\w+:\/\//.test(cell);

export const isAddress = (cell: string): boolean => /^https?:\/\/\S+$/i.test(cell);

export const isPicture = (cell: string): boolean =>
  isAddress(cell) ? PICTURE.test(cell.replace(/[?#].*/, '')) || /imgur|\/images?\//i.test(cell) : isPictureFile(cell);

const stemOf = (path: string) =>
  path
    .replace(/.*[/\\]/s, '')
    .replace(PICTURE, '')
    .normalize('NFC')
    .toLowerCase();

/** By its whole path, or else by its name in any folder, in any case and with any ending. */
export const fileNamed = (cell: string, files: readonly string[]): string | undefined =>
  files.find((file) => file === cell || file.endsWith(`/${cell}`)) ??
  files.find((file) => stemOf(file) === stemOf(cell));

const PLAIN_KIND = /^(normal|plain|regular|standard|basic|task|tile|square|none|start|finish|end|goal|-)$/i;
const STOP_KIND = /^(check ?point|mandatory|required|forced|gate|milestone|must[ -]?(do|stop))$/i;

/** What a column of kinds says: a special square, a plain one, or nothing that is known. */
export function kindIn(cell: string): SquareKind | 'plain' | undefined {
  const word = cellInEnglish(cell).replace(/[ _-](tile|square|start|head|bottom)$/i, '');
  if (PLAIN_KIND.test(word)) return 'plain';
  return STOP_KIND.test(word) ? 'stop' : kindOf(word);
}
