import { makeDictionary, toLatinDigits } from '../boards/translate.js';
import type { Refusal } from './model.js';
import { UNITS } from './vocabulary.js';

// Lengths of time, in milliseconds, and reading them from what users type.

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

const units = makeDictionary(UNITS);

const PART = /(\d+(?:[.,]\d+)?) ?([a-z]+)\.?(?:,? and |, | |(?=\d)|$)/gy;
/** "1.30h" may be meant as 90 minutes, and "1.500 min" as 1500. */
const AMBIGUOUS_AMOUNT = /[.,](?!25$|75$)\d\d/;

/** Parses "90s", "1h 30m", "1h30" or "2 días". A bare number could mean anything, so it is refused. */
export function parseDuration(text: string, least: number, most: number): number | Refusal {
  const typed = text.toLowerCase().trim().replace(/\s+/g, ' ');
  const english = units
    .within(toLatinDigits(typed))
    // Before hours, "j" can only be the French day.
    .replace(/^(\d+) ?j(?= ?\d+ ?h)/, '$1d')
    .replace(/(?<![.,\d])(\d+ ?(?:h|hours)) ?([0-5]\d)$/, '$1 $2m');
  const isPlainEnglish = english === typed && !/,| and /.test(typed);
  let [total, parsed, previousUnit] = [0, 0, Number.POSITIVE_INFINITY];
  for (const [part, amount = '', name = ''] of english.matchAll(PART)) {
    const unit = LENGTHS.find(([pattern]) => pattern.test(name))?.[1];
    // In other languages units must go from long to short. That refuses "1 jam 30d", where "d" is seconds.
    if (!unit || AMBIGUOUS_AMOUNT.test(amount) || (!isPlainEnglish && unit >= previousUnit)) break;
    total += Number(amount.replace(',', '.')) * unit;
    [parsed, previousUnit] = [parsed + part.length, unit];
  }
  const isValid = parsed === english.length && total >= least && total <= most;
  return isValid ? Math.round(total) : { refused: 'bad-duration', text, least, most };
}
