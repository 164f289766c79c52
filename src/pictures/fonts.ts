import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { resolvePackagePath } from '../root.js';
import { charactersOf } from './characters.js';
import { graphemesOf, isPlain } from './text.js';

// Which fonts a text needs. Nunito and the emoji are always loaded, and a file of Noto Sans when a text first needs it.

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

/** A file in `assets/fonts`. Each is a family of its own, since of one family's files the canvas uses only the newest. */
class Font {
  #characters?: Set<number>;

  constructor(readonly name: string) {}

  get #path(): string {
    return resolvePackagePath('assets/fonts', `${this.name}.woff`);
  }

  has(text: string): boolean {
    return [...text].every((character) => {
      this.#characters ??= charactersOf(readFileSync(this.#path));
      return this.#characters.has(character.codePointAt(0)!);
    });
  }

  /** Returns its family. Fonts belong to the process, so another thread may have loaded it. */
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

/** The fonts draw some Han characters differently, so a text keeps to one where it can. */
function cjkFontOf(text: string): Font | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return JAPANESE;
  if (/\p{sc=Hangul}/u.test(text)) return KOREAN;
  const han = text.replace(/\P{sc=Han}/gu, '');
  return CJK.find((font) => font.has(han));
}

/** For what is not plain in a text, the best first. A grapheme needs one that has all of it, or its marks go astray. */
function fontsOf(text: string): { fonts: Font[]; complete: boolean } {
  const choices = [...new Set([...ALPHABETS, cjkFontOf(text) ?? [], ...CJK].flat())];
  const needed = graphemesOf(text.replace(/\p{Cf}/gu, ''))
    .filter((grapheme) => !isPlain(grapheme))
    .map((grapheme) => choices.find((font) => font.has(grapheme)));
  return { fonts: choices.filter((font) => needed.includes(font)), complete: needed.every(Boolean) };
}

/** Loads no font. */
export const hasGlyphs = (text: string): boolean => isPlain(text) || fontsOf(text).complete;

const families = new LRUCache<string, string>({
  max: 200,
  memoMethod: (text) => [NUNITO, ...fontsOf(text).fonts.map((font) => font.load())].join(', '),
});

/** For `pen.font`. Loads those that are not loaded yet. */
export const familiesOf = (text: string): string => (isPlain(text) ? NUNITO : families.memo(text));
