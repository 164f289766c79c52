import { latinDigits } from './numbers.js';
import { dictionaryOf, WORD } from './translate.js';
import { CELLS, ENDS, HEADINGS, KINDS, LINKS, PHRASES, SETTINGS } from './vocabulary.js';

// Each part of a board file in English. What is English already, or unknown, comes back as it is.

const kinds = dictionaryOf(KINDS);
const settings = dictionaryOf(SETTINGS);
const cells = dictionaryOf(KINDS, CELLS);
const phrases = dictionaryOf(KINDS, PHRASES);
const asides = dictionaryOf(ENDS, KINDS, PHRASES);
const headings = dictionaryOf(KINDS, HEADINGS);
const ends = dictionaryOf(ENDS);
const links = dictionaryOf(LINKS);

export const kindInEnglish = kinds.whole;
export const keyInEnglish = settings.whole;
export const cellInEnglish = (cell: string): string => latinDigits(cells.whole(cell));

export const phraseInEnglish = (text: string): string => phrases.within(latinDigits(text));

/** A line that may head a list, such as "Snakes (head to tail):". */
export const sectionInEnglish = (line: string): string => asides.within(latinDigits(line));

/** A size such as "100 casillas". */
export const withSquaresInEnglish = (size: string): string =>
  latinDigits(size).replace(/(?<=\d )\D{1,12}$/, (unit) => (phrases.whole(unit) === 'square' ? 'squares' : unit));

const KEY = new RegExp(`^"?(${WORD}(?: ${WORD}){0,3})"?(\\s*[:=,;]\\s*|\\s+(?=[\\d०-९]))`, 'u');

/** Only the key and a square's number change. Without a colon or a number, "Nome da Rosa" is no setting. */
export function settingInEnglish(line: string): string {
  const [start = '', key = '', mark] = line.slice(0, 80).match(KEY) ?? [];
  const english = keyInEnglish(key);
  const whole = english === key ? line : `${english}${mark}${line.slice(start.length)}`;
  return whole.replace(/^(?:note|task\S*)\s+[०-९]+/i, latinDigits);
}

const BESIDE_AN_END = /^(ladder|snake|teleport|square|the)$/;
const ALL_WORDS = new RegExp(WORD, 'gu');

/** `before` is the heading to its left: "A" is a Spanish "to" after "De", and otherwise a letter. */
export function headingInEnglish(heading: string, before = ''): string {
  const english = headings.within(heading.replace(/\bn°/gi, 'nº'));
  const [only = '', more] = (english.match(ALL_WORDS) ?? []).filter((word) => !BESIDE_AN_END.test(links.whole(word)));
  const isLetter = /^a$/i.test(only) && english === heading && ends.whole(before) !== 'from';
  const end = more === undefined && !isLetter ? ends.whole(only) : only;
  if (end !== only) return links.within(english.replace(ALL_WORDS, (word) => (word === only ? end : word)));
  if (english === heading) return heading;
  // As in "Cabeza de la serpiente".
  const linked = links.within(english);
  return /\b(ladder|snake)\b/.test(linked) ? ends.within(linked) : linked;
}
