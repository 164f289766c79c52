import type { Template } from '../views/picture.js';

// Text in pictures: splitting, wrapping, direction and placeholders.

const PLAIN = /^[ -~\u00a0-¬®-ſƠơƯưȘ-țЀ-џҐґẠ-ỹ–—‘’“”…]*$/;

/**
 * Whether Nunito has every character and none combines with another. Such text needs no other font and no segmenter.
 */
export const isPlain = (text: string): boolean => PLAIN.test(text);

/** Made on first use, because that loads Unicode's tables. */
const segmenters: Partial<Record<'grapheme' | 'word', Intl.Segmenter>> = {};

function splitText(text: string, granularity: keyof typeof segmenters): string[] {
  segmenters[granularity] ??= new Intl.Segmenter('en', { granularity });
  return Array.from(segmenters[granularity].segment(text), ({ segment }) => segment);
}

export const splitGraphemes = (text: string): string[] => (isPlain(text) ? [...text] : splitText(text, 'grapheme'));

const UNSPACED = /[\p{sc=Thai}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const OPENS = /[\p{Ps}\p{Pi}]$/u;
const NEVER_FIRST = /^[\p{Pe}\p{Pf}\p{Po}\p{Lm}ぁぃぅぇぉっゃゅょァィゥェォッャュョฯ]/u;

/** Splits a text where a line may break. Each part keeps the space before it, and punctuation stays with its word. */
export function splitWords(text: string): string[] {
  return (text.match(/ ?[^ ]+/g) ?? []).flatMap((run) => {
    if (!UNSPACED.test(run)) return run;
    const words: string[] = [];
    for (const segment of splitText(run, 'word')) {
      const last = words.at(-1);
      const joins = last !== undefined && (last === ' ' || OPENS.test(last) || NEVER_FIRST.test(segment));
      words.push(joins ? words.pop() + segment : segment);
    }
    return words;
  });
}

const ARABIC = /\p{sc=Arabic}/u;

/** A text's direction follows its first letter outside any bidi isolate. */
export function getDirection(text: string): 'ltr' | 'rtl' {
  if (!ARABIC.test(text)) return 'ltr';
  const first = text.replace(/[\u2066-\u2068].*?\u2069/g, '').match(/[\p{L}\u200e\u200f]/u)?.[0] ?? '';
  return first === '\u200f' || ARABIC.test(first) ? 'rtl' : 'ltr';
}

/** Wraps a name in a bidi isolate where needed, so that it cannot reorder the sentence around it. */
export const isolateName = (name: string, sentence: string): string =>
  ARABIC.test(name + sentence) ? `\u2068${name}\u2069` : name;

/** Wraps words from `splitWords` into lines. A word is broken only if it is longer than a line. */
export function wrapWords(words: readonly string[], room: number, widthOf: (word: string) => number): string[] {
  const lines: string[] = [];
  let [line, width] = ['', 0];
  for (const spaced of words) {
    const word = spaced.trimStart();
    width += widthOf(word) + (word === spaced ? 0 : widthOf(' '));
    if (line && width <= room) {
      line += spaced;
      continue;
    }
    if (line) lines.push(line);
    line = '';
    for (const part of widthOf(word) > room ? splitGraphemes(word) : [word]) {
      if (line && widthOf(line + part) > room) {
        lines.push(line);
        line = '';
      }
      line += part;
    }
    width = widthOf(line);
  }
  return line ? [...lines, line] : lines;
}

/** Fills `{name}` placeholders in one pass, so that braces in a player's name stay as they are. */
export const fillTemplate = (template: Template, values: Readonly<Record<string, string | number>>): string =>
  template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
