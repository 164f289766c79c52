import { CELLS, ENDS, HEADINGS, KINDS, LINKS, PHRASES, REWARDS, SETTINGS } from './vocabulary.js';

// Translates each part of a board file into English, so that the parsers need to know only English. Unknown text is
// returned unchanged.

export const LANGUAGES = ['es', 'pt', 'de', 'fr', 'id', 'hi'] as const;

/** For each English word, its translations by language, separated by commas. */
export type Vocabulary = Readonly<Record<string, Partial<Record<(typeof LANGUAGES)[number], string>>>>;

/**
 * Matches a word, including combining marks (Hindi's vowels, and accents in NFD) but not the emoji variation selector.
 */
export const WORD = /\p{L}(?:[\p{L}\u200c\u200d]|(?!\ufe0f)\p{M})*/u.source;

const WORDS = new RegExp(`(${WORD})`, 'u');
const WITHIN_PHRASE = /^[\s'’_/-]+$/;

/** Removes case, accents, and the marks that Hindi is often typed without. */
export function foldWord(word: string): string {
  if (/^[a-z]*$/i.test(word)) return word.toLowerCase();
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\u093c|\u200c|\u200d/g, '')
    .replaceAll('\u0901', '\u0902')
    .replaceAll('ß', 'ss');
}

const toLookupKey = (phrase: string) =>
  phrase
    .split(/[\s'’_/-]+/)
    .map(foldWord)
    .join(' ');

const spellOutUmlauts = (phrase: string) => phrase.replaceAll('ä', 'ae').replaceAll('ö', 'oe').replaceAll('ü', 'ue');

/** Lists each word or phrase by its lookup key, with its English. */
export const listEntries = (vocabulary: Vocabulary): [key: string, english: string][] =>
  Object.entries(vocabulary).flatMap(([english, languages]) =>
    Object.values(languages)
      .flatMap((phrases) => phrases.split(', '))
      .flatMap((phrase) => [...new Set([phrase, spellOutUmlauts(phrase)])])
      .map((phrase): [string, string] => [toLookupKey(phrase), english]),
  );

export interface Dictionary {
  /** Translates a text that is exactly one known word or phrase. Any other text is returned unchanged. */
  whole(text: string): string;
  /** Translates each known word or phrase within a text. The longest phrase wins. */
  within(text: string): string;
}

const MAX_PHRASE_LENGTH = 40;

export function makeDictionary(...vocabularies: Vocabulary[]): Dictionary {
  let english: Map<string, string> | undefined;
  const beginnings = new Set<string>();

  /** Builds the map on first use, since most runs of the program never need it. */
  function known(): Map<string, string> {
    if (english) return english;
    english = new Map(vocabularies.flatMap(listEntries));
    for (const key of english.keys()) for (const { index } of key.matchAll(/ /g)) beginnings.add(key.slice(0, index));
    return english;
  }

  /** `parts` has the words at odd indices, and what lies between them at even ones. */
  function phraseAt(parts: readonly string[], first: number): { meaning: string; last: number } | undefined {
    let found: ReturnType<typeof phraseAt>;
    let key = foldWord(parts[first] as string);
    for (let last = first; ; last += 2) {
      const meaning = known().get(key);
      if (meaning !== undefined) found = { meaning, last };
      const next = parts[last + 2];
      if (!next || !beginnings.has(key) || !WITHIN_PHRASE.test(parts[last + 1] as string)) return found;
      key += ` ${foldWord(next)}`;
    }
  }

  return {
    whole: (text) => (text.length <= MAX_PHRASE_LENGTH && known().get(toLookupKey(text.trim()))) || text,
    within(text) {
      const parts = text.split(WORDS);
      let isForeign = false;
      for (let first = 1; first < parts.length; first += 2) {
        const phrase = phraseAt(parts, first);
        if (!phrase) continue;
        // "a" is English too, so it takes another word to make it Spanish.
        isForeign ||= phrase.last > first || !/^a$/i.test(parts[first] as string);
        parts.fill('', first, phrase.last + 1)[first] = phrase.meaning;
        first = phrase.last;
      }
      return isForeign ? parts.join('') : text;
    },
  };
}

const kinds = makeDictionary(KINDS);
const settings = makeDictionary(SETTINGS);
const cells = makeDictionary(KINDS, CELLS);
const phrases = makeDictionary(KINDS, PHRASES);
const asides = makeDictionary(ENDS, KINDS, PHRASES);
const headings = makeDictionary(KINDS, HEADINGS);
const ends = makeDictionary(ENDS);
const links = makeDictionary(LINKS);
const rewards = makeDictionary(REWARDS);

export const translateKind = kinds.whole;
export const translateKey = settings.whole;
export const translateCell = (cell: string): string => toLatinDigits(cells.whole(cell));

export const translateReward = (text: string): string => rewards.within(toLatinDigits(text));
export const translatePhrase = (text: string): string => phrases.within(toLatinDigits(text));

/** Translates a line that may head a list, such as "Snakes (head to tail):". */
export const translateSection = (line: string): string => asides.within(toLatinDigits(line));

/** Translates a size such as "100 casillas". */
export const translateSize = (size: string): string =>
  toLatinDigits(size).replace(/(?<=\d )\D{1,12}$/, (unit) => (phrases.whole(unit) === 'square' ? 'squares' : unit));

const KEY = new RegExp(`^"?(${WORD}(?: ${WORD}){0,3})"?(\\s*[:=,;]\\s*|\\s+(?=[\\d०-९]))`, 'u');

/**
 * Translates only the key and a square's number. Without a colon or a number, a line such as "Nome da Rosa" is not a
 * setting.
 */
export function translateSetting(line: string): string {
  const [start = '', key = '', mark] = line.slice(0, 80).match(KEY) ?? [];
  const english = translateKey(key);
  const whole = english === key ? line : `${english}${mark}${line.slice(start.length)}`;
  return whole.replace(/^(?:note|task\S*)\s+[०-९]+/i, toLatinDigits);
}

const BESIDE_AN_END = /^(ladder|snake|teleport|square|the)$/;
const ALL_WORDS = new RegExp(WORD, 'gu');

/** `before` is the heading to the left: "A" is the Spanish "to" after "De", and otherwise just a letter. */
export function translateHeading(heading: string, before = ''): string {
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

/** Replaces Devanagari and full-width digits with 0 to 9. The length stays the same. */
export const toLatinDigits = (text: string): string =>
  text.replace(/[०-९０-９]/g, (digit) => String(digit.charCodeAt(0) - (digit < '０' ? '०' : '０').charCodeAt(0)));
