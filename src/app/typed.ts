import { latinDigits, wholeNumberIn } from '../boards/numbers.js';
import { dictionaryOf } from '../boards/translate.js';
import { ANSWERS } from './vocabulary.js';

// Single words and numbers that are typed into an option or a form, in any language.

const answers = dictionaryOf(ANSWERS);
const inEnglish = (typed: string) => latinDigits(answers.whole(typed)).trim();

export const meansNone = (typed: string): boolean => /^(none|off|no|0)$/i.test(inEnglish(typed));

export const meansDaily = (typed: string): boolean => /^(daily|day)$/i.test(inEnglish(typed));

export const meansNow = (typed: string): boolean => /^now$/i.test(inEnglish(typed));

/** NaN for what is no whole number, such as "1,5". */
export const parseCount = (typed = ''): number => wholeNumberIn(typed) ?? Number.NaN;
