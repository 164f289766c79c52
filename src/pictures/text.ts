// Where text may be split, and which way it runs.

const PLAIN = /^[ -~\u00a0-¬®-ſƠơƯưȘ-țЀ-џҐґẠ-ỹ–—‘’“”…]*$/;

/** Nunito has all of it, and each character stands alone. Such text needs no other font and no segmenter. */
export const isPlain = (text: string): boolean => PLAIN.test(text);

/** Made on first use, because that loads Unicode's tables. */
const segmenters: Partial<Record<'grapheme' | 'word', Intl.Segmenter>> = {};

function segmentsOf(text: string, granularity: keyof typeof segmenters): string[] {
  segmenters[granularity] ??= new Intl.Segmenter('en', { granularity });
  return Array.from(segmenters[granularity].segment(text), ({ segment }) => segment);
}

/** Letters, each with its marks. */
export const graphemesOf = (text: string): string[] => (isPlain(text) ? [...text] : segmentsOf(text, 'grapheme'));

const UNSPACED = /[\p{sc=Thai}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const OPENS = /[\p{Ps}\p{Pi}]$/u;
const NEVER_FIRST = /^[\p{Pe}\p{Pf}\p{Po}\p{Lm}ぁぃぅぇぉっゃゅょァィゥェォッャュョฯ]/u;

/** The parts between which a line may end, each with the space before it. Punctuation stays with its word. */
export function wordsOf(text: string): string[] {
  return (text.match(/ ?[^ ]+/g) ?? []).flatMap((run) => {
    if (!UNSPACED.test(run)) return run;
    const words: string[] = [];
    for (const segment of segmentsOf(run, 'word')) {
      const last = words.at(-1);
      const joins = last !== undefined && (last === ' ' || OPENS.test(last) || NEVER_FIRST.test(segment));
      words.push(joins ? words.pop() + segment : segment);
    }
    return words;
  });
}

const ARABIC = /\p{sc=Arabic}/u;

/** By its first letter that is not in an isolated part. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  if (!ARABIC.test(text)) return 'ltr';
  const first = text.replace(/[\u2066-\u2068].*?\u2069/g, '').match(/[\p{L}\u200e\u200f]/u)?.[0] ?? '';
  return first === '\u200f' || ARABIC.test(first) ? 'rtl' : 'ltr';
}

/** A name that neither turns the sentence that it goes into, nor draws that sentence's numbers to itself. */
export const isolated = (name: string, sentence: string): string =>
  ARABIC.test(name + sentence) ? `\u2068${name}\u2069` : name;
