import type { SquareKind } from '../engine/square.js';
import type { Findings } from './findings.js';
import { readLoose } from './loose.js';
import { isSurelyCode, looksLikeCode, withoutCode, wordsIn } from './pasted.js';
import { excerpt } from './reading.js';
import { looksLikeTree, readTree } from './tree.js';
import { kindOf } from './words.js';

// Jumps as two lists side by side: one of the squares that they start on, and one of those that they end on.

const NAME = /["']?\b((?:(?:snake|ladder|chute)s?[ .-])?[a-z_]\w{0,40})["']?/.source;
const TYPE = /(?:\[\w{0,20}\]|: ?[\w<>[\]]{1,30})?/.source;
const MAKER = /(?:new \w{1,20}\[\] ?|\[\]\w{1,20}|[\w.]{1,30}!?(?:\((?=\[))?)?/.source;
const BRACKETED = String.raw`${NAME}${TYPE} {0,20}(?::?=|:|<-)\s{0,40}${MAKER}[[{(]([\d\s,"']*)[\]})]`;
const BARE = String.raw`(?<=^[ \t]{0,40})${NAME} {0,20}[:=,;\t][ \t]{0,20}(\d+(?:[ \t,;]+\d+)+|(?:\n {0,40}- \d+)+)[ \t,;]*$`;
const LIST = new RegExp(`${BRACKETED}|${BARE}`, 'gim');
const COMMENTS = /\/\*[^*]*\*\/|(?:\/\/|#).*/g;
const HEADING = /(?:^|[\n{,])\W*(\p{L}{2,})["']?\s*[:=]?\s*\{?\s*$/u;
const END = /^(head|mouth|tail|start|begin|from|source|end|to|dest|destination|bottom|foot|feet|base|top)s?$/;
const FILLER = /^(jump|square|cell|tile|pos|position|point|list|arr|array|of|my|)s?$/;

interface List {
  readonly name: string;
  readonly line: number;
  readonly span: readonly [start: number, end: number];
  readonly numbers: readonly number[];
  readonly kind: SquareKind | undefined;
  readonly starts: boolean;
}

/** Says whether the text holds such lists. If not, `findings` is untouched. */
export function readParallel(text: string, findings: Findings): boolean {
  const lists = listsIn(text);
  if (lists.length === 0) return false;
  const groups = [...new Set(lists.map(({ kind }) => kind))].map((kind) => ({
    starts: lists.filter((list) => list.kind === kind && list.starts),
    ends: lists.filter((list) => list.kind === kind && !list.starts),
  }));
  const isTree = looksLikeTree(text);
  const isCode = looksLikeCode(text) || (!isTree && isSurelyCode(text));
  // Alone, "from: 4 14" is one jump, but a program's list of heads is none.
  const paired = groups.some(({ starts, ends }) => starts.length > 0 && ends.length > 0);
  if (!paired && !(isCode && lists.some(({ kind }) => kind))) return false;

  for (const { starts, ends } of groups) {
    for (const [place, list] of starts.entries()) readPair(list, ends[place], findings);
    for (const list of ends.slice(starts.length)) readPair(list, undefined, findings);
  }
  if (isCode) readLoose(withoutCode(replaced(text, lists, ''), findings), findings);
  else if (isTree) readTree(replaced(text, lists, '"jumps": []'), findings);
  else readLoose(replaced(text, lists, ''), findings);
  return true;
}

function readPair({ name, line, numbers, kind }: List, ends: List | undefined, findings: Findings): undefined {
  if (ends?.numbers.length !== numbers.length)
    return findings.problem(line, { cause: 'unmatched-list', name: excerpt(name) });
  for (const [place, from] of numbers.entries()) findings.square(line, kind, [from, ends.numbers[place] as number]);
}

function listsIn(text: string): List[] {
  const plain = text.replace(COMMENTS, (comment) => comment.replace(/[^\n]/g, ' '));
  const lists: List[] = [];
  let [line, counted, after] = [1, 0, 0];
  let section: SquareKind | undefined;
  for (const match of plain.matchAll(LIST)) {
    const name = match[1] ?? match[3] ?? '';
    const words = wordsIn(name);
    const [end, second] = words.filter((word) => END.test(word));
    const named = words.map((word) => (word.length > 1 ? kindOf(word) : undefined)).find(Boolean);
    if (!end || second || !(named || words.every((word) => word === end || FILLER.test(word)))) continue;
    const before = plain.slice(after, match.index);
    if (/\p{L}/u.test(before)) section = kindOf(before.slice(-80).match(HEADING)?.[1] ?? '');
    line += plain.slice(counted, match.index).split('\n').length - 1;
    [counted, after] = [match.index, match.index + match[0].length];
    const kind = named ?? section ?? kindImpliedBy(end);
    const numbers = ((match[2] ?? match[4] ?? '').match(/\d+/g) ?? []).map(Number);
    if (numbers.length > 0)
      lists.push({ name, line, span: [counted, after], numbers, kind, starts: isStart(end, kind) });
  }
  return lists;
}

function kindImpliedBy(end: string): SquareKind | undefined {
  if (/^(head|mouth|tail)/.test(end)) return 'snake';
  return /^(bottom|foot|feet|base|top)/.test(end) ? 'ladder' : undefined;
}

/** A snake starts at its top, and a ladder at its bottom. */
function isStart(end: string, kind: SquareKind | undefined): boolean {
  if (kindImpliedBy(end) === 'ladder') return end.startsWith('top') === (kind === 'snake');
  return /^(head|mouth|start|begin|from|source)/.test(end);
}

/** The text with `filler` in place of each list, and every other line where it was. */
function replaced(text: string, lists: readonly List[], filler: string): string {
  const parts = lists.map(
    ({ span }, place) =>
      text.slice(lists[place - 1]?.span[1] ?? 0, span[0]) + filler + text.slice(...span).replace(/[^\n]/g, ''),
  );
  return parts.join('') + text.slice(lists.at(-1)?.span[1] ?? 0);
}
