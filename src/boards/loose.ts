import { fieldsOf, type SquareKind } from '../engine/square.js';
import { COMMENT, remarkOnComment, withoutComment } from './comments.js';
import { LIMITS, type TextKind } from './design.js';
import { keyInEnglish, phraseInEnglish, sectionInEnglish, settingInEnglish, withSquaresInEnglish } from './english.js';
import type { Findings } from './findings.js';
import { jumpIn } from './moves.js';
import { latinDigits } from './numbers.js';
import { excerpt } from './reading.js';
import { WORD } from './translate.js';
import { isBareStop, isNameWord, isSizeWord, kindAmongWords, kindOf, sideOf } from './words.js';

// The product's own board file, and text as people type it.

const BULLET = /^(?:[-*+–—>]\s+|[•·◦▪‣]\s*|[\d०-९]+[.)]\s+(?=[^\d०-९]|[\d०-९]+[^\d०-९]+[\d०-९]))/;
const COMMENT_AFTER_QUOTE = /(?<=["'])\s+#[^"']*$/;
/** As in "Snakes (head to tail):". One that turns the order round is not passed over. */
const ASIDE = /\((?:head|bottom|start|from)\W+(?:to\W+)?(?:tail|top|end|to)\)/i;
const TOKEN = new RegExp(
  String.raw`(?<=^|[\s>→,;:(])-\d+(?:\.\d+)?|\d+(?:\.\d+)?|${WORD}|<-{1,3}>|[-=–—]{0,5}>|\S`,
  'gu',
);
const ARROW = /^([-=–—]*>|[-–—−:=→➡➔➜⇒⟶↗↘]|to)$/u;
const BOTH_WAYS = /^(<-+>|[⇄↔])$/u;
const SEPARATOR = /^([,;|/&]|and)$/;
const FILLER = /^(from|at|on|squares?|for|turns?|goes|leads|a|the|onto|[*_`"'.।]|\ufe0f)$/u;
const DIRECTIONS: Record<string, string> = { ladder: 'up', snake: 'down' };

export function readLoose(text: string, findings: Findings): void {
  let section: SquareKind | undefined;
  let sectionIsComment = false;
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim().replace(BULLET, '');
    if (/^(-{3,}|\.{3})?$/.test(line) || readSetting(index + 1, line, findings)) continue;
    const body = line.replace(COMMENT, '').trim();
    // "# Snakes" heads a list until the next comment. A comment in another language is only a comment.
    const words =
      (sectionInEnglish(body.replace(ASIDE, '')) || line)
        .replace(ASIDE, '')
        .match(/\p{L}+|\d|\p{Extended_Pictographic}/gu) ?? [];
    const isProse = body === '' || (findings.empty && isBareStop(body));
    const kinds = new Set(words.filter((word) => word !== 'and').map(isProse ? kindAmongWords : kindOf));
    if (words.length > 0 && !kinds.has(undefined))
      [section, sectionIsComment] = [kinds.size === 1 ? [...kinds][0] : undefined, body === ''];
    else if (body === '') section = sectionIsComment ? undefined : section;
    else if (/^(jumps|board|squares|moves):$/i.test(settingInEnglish(body))) section = undefined;
    else if (findings.empty && !/\d/.test(latinDigits(body)))
      findings.title(index + 1, withoutComment(index + 1, line, LIMITS.name, findings));
    else readEntries(index + 1, body, section, findings);
  }
}

/** Reads a name, a size or a square's text, and says whether the line was one. */
export function readSetting(number: number, given: string, findings: Findings): boolean {
  const line = settingInEnglish(given);
  const [, counted, count = ''] = line.match(/^task-count\s+(\d+)\s*:?\s*(.*)/i) ?? [];
  if (counted) findings.count(number, Number(counted), count.replace(COMMENT, '').trim());
  const [, kind, square, text] = line.match(/^(note|task(?:-text|-picture)?)\s+(-?\d+(?:\.\d+)?)\s*:?\s*(.*)/is) ?? [];
  if (kind) findings.text(number, kind.toLowerCase() as TextKind, Number(square), unquoted(text as string));
  const [, key = '', value = ''] = line.match(/^"?((?:board[ _-]?)?\p{L}+)"?(?:\s*[:=,;]\s*|\s+)(.*)/isu) ?? [];
  // A key that is still in another language was no setting.
  const word = keyInEnglish(key) === key ? key : '';
  const bare = /^["']/.test(value) ? value.replace(COMMENT_AFTER_QUOTE, '') : value.replace(COMMENT, '').trim();
  if (isNameWord(word)) findings.name(number, nameOf(number, value, findings));
  const side = /^\d+$/.test(latinDigits(bare)) && sideOf(word);
  if (side) findings.side(number, side, bare);
  const sized = isSizeWord(word) ? unquoted(bare) : withSquaresInEnglish(line).match(/^(\d+) squares$/i)?.[1];
  if (sized) findings.size(number, sized);
  return Boolean(kind || sized || side || counted) || isNameWord(word);
}

function nameOf(line: number, value: string, findings: Findings): string {
  const quoted = value.replace(COMMENT_AFTER_QUOTE, '');
  if (!/^(["']).*\1$/s.test(quoted)) return withoutComment(line, value, LIMITS.name, findings);
  remarkOnComment(line, value.slice(quoted.length), findings);
  return unquoted(quoted);
}

function unquoted(text: string): string {
  try {
    return /^".*"$/s.test(text) ? JSON.parse(text) : text.replace(/^'(.*)'$/, '$1');
  } catch {
    return text;
  }
}

interface Run {
  kind: SquareKind | undefined;
  plural: boolean;
  /** Numbers that belong together. */
  readonly groups: number[][];
}

/** Reads "4->14", "Snakes: 17-7, 54-34", "(4, 14), (9, 31)" and the like. */
export function readEntries(number: number, line: string, section: SquareKind | undefined, findings: Findings): void {
  const plain = line.normalize('NFKC').toLowerCase();
  const english = phraseInEnglish(plain);
  const tokens: string[] = english.match(TOKEN) ?? [];
  // "Sube 10" may be by 10 or to 10, so the words have to say which.
  const isVague = english !== plain && /\b(?:up|down)\b(?! (?:to|from)\b)/.test(english);
  const kinds = tokens.filter(kindOf);
  // A line's only kind may come after its numbers.
  const only = kinds.length === 1 ? kindOf(kinds[0] as string) : undefined;
  const runs: Run[] = [
    {
      kind: only ?? section ?? (tokens.some((token) => BOTH_WAYS.test(token)) ? 'teleport' : undefined),
      plural: !only,
      groups: [[]],
    },
  ];
  let [depth, joined, closed] = [0, false, false];
  for (const token of tokens) {
    const run = runs.at(-1) as Run;
    const group = run.groups.at(-1) as number[];
    if (/\d/.test(token)) {
      if (closed && !joined) run.groups.push([Number(token)]);
      else group.push(Number(token));
      [closed, joined] = [joined, false];
    } else if (kindOf(token)) {
      if (only) run.plural = token.endsWith('s');
      else runs.push({ kind: kindOf(token), plural: token.endsWith('s'), groups: [[]] });
    } else if (ARROW.test(token) || BOTH_WAYS.test(token)) joined = group.length > 0;
    else if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token) || (SEPARATOR.test(token) && (depth === 0 || closed))) {
      if (')]}'.includes(token)) depth = 0;
      run.groups.push([]);
      [closed, joined] = [false, false];
    } else if (!FILLER.test(token) && !SEPARATOR.test(token) && (isVague || DIRECTIONS[run.kind ?? ''] !== token)) {
      const told = jumpIn(line);
      const typed = plain.match(TOKEN)?.find((word) => phraseInEnglish(word) === token) ?? token;
      if (told) findings.square(number, undefined, told);
      else findings.problem(number, { cause: 'unreadable-word', word: excerpt(typed), text: excerpt(line) });
      return;
    }
  }
  const entries = runs.flatMap(entriesOf);
  if (entries.length === 0) findings.problem(number, { cause: 'line-without-square', text: excerpt(line) });
  for (const { kind, numbers } of entries) findings.square(number, kind, numbers);
}

function entriesOf({ kind, plural, groups }: Run): { kind: SquareKind | undefined; numbers: number[] }[] {
  const all = groups.flat();
  const wanted = fieldsOf(kind ?? 'ladder').length;
  if (wanted === 1) return all.map((square) => ({ kind, numbers: [square] }));
  // "4, 14" is one ladder, but "Freezes: 17, 45" are two freezes.
  if (all.length === wanted && !(kind === 'freeze' && plural)) return [{ kind, numbers: all }];
  const filled = groups.filter((group) => group.length > 0);
  if (kind !== 'freeze' && filled.length > 1 && filled.every((group) => group.length === 1))
    return [{ kind, numbers: all }];
  return filled.map((numbers) => ({ kind, numbers }));
}
