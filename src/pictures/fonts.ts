import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { resolvePackagePath } from '../root.js';
import { readCodePoints } from './cmap.js';
import { isPlain, splitGraphemes } from './text.js';

// Which fonts a text needs, and which text can be drawn. Nunito and the emoji font are always loaded, and a Noto Sans
// file when a text first needs it.

const { resolve } = createRequire(import.meta.url);

const NUNITO = ['latin', 'latin-ext', 'cyrillic', 'vietnamese']
  .map((subset) => {
    GlobalFonts.registerFromPath(
      resolve(`@fontsource/nunito/files/nunito-${subset}-800-normal.woff2`),
      `snl-${subset}`,
    );
    return `snl-${subset}`;
  })
  .join(', ');

export const EMOJI_FAMILY = 'snl-emoji';
GlobalFonts.registerFromPath(resolve('twemoji-colr-font/twemoji.woff2'), EMOJI_FAMILY);

/**
 * A font file in `assets/fonts`. Each file is its own family, since the canvas uses only the newest file of a family.
 */
class Font {
  #characters?: Set<number>;

  constructor(readonly name: string) {}

  get #path(): string {
    return resolvePackagePath('assets/fonts', `${this.name}.woff`);
  }

  has(text: string): boolean {
    return [...text].every((character) => {
      this.#characters ??= readCodePoints(readFileSync(this.#path));
      return this.#characters.has(character.codePointAt(0)!);
    });
  }

  /**
   * Registers the font and returns its family. Fonts belong to the process, so another thread may have registered it
   * already.
   */
  load(): string {
    const family = `snl-noto-${this.name}`;
    if (!GlobalFonts.has(family)) GlobalFonts.registerFromPath(this.#path, family);
    return family;
  }
}

const ALPHABETS = [
  'latin',
  'latin-ext',
  'cyrillic',
  'cyrillic-ext',
  'greek',
  'greek-ext',
  'arabic',
  'devanagari',
  'thai',
].map((name) => new Font(name));
const JAPANESE = new Font('japanese');
const KOREAN = new Font('korean');
const CJK = [new Font('chinese-simplified'), new Font('chinese-traditional'), JAPANESE, KOREAN];

/** The CJK fonts draw some Han characters differently, so a text uses a single one where it can. */
function chooseCjkFont(text: string): Font | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return JAPANESE;
  if (/\p{sc=Hangul}/u.test(text)) return KOREAN;
  const han = text.replace(/\P{sc=Han}/gu, '');
  return CJK.find((font) => font.has(han));
}

/**
 * Finds the fonts for the characters that Nunito lacks, best first. A grapheme needs a single font that has all of it,
 * or its marks are misplaced.
 */
function findFonts(text: string): { fonts: Font[]; complete: boolean } {
  const choices = [...new Set([...ALPHABETS, chooseCjkFont(text) ?? [], ...CJK].flat())];
  const needed = splitGraphemes(text.replace(/\p{Cf}/gu, ''))
    .filter((grapheme) => !isPlain(grapheme))
    .map((grapheme) => choices.find((font) => font.has(grapheme)));
  return { fonts: choices.filter((font) => needed.includes(font)), complete: needed.every(Boolean) };
}

/** Whether the fonts can draw all of a text. Loads no font. */
const hasGlyphs = (text: string): boolean => isPlain(text) || findFonts(text).complete;

const families = new LRUCache<string, string>({
  max: 200,
  memoMethod: (text) => [NUNITO, ...findFonts(text).fonts.map((font) => font.load())].join(', '),
});

/** The font families for a text, as `pen.font` takes them. Loads those not yet loaded. */
export const loadFamilies = (text: string): string => (isPlain(text) ? NUNITO : families.memo(text));

/** Matches all text except what NFKC would spoil: Thai's sara am, lone Korean letters and CJK punctuation. */
const TO_NORMALIZE = /[^\u0e33\u3131-\u3163！（），：；？]+/g;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\p{Variation_Selector}/gu;
/** Format characters, except the joiners that are part of Persian and Hindi spelling. */
const INVISIBLE = /(?!(?<=\p{sc=Arabic})\u200c|(?<=\u094d)[\u200c\u200d])\p{Cf}/gu;
/** Control characters, and stacks of combining marks that would cover the line above. */
const UNFIT = /[\p{Cc}\p{Zl}\p{Zp}]|\p{M}{5}/u;

/**
 * Returns a user's text without its emoji, or '' if the fonts lack any other character, which would be drawn as a box.
 */
export function toDrawable(text: string): string {
  const rest = text
    .replace(TO_NORMALIZE, (part) => part.normalize('NFKC'))
    .replace(EMOJI, '')
    .replace(INVISIBLE, '')
    .trim();
  return !UNFIT.test(rest) && hasGlyphs(rest) ? rest : '';
}
