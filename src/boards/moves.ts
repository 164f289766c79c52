import { phraseInEnglish } from './english.js';
import { latinDigits } from './numbers.js';

// A jump as an instruction: "go back 10", "advance to square 14", "+5".

const LEAD = /^(?:(?:ladder|snake|chute)\W{0,3})?(?:(?:go|move|jump|climb|slide|fall|step|skip)e?s? )?/;
const TO =
  /^(?:(?:forwards?|ahead|advance|up|back(?:wards?)?|down|return) )?to (?:(?:square|tile|space) )?#?(\d{1,7})$/;
const BY = /^(forwards?|ahead|advance|back(?:wards?)?|up|down) (by )?(\d{1,7})( (?:square|tile|space|step)s?)?$/;

const LONGEST = 80;
const WAY = /\b(?:forward|back|up|down)\b/g;
const NAMED = /^(?:to )+(?:square )?#?(\d+|start)$|^(?:to )?(?:square )?(\d+|start) (?:square )?onto$/;
/** The French go back "de 3 cases". */
const COUNTED = /^(by |from )?(\d+)( square| steps)?$/;

/** A translated instruction in the order of English, where "3 Felder zurück" has the way last. Empty if it is none. */
function reordered(translated: string): string {
  const [way = '', otherWay] = new Set(translated.match(WAY));
  const rest = translated
    .replace(/^(?:ladder|snake)\b\W{0,3}|\b(?:go|goes|the)\b|^¡|[.!।]$/g, '')
    .replace(WAY, '')
    .replace(/\s+/g, ' ')
    .trim();
  const [named, before, after] = rest.match(NAMED) ?? [];
  const [counted, by, steps, unit = ''] = rest.match(COUNTED) ?? [];
  if (otherWay || !(named || counted)) return '';
  return (named ? `${way} to ${before ?? after}` : `${way} ${by ? 'by ' : ''}${steps}${unit}`).trim();
}

/** Where it leads from this square, if the text is just such an instruction. `shift` is added to a square that it names. */
export function targetOf(text: string, from: number, shift = 0): number | undefined {
  const plain = latinDigits(text);
  const told = englishTargetOf(plain, from, shift);
  if (told !== undefined || plain.length > LONGEST) return told;
  const english = phraseInEnglish(plain);
  return english === plain ? undefined : englishTargetOf(reordered(english), from, shift);
}

function englishTargetOf(text: string, from: number, shift = 0): number | undefined {
  const words = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.! ]$/, '')
    .replace(LEAD, '');
  if (/^(?:back |return )?to (?:the )?start$/.test(words)) return 0;
  if (/^[+-]\d{1,7}$/.test(words)) return from + Number(words);
  const [, square] = words.match(TO) ?? [];
  const to = Number(square) + shift;
  const contradicts = to > from ? /back|down|return/.test(words) : /forward|ahead|advance|up/.test(words);
  if (square) return contradicts ? undefined : to;
  const [, way = '', by, steps, unit] = words.match(BY) ?? [];
  // "Up 14" may as well mean up to 14.
  if (!steps || (/up|down/.test(way) && !by && !unit)) return undefined;
  return from + (/back|down/.test(way) ? -1 : 1) * Number(steps);
}

/** Reads "Square 17: go back 10". */
export function jumpIn(line: string): [from: number, to: number] | undefined {
  const plain = line.replace(/\s+/g, ' ');
  const english = phraseInEnglish(plain);
  const [, from, rest = ''] =
    english.match(
      /^(?:(?:on |(?:at|to) (?:the )?)?(?:square|tile|space|cell) ?)?#?(\d{1,7})[\s:,.=>→–—]+(?:- )?(.+)/i,
    ) ?? [];
  if (from === undefined) return undefined;
  const to =
    englishTargetOf(rest, Number(from)) ??
    (english === plain ? undefined : englishTargetOf(reordered(rest), Number(from)));
  return to === undefined ? undefined : [Number(from), to];
}
