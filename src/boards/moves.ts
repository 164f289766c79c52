// A jump as an instruction: "go back 10", "advance to square 14", "+5".

const LEAD = /^(?:(?:ladder|snake|chute)\W{0,3})?(?:(?:go|move|jump|climb|slide|fall|step|skip)e?s? )?/;
const TO =
  /^(?:(?:forwards?|ahead|advance|up|back(?:wards?)?|down|return) )?to (?:(?:square|tile|space) )?#?(\d{1,7})$/;
const BY = /^(forwards?|ahead|advance|back(?:wards?)?|up|down) (by )?(\d{1,7})( (?:square|tile|space|step)s?)?$/;

/** Where it leads from this square, if the text is just such an instruction. `shift` is added to a square that it names. */
export function targetOf(text: string, from: number, shift = 0): number | undefined {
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
  const [, from, rest = ''] =
    line.match(/^(?:(?:on )?(?:square|tile|space|cell) ?)?#?(\d{1,7})[\s:,.=>→–—]+(?:- )?(.+)/i) ?? [];
  const to = from === undefined ? undefined : targetOf(rest, Number(from));
  return to === undefined ? undefined : [Number(from), to];
}
