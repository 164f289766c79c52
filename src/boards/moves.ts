import { toLatinDigits, translatePhrase } from './translate.js';

// Jumps written as instructions: "go back 10", "advance to square 14", "+5".

const UNIT = '(?:square|tile|space|step)';
const LEAD = /^(?:(?:ladder|snake|chute)\W{0,3})?(?:(?:go|move|jump|climb|slide|fall|step|skip)e?s? )?/;
const TO = new RegExp(
  String.raw`^(?:(?:forwards?|ahead|advance|up|back(?:wards?)?|down|return) )?to (?:${UNIT} ?)?#?(\d{1,7})$`,
);
const WAYS = '(forwards?|ahead|advance|back(?:wards?)?|up|down)';
const BY = new RegExp(String.raw`^${WAYS} (by )?(\d{1,7})( ${UNIT}s?)?$`);
const WAY_LAST = new RegExp(String.raw`^(\d{1,7} ${UNIT}s?) ${WAYS}$`);

const MAX_INSTRUCTION_LENGTH = 80;

/**
 * Where a text leads from the square `from`, if the whole text is an instruction to move. `shift` is added to a square
 * that it names.
 */
export function parseMove(text: string, from: number, shift = 0): number | undefined {
  // "A debut" is English, though in French it would mean "to the start".
  if (text.length > MAX_INSTRUCTION_LENGTH || /^a \p{L}+\W*$/iu.test(text)) return undefined;
  const plain = toLatinDigits(text);
  const english = translatePhrase(plain);
  return (
    parseEnglishMove(plain, from, shift) ??
    (english === plain ? undefined : parseEnglishMove(toEnglishOrder(english), from, shift))
  );
}

function parseEnglishMove(text: string, from: number, shift = 0): number | undefined {
  const whole = text
    .toLowerCase()
    .replace(/(?:\s|\p{Extended_Pictographic}|\ufe0f)+/gu, ' ')
    .replace(/^ |[.! ]{1,5}$/g, '');
  const words = whole.replace(LEAD, '').replace(WAY_LAST, '$2 $1');
  if (/^(?:back |return )?to (?:the )?start$/.test(words)) return 0;
  if (/^[+-]\d{1,7}$/.test(words)) return from + Number(words);
  const [, square] = words.match(TO) ?? [];
  if (square) {
    const to = Number(square) + shift;
    const otherWay = to > from ? /back|down|return|snake|chute/ : /forward|ahead|advance|up|ladder/;
    return otherWay.test(whole) ? undefined : to;
  }
  const [, way = '', by, steps, unit] = words.match(BY) ?? [];
  // "Up 14" may as well mean up to 14.
  if (!steps || (/up|down/.test(way) && !by && !unit)) return undefined;
  return from + (/back|down/.test(way) ? -1 : 1) * Number(steps);
}

const TRANSLATED_WAY = /\b(?:forward|back|up|down)\b/g;
const NAMED = /^(?:to )+(?:square )?#?(\d+|start)$|^(?:to )?(?:square )?(\d+|start) (?:square )?onto$/;
/** The French go back "de 3 cases". */
const COUNTED = /^(by |from )?(\d+)( square| steps)?$/;

/** Reorders an instruction that was translated word by word, such as "3 Felder zurück". Empty if it is none. */
function toEnglishOrder(translated: string): string {
  const [way = '', otherWay] = new Set(translated.match(TRANSLATED_WAY));
  const rest = translated
    .replace(/^(?:ladder|snake)\b\W{0,3}|\b(?:go|goes|the)\b|^¡|[.!।]$/g, '')
    .replace(TRANSLATED_WAY, '')
    .replace(/\s+/g, ' ')
    .trim();
  const [named, before, after] = rest.match(NAMED) ?? [];
  const [counted, by, steps, unit = ''] = rest.match(COUNTED) ?? [];
  if (otherWay || !(named || counted)) return '';
  return (named ? `${way} to ${before ?? after}` : `${way} ${by ? 'by ' : ''}${steps}${unit}`).trim();
}

const SQUARE_FIRST =
  /^(?:(?:on |(?:at|to) (?:the )?)?(?:square|tile|space|cell) ?)?#?(\d{1,7})[\s:,.=>→–—]+(?:- )?(.+)/i;

/** Reads "Square 17: go back 10". */
export function parseMoveLine(line: string): [from: number, to: number] | undefined {
  const plain = line.replace(/\s+/g, ' ');
  const english = translatePhrase(plain);
  const [, from, rest = ''] = english.match(SQUARE_FIRST) ?? [];
  if (from === undefined) return undefined;
  const to =
    parseEnglishMove(rest, Number(from)) ??
    (english === plain ? undefined : parseEnglishMove(toEnglishOrder(rest), Number(from)));
  return to === undefined ? undefined : [Number(from), to];
}

const MENTIONS = [
  String.raw`\b(?:back(?:wards?)?|forwards?|ahead|advances?|returns?) (?:by |to )?#?(?:\d|(?:one|two|three|four|five) ${UNIT})`,
  String.raw`\bto (?:the )?(?:start\b|${UNIT} ?#?\d)`,
  String.raw`\b(?:ladder|snake|chute|slide|climb|teleport|warp|move|jump|go|skip|up|down)\w{0,3}\b.{0,20}\bto #?\d+(?! ?\w)`,
  String.raw`\b(?:ladder|snake|chute)\b.{0,30}\d.{1,20}\b\d`,
  String.raw`\d (?:squares?|tiles?|spaces?)\b.{0,3}\b${WAYS}\b|\b${WAYS} \d+ (?:square|tile|space)`,
  String.raw`^\W*(?:ladder|snake|chute)\W*\d*\W*$`,
];
const MENTIONS_MOVE = new RegExp(MENTIONS.join('|'), 'i');

/** Whether a text seems to speak of a jump. That is enough for a remark, and never to make one. */
export const mentionsMove = (text: string): boolean => MENTIONS_MOVE.test(translatePhrase(text.slice(0, 1000)));
