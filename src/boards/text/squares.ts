import { getFieldNames, type SquareKind } from '../../engine/square.js';
import type { DesignBuilder } from '../builder.js';
import { parseMoveLine } from '../moves.js';
import { type ProblemDetail, toExcerpt } from '../reading.js';
import { translatePhrase, WORD } from '../translate.js';
import { parseKind } from '../words.js';

// Special squares as people type them: "ladder 4 14", "4->14" or "Snakes: 17-7, 54-34".

interface Entry {
  readonly kind: SquareKind | undefined;
  readonly numbers: readonly number[];
}

const TOKEN = new RegExp(
  String.raw`(?<=^|[\s>→,;:(])-\d+(?:\.\d+)?|\d+(?:\.\d+)?|${WORD}|<-{1,3}>|[-=–—]{0,5}>|\S`,
  'gu',
);
const ARROW = /^([-=–—]*>|[-–—−:=→➡➔➜⇒⟶↗↘]|to)$/u;
const BOTH_WAYS = /^(<-+>|[⇄↔])$/u;
const SEPARATOR = /^([,;|/&]|and)$/;
const FILLER = /^(from|at|on|squares?|tiles?|for|turns?|goes|leads|a|the|onto|[*_`"'.।]|\ufe0f)$/u;
const DIRECTIONS: Record<string, string> = { ladder: 'up', snake: 'down' };

/** The part of a line that one kind governs. */
interface Run {
  kind: SquareKind | undefined;
  plural: boolean;
  /** Numbers that belong together. */
  readonly groups: number[][];
}

/** `section` is the kind that the line is listed under. */
export function parseSquares(line: string, section?: SquareKind): Entry[] | ProblemDetail {
  const plain = line.normalize('NFKC').toLowerCase();
  // In "1O" the letter is a mistyped digit, though "o" is also a Portuguese "the".
  const [mistyped] = line.match(/(?<![\d\p{L}])(?:\d+(?!to\d)\p{L}|[oOI]\d)[\d\p{L}]*/u) ?? [];
  if (mistyped) return { cause: 'unreadable-word', word: toExcerpt(mistyped), text: toExcerpt(line) };
  const english = translatePhrase(plain);
  const tokens: string[] = english.match(TOKEN) ?? [];
  // "Sube 10" may be by 10 or to 10, so the words have to say which.
  const isVague = english !== plain && /\b(?:up|down)\b(?! (?:to|from)\b)/.test(english);
  const [firstKind, secondKind] = tokens.flatMap((token) => parseKind(token) ?? []);
  // A line's only kind may come after its numbers.
  const only = secondKind ? undefined : firstKind;
  const implied = tokens.some((token) => BOTH_WAYS.test(token)) ? 'teleport' : undefined;
  const runs: Run[] = [{ kind: only ?? section ?? implied, plural: !only, groups: [[]] }];
  let [depth, afterArrow, pairIsComplete] = [0, false, false];
  for (const token of tokens) {
    const run = runs.at(-1) as Run;
    const group = run.groups.at(-1) as number[];
    if (/\d/.test(token)) {
      if (pairIsComplete && !afterArrow) run.groups.push([Number(token)]);
      else group.push(Number(token));
      [pairIsComplete, afterArrow] = [afterArrow, false];
    } else if (parseKind(token)) {
      if (only) run.plural = token.endsWith('s');
      else runs.push({ kind: parseKind(token), plural: token.endsWith('s'), groups: [[]] });
    } else if (ARROW.test(token) || BOTH_WAYS.test(token)) afterArrow = group.length > 0;
    else if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token) || (SEPARATOR.test(token) && (depth === 0 || pairIsComplete))) {
      if (')]}'.includes(token)) depth = 0;
      run.groups.push([]);
      [pairIsComplete, afterArrow] = [false, false];
    } else if (!FILLER.test(token) && !SEPARATOR.test(token) && (isVague || DIRECTIONS[run.kind ?? ''] !== token)) {
      const numbers = parseMoveLine(line);
      if (numbers) return [{ kind: numbers[1] === 0 ? 'snake' : undefined, numbers }];
      const typed = plain.match(TOKEN)?.find((word) => translatePhrase(word) === token) ?? token;
      return { cause: 'unreadable-word', word: toExcerpt(typed), text: toExcerpt(line) };
    }
  }
  // "17 -> 0" is a snake to the start, whereas "17,0" is a square without a jump.
  const hasArrow = tokens.some((token) => token !== ':' && ARROW.test(token));
  const entries = runs
    .flatMap(toEntries)
    .map(({ kind, numbers }) => ({ kind: kind ?? (hasArrow && numbers[1] === 0 ? 'snake' : undefined), numbers }));
  return entries.length > 0 ? entries : { cause: 'line-without-square', text: toExcerpt(line) };
}

function toEntries({ kind, plural, groups }: Run): Entry[] {
  const all = groups.flat();
  const wanted = getFieldNames(kind ?? 'ladder').length;
  if (wanted === 1) return all.map((square) => ({ kind, numbers: [square] }));
  // "4, 14" is one ladder, but "Freezes: 17, 45" are two freezes.
  if (all.length === wanted && !(kind === 'freeze' && plural)) return [{ kind, numbers: all }];
  const filled = groups.filter((group) => group.length > 0);
  if (kind !== 'freeze' && filled.length > 1 && filled.every((group) => group.length === 1))
    return [{ kind, numbers: all }];
  return filled.map((numbers) => ({ kind, numbers }));
}

export function readSquares(line: number, text: string, section: SquareKind | undefined, builder: DesignBuilder): void {
  const entries = parseSquares(text, section);
  if (!Array.isArray(entries)) builder.addProblem(line, entries);
  else for (const { kind, numbers } of entries) builder.addSquare(line, kind, numbers);
}
