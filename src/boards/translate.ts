// Words of other languages are turned into English, so that each reader has only that to know.

export const LANGUAGES = ['es', 'pt', 'de', 'fr', 'id', 'hi'] as const;

/** For each English word, those that mean it, with commas between them. */
export type Vocabulary = Readonly<Record<string, Partial<Record<(typeof LANGUAGES)[number], string>>>>;

/** Hindi's vowels are marks, and so are accents in NFD. The mark that makes an emoji is no part of a word. */
export const WORD = /\p{L}(?:[\p{L}\u200c\u200d]|(?!\ufe0f)\p{M})*/u.source;

const WORDS = new RegExp(`(${WORD})`, 'u');
const WITHIN_PHRASE = /^[\s'’_/-]+$/;

/** Without case, accents, and the marks that Hindi is as often typed without. */
export function folded(word: string): string {
  if (/^[a-z]*$/i.test(word)) return word.toLowerCase();
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\u093c|\u200c|\u200d/g, '')
    .replaceAll('\u0901', '\u0902')
    .replaceAll('ß', 'ss');
}

const keyOf = (phrase: string) =>
  phrase
    .split(/[\s'’_/-]+/)
    .map(folded)
    .join(' ');

const withoutUmlauts = (phrase: string) => phrase.replaceAll('ä', 'ae').replaceAll('ö', 'oe').replaceAll('ü', 'ue');

/** Each word or phrase as it is looked up, with its English. */
export const entriesOf = (vocabulary: Vocabulary): [key: string, english: string][] =>
  Object.entries(vocabulary).flatMap(([english, languages]) =>
    Object.values(languages)
      .flatMap((phrases) => phrases.split(', '))
      .flatMap((phrase) => [...new Set([phrase, withoutUmlauts(phrase)])])
      .map((phrase): [string, string] => [keyOf(phrase), english]),
  );

export interface Dictionary {
  /** The English for a text that is one word or phrase, and any other text as it is. */
  whole(text: string): string;
  /** The text with English in place of each word or phrase that is known. The longest phrase wins. */
  within(text: string): string;
}

const LONGEST = 40;

export function dictionaryOf(...vocabularies: Vocabulary[]): Dictionary {
  let english: Map<string, string> | undefined;
  const beginnings = new Set<string>();

  /** Put off until it is needed, which most runs of the program never do. */
  function known(): Map<string, string> {
    if (english) return english;
    english = new Map(vocabularies.flatMap(entriesOf));
    for (const key of english.keys()) for (const { index } of key.matchAll(/ /g)) beginnings.add(key.slice(0, index));
    return english;
  }

  /** `parts` are words at odd places, and what is between them at even ones. */
  function phraseAt(parts: readonly string[], first: number): { meaning: string; last: number } | undefined {
    let found: ReturnType<typeof phraseAt>;
    let key = folded(parts[first] as string);
    for (let last = first; ; last += 2) {
      const meaning = known().get(key);
      if (meaning !== undefined) found = { meaning, last };
      const next = parts[last + 2];
      if (!next || !beginnings.has(key) || !WITHIN_PHRASE.test(parts[last + 1] as string)) return found;
      key += ` ${folded(next)}`;
    }
  }

  return {
    whole: (text) => (text.length <= LONGEST && known().get(keyOf(text.trim()))) || text,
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
