import { parseWholeNumber } from '../boards/cells.js';
import { makeDictionary, toLatinDigits } from '../boards/translate.js';
import { isRefusal } from '../engine/refusal.js';
import type { Refusal } from './refusal.js';
import { DAY, MINUTE, parseDuration, SECOND } from './time.js';
import { ANSWERS } from './vocabulary.js';

// Parses the single words, amounts and waits that users type into an option or a form, in any language.

const answers = makeDictionary(ANSWERS);
const translate = (typed: string) => toLatinDigits(answers.whole(typed)).trim();

const meansNone = (typed: string): boolean => /^(none|off|no|0)$/i.test(translate(typed));

export const meansDaily = (typed: string): boolean => /^(daily|day)$/i.test(translate(typed));

export const meansNow = (typed: string): boolean => /^now$/i.test(translate(typed));

/** Returns NaN for anything but a whole number. */
export const parseNumberOrNaN = (typed = ''): number => parseWholeNumber(typed) ?? Number.NaN;

const isUnset = (typed: string) => typed.trim() === '' || meansNone(typed);

export const parseWait = (typed = ''): number | undefined | Refusal =>
  isUnset(typed) ? undefined : parseDuration(typed, MINUTE, 14 * DAY);

export function parseAmount(typed = '', most: number): number | undefined | Refusal {
  if (isUnset(typed)) return undefined;
  const amount = parseNumberOrNaN(typed);
  return amount <= most ? amount : { refused: 'bad-amount', text: typed, most };
}

/** Returns the first refusal among the parsed values, or else those that were given. */
export function collectParsed<Name extends string>(
  parsed: Record<Name, number | undefined | Refusal>,
): Partial<Record<Name, number>> | Refusal {
  const set = Object.entries<number | undefined | Refusal>(parsed).filter(([, value]) => value !== undefined);
  return set.map(([, value]) => value).find(isRefusal) ?? (Object.fromEntries(set) as Partial<Record<Name, number>>);
}

/** A turn clock in milliseconds, 0 for none. */
export const parseClock = (text: string): number | Refusal =>
  meansNone(text) ? 0 : parseDuration(text, 30 * SECOND, 14 * DAY);

export const parseSquare = (text: string): number | Refusal =>
  parseNumberOrNaN(text) < 10_000 ? parseNumberOrNaN(text) : { refused: 'not-a-square', text };

/** Whether a text has only spaces and invisible characters. */
export const isBlank = (text: string): boolean => !/[^\s\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
