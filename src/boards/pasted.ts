import type { SquareKind } from '../engine/square.js';
import type { Findings } from './findings.js';
import { excerpt } from './reading.js';
import { kindOf } from './words.js';

// Lists of jumps that were written for a program. Each line stays on its line, so that faults name the right one.

const CODE =
  /^[ \t]{0,40}(?:export\s+)?(?:const|let|var|final|static|private|public)\s|^[ \t]{0,40}[\w.]{1,80} *= *(?:new\s|[{[(])|\.(?:put|set|add|push|append)\(|\] ?= ?\d/m;
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
/** Taking the names away would turn such a jump round. */
const END_FIRST = /\b(?:to|end|tail)["']?\s*[:=]\s*(\d+)\W+(?:from|start|head)["']?\s*[:=]\s*(\d+)/gi;

/** As in `int[][] snakes = {`, whatever the language puts around the name. */
const DECLARATION =
  /^[\w \t$.,:<>[\]*&]{0,80}(?:snake|ladder|chute|jump)[\w ,:<>[\]]{0,60}(?:=|<-) {0,9}(?:new\s|[{[]|[\w.:![\]]{0,30}[({[](?=\s{0,40}[\d"'({[]))/im;
const STATEMENT =
  /^(?:#include|import [\w.*]+;?$|(?:def|function|func|fn) \w+\()|^[\w$.[\]]+ :?= \S+$|(?:\{|[)\]}];|= ?[\w"']+;|\w\.\w+\([^()]{0,80}\))$/;
/** The lengths in `int snakes[2][2] = {` and `new int[2][2]` are no squares. */
const LENGTHS = /(?:\[\d{0,9}\]){1,3}(?= {0,9}= {0,9}\{)|(?<=new \w{1,20})(?:\[\d{0,9}\]){1,3}/g;

/** Unlike `looksLikeCode`, this does not hold for a list with a task such as "public speaking". */
export function isSurelyCode(text: string): boolean {
  const worded = text.split('\n').filter((line) => /\p{L}/u.test(line));
  return DECLARATION.test(text) || worded.filter((line) => STATEMENT.test(line.trim())).length > worded.length / 2;
}

export const looksLikeCode = (text: string): boolean => CODE.test(text) || DECLARATION.test(text);

export const wordsIn = (line: string): string[] =>
  (line.match(NAME) ?? []).flatMap((name) =>
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .split(/[_ ]/),
  );

/** Keeps of each line its numbers, and the kind that its names speak of. */
export function withoutCode(text: string, findings: Findings): string {
  findings.remark({ cause: 'read-as-code' });
  const withoutBlocks = text.replace(/\/\*[^*]*\*\//g, (comment) => comment.replace(/[^\n]/g, ''));
  let list: SquareKind | undefined;
  const lines = withoutBlocks.split('\n').map((raw) => {
    const uncommented = raw.replace(/(?:\/\/|#).*/, '').replace(LENGTHS, '');
    const startFirst = /\b(?:from|start|head)\b[^{}]{0,80}\b(?:to|end|tail)\b/i.test(uncommented);
    const line = startFirst ? uncommented : uncommented.replace(END_FIRST, '$2, $1');
    const words = wordsIn(line);
    const kinds = [...new Set(words.flatMap((word) => (word.length > 1 && kindOf(word)) || []))];
    const rest = line.replace(NAME, '').replace(/<[^\d>]{0,80}>|["';.]/g, '');
    const numbers = rest.match(/\d+/g) ?? [];
    if (words.includes('size') && numbers.length === 1) return `size: ${numbers[0]}`;
    const named = kinds.length === 1 ? kinds[0] : undefined;
    // A list of another name may hold both kinds.
    if (kinds.length > 0 || rest.includes('=')) list = named;
    const kind = named ?? (words.length === 0 || !/[.[]/.test(line) ? list : undefined);
    if (numbers.length === 0) return '';
    const pairs = numbers.flatMap((number, index) => (index % 2 === 0 ? [] : `(${numbers[index - 1]}, ${number})`));
    const odd = numbers.length % 2 === 1 || /-\d/.test(rest);
    return `${kind ? `${kind}s` : ''} ${odd ? rest : pairs.join(', ')}`;
  });
  return lines.join('\n');
}

/** Takes out each line that only says how many lines follow, if that is true. Names so counted are players. */
export function withoutCounts(text: string, findings: Findings): string {
  const lines = text.split('\n');
  const filled = [...lines.keys()].filter((index) => lines[index]?.trim());
  const isCount = (index: number) => /^\s*\d{1,4}\s*$/.test(lines[index] as string);
  const counts = [...filled.keys()].filter((place) => isCount(filled[place] as number));
  for (const [order, place] of counts.entries()) {
    const index = filled[place] as number;
    const counted = filled.slice(place + 1, counts[order + 1]);
    if (counted.length !== Number(lines[index])) continue;
    const names = counted.every((other) => !/\d/.test(lines[other] as string));
    for (const other of [index, ...(names ? counted : [])]) {
      const cause = other === index ? 'count-line' : 'row-left-out';
      findings.remark({ cause, line: other + 1, text: excerpt(lines[other]?.trim() ?? '') });
      lines[other] = '';
    }
  }
  return lines.join('\n');
}
