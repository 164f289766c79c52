import { latinDigits } from '../boards/numbers.js';
import { dictionaryOf } from '../boards/translate.js';
import type { Refusal } from './model.js';
import { meansNone } from './typed.js';
import { UNITS } from './vocabulary.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const LENGTHS: [RegExp, number][] = [
  [/^s(ec(ond)?s?)?$/, SECOND],
  [/^m(in(ute)?s?)?$/, MINUTE],
  [/^h((ou)?rs?)?$/, HOUR],
  [/^d(ays?)?$/, DAY],
  [/^weeks?$/, 7 * DAY],
];

const lengthOf = (unit: string) => LENGTHS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN;

/** Amounts with English units, in any order. NaN for anything else. */
function plainDuration(text: string): number {
  let total = 0;
  const rest = text.replace(/(\d+(?:\.\d+)?)\s*([a-z]+)/g, (_, amount: string, unit: string) => {
    total += Number(amount) * lengthOf(unit);
    return '';
  });
  return rest.trim() === '' ? total : Number.NaN;
}

const units = dictionaryOf(UNITS);

/** "1,30 h" may be meant as 90 minutes and "1.500 minutos" as 1500, so neither is an amount. */
const PART = /(\d+(?:[.,](?:\d|25|75))?) ?([a-z]+)\.?(?:,? and |, | |(?=\d)|$)/gy;

/** Units must fall from long to short. That refuses "1 jam 30d", whose "d" is Indonesian for seconds. */
function wordedDuration(text: string): number {
  const english = units
    .within(latinDigits(text).trim().replace(/\s+/g, ' '))
    // Before hours, "j" can only be the French day.
    .replace(/^(\d+) ?j(?= ?\d+ ?h)/, '$1d')
    .replace(/(?<![.,\d])(\d+ ?(?:h|hours)) ?([0-5]\d)$/, '$1 $2m');
  let [total, read, before] = [0, 0, Number.POSITIVE_INFINITY];
  for (const [part, amount = '', unit = ''] of english.matchAll(PART)) {
    const length = lengthOf(unit);
    if (!(length < before)) return Number.NaN;
    total += Number(amount.replace(',', '.')) * length;
    [read, before] = [read + part.length, length];
  }
  return read === english.length ? total : Number.NaN;
}

/** Reads "90s", "1h 30m", "1h30" or "2 días". A bare number could mean anything, so it is refused. */
export function parseDuration(text: string, least: number, most: number): number | Refusal {
  const total = plainDuration(text.toLowerCase()) || wordedDuration(text.toLowerCase());
  return total >= least && total <= most ? Math.round(total) : { refused: 'bad-duration', text, least, most };
}

/** A turn clock in milliseconds, 0 for none. */
export const parseClock = (text: string): number | Refusal =>
  meansNone(text) ? 0 : parseDuration(text, 30 * SECOND, 14 * DAY);
