import { hasGlyphs } from './fonts.js';
import { graphemesOf } from './text.js';

/** All but what NFKC would spoil: Thai's sara am, lone Korean letters and CJK punctuation. */
const TO_NORMALIZE = /[^\u0e33\u3131-\u3163！（），：；？]+/g;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\p{Variation_Selector}/gu;
/** But for the joiners that are part of Persian and Hindi spelling. */
const INVISIBLE = /(?!(?<=\p{sc=Arabic})\u200c|(?<=\u094d)[\u200c\u200d])\p{Cf}/gu;
/** Control characters, and heaps of marks that would cover what is above them. */
const UNFIT = /[\p{Cc}\p{Zl}\p{Zp}]|\p{M}{5}/u;

/** A user's text without its emoji, if the fonts have all of the rest. Otherwise nothing, rather than empty boxes. */
export function drawable(text: string): string {
  const rest = text
    .replace(TO_NORMALIZE, (part) => part.normalize('NFKC'))
    .replace(EMOJI, '')
    .replace(INVISIBLE, '')
    .trim();
  return !UNFIT.test(rest) && hasGlyphs(rest) ? rest : '';
}

/** Of a drawable name. Thai writes some vowels before the consonant that a name is known by. */
export function initialOf(name: string): string | undefined {
  const first = graphemesOf(name).find((grapheme) => /^(?![เ-ไ])[\p{L}\p{Nd}]/u.test(grapheme));
  return first && (drawable(first.toUpperCase()) || first);
}
