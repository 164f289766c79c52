import { isMap, isScalar, isSeq, LineCounter, type Node, type Pair, parseDocument } from 'yaml';
import type { SquareKind } from '../engine/square.js';
import { withoutComment } from './comments.js';
import { LIMITS, TEXTS, type TextKind } from './design.js';
import { keyInEnglish } from './english.js';
import { type Fields, readFields } from './fields.js';
import type { Findings } from './findings.js';
import { readEntries } from './loose.js';
import { latinDigits } from './numbers.js';
import { excerpt } from './reading.js';
import { isStopHeading, isYesOrNo } from './stop-column.js';
import { englishRoleOf, isNameWord, isSizeWord, kindOf, roleOf, sideOf } from './words.js';

// JSON and YAML. One parser reads both, and keeps what JSON.parse would lose: lines, and keys that are given twice.

const DEPTH = 8;
const QUOTED = /"(?:[^"\\\n]|\\.)*"?/g;
const CONTAINER = /^(board|jumps|squares|moves|links|items|entries|data|snakes.?(and|&)?.?ladders)$/i;
const TEXT_LISTS: Record<string, TextKind> = { notes: 'note', tasks: 'task' };
const STRUCTURE =
  /^(?:- +(?:- |\{|(?:from|start|head|bottom|at|kind|type|to|end|tail|top|square): )|(?!name:)"?\w+"?: *[{[]|(?:notes|tasks):$)/i;
const TOO_DEEP = { cause: 'too-deep', most: DEPTH } as const;

/** As in "- von: 4". */
function startsObject(line: string): boolean {
  const [, key = ''] = line.match(/^- +([^\s:]+): [\d०-९]+$/) ?? [];
  return !englishRoleOf(key) && roleOf(key) !== undefined;
}

/** Whether the text has structure that the loose reader would not follow. */
export function looksLikeTree(text: string): boolean {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !/^(#|\/\/|---$|$)/.test(line));
  return /^[{[]/.test(lines[0] ?? '') || lines.some((line) => STRUCTURE.test(line) || startsObject(line));
}

export function readTree(text: string, findings: Findings): undefined {
  if (nesting(text) > DEPTH) return findings.problem(null, TOO_DEEP);
  if (text.replace(QUOTED, '').replace(/[^,[{]+/g, '').length > LIMITS.entries)
    return findings.problem(null, { cause: 'too-many-entries', most: LIMITS.entries });
  const lines = new LineCounter();
  const source = tidy(text);
  const document = parseDocument(source, {
    lineCounter: lines,
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error)
    return findings.problem(lines.linePos(error.pos[0]).line, {
      cause: 'bad-syntax',
      parserMessage: error.message.slice(0, 120),
    });
  const lineOf = (node: unknown) => lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  const textOf = (node: unknown) =>
    isScalar(node) && !/^(null|~)?$/.test(node.type === 'PLAIN' ? String(node.value) : String(node.value && 'quoted'))
      ? String(node.value)
      : undefined;
  const isNumber = (node: unknown) => /^\s*[-+]?\d+(\.\d+)?\s*$/.test(latinDigits(textOf(node) ?? ''));

  /** YAML ends unquoted words at any ` #`, which would cut "Week #2" short. */
  function wordsOf(node: unknown, most: number): string | undefined {
    if (!isScalar(node) || node.type !== 'PLAIN' || !node.range) return textOf(node);
    const hashOnward = /[ \t]*#.*/y;
    hashOnward.lastIndex = node.range[1];
    const [rest] = hashOnward.exec(source) ?? [];
    if (!rest) return textOf(node);
    return withoutComment(lineOf(node), (textOf(node) ?? '') + rest, most, findings) || undefined;
  }

  function walk(node: unknown, kind: SquareKind | undefined, depth: number): undefined {
    if (depth > DEPTH) findings.problem(lineOf(node), TOO_DEEP);
    else if (isMap(node) && node.items.some(({ key, value }) => isNumber(value) && roleOf(textOf(key) ?? '')))
      readObject(node.items, {}, kind);
    else if (isMap(node)) for (const pair of node.items) readPair(pair, kind, depth);
    else if (
      isSeq(node) &&
      node.items.some(isNumber) &&
      node.items.every((item) => isNumber(item) || kindOf(textOf(item) ?? ''))
    ) {
      const cells = node.items.map(textOf).join(', ');
      readEntries(lineOf(node), cells, kind, findings);
    } else if (isSeq(node)) for (const item of node.items) walk(item, kind, depth + 1);
    else if (!isScalar(node) && node) findings.problem(lineOf(node), { cause: 'alias' });
    else if (textOf(node)) readEntries(lineOf(node), textOf(node) as string, kind, findings);
  }

  function readPair({ key, value }: Pair, kind: SquareKind | undefined, depth: number): undefined {
    const [line, word, text] = [lineOf(key), textOf(key) ?? '', textOf(value)];
    const english = keyInEnglish(word).toLowerCase();
    const texts = Object.hasOwn(TEXT_LISTS, english) && TEXT_LISTS[english];
    const side = sideOf(word);
    if (isNumber(key) && isMap(value)) readObject(value.items, { from: word }, kind);
    else if (isNumber(key)) readFields(line, { from: word, to: text }, kind, findings);
    else if (isNameWord(word) && isScalar(value)) findings.name(line, wordsOf(value, LIMITS.name) ?? '');
    else if (isSizeWord(word) && isScalar(value)) findings.size(line, text ?? '');
    else if (side && isNumber(value)) findings.side(line, side, text?.trim() ?? '');
    else if (kindOf(word) || CONTAINER.test(english)) walk(value, kindOf(word) ?? kind, depth + 1);
    else if (texts && isSeq(value)) walk(value, undefined, depth + 1);
    else if (texts && isMap(value)) {
      for (const item of value.items) {
        if (isMap(item.value)) readObject(item.value.items, { from: textOf(item.key) }, undefined);
        else
          readFields(
            lineOf(item.key),
            { from: textOf(item.key), [texts]: wordsOf(item.value, TEXTS[texts]) },
            undefined,
            findings,
          );
      }
    } else if (isScalar(value) && !kind && !/\d/.test(word))
      findings.remark({ cause: 'unknown-key', line, key: excerpt(word) });
    else findings.problem(line, { cause: 'unknown-list', key: excerpt(word) });
  }

  function readObject(pairs: Pair[], fields: Fields, kind: SquareKind | undefined): undefined {
    const line = lineOf(pairs[0]?.key);
    for (const [place, { key, value }] of pairs.entries()) {
      const word = textOf(key) ?? '';
      const marksStop = isStopHeading(word) && isScalar(value) && isYesOrNo(textOf(value) ?? '');
      const role = marksStop ? 'stop' : roleOf(word, textOf(pairs[place - 1]?.key))?.role;
      if (!role) findings.remark({ cause: 'unknown-field', key: excerpt(word) });
      else if (fields[role] !== undefined || !isScalar(value))
        return findings.problem(line, { cause: 'not-one-value', key: excerpt(word) });
      else if (role === 'note' || role === 'task' || role === 'task-text')
        fields[role] = wordsOf(value, TEXTS[role])?.trim();
      else fields[role] = textOf(value)?.trim();
    }
    readFields(line, fields, kind, findings);
  }

  walk(document.contents, undefined, 0);
}

/** A cheap upper bound on depth, so that the parser never meets a deep file. */
function nesting(text: string): number {
  let [depth, deepest] = [0, 0];
  const structure = text.replace(QUOTED, '""');
  for (const [mark] of structure.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(mark) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return /^[ \t]{64}[ \t]*\S|(?:[-?:] +){9}/m.test(structure) ? DEPTH + 1 : deepest;
}

/** Mends what editors do to JSON and YAML: `//` comments, tabs for indents, and no-break spaces after keys. */
const tidy = (text: string) =>
  text
    .replace(/^[ \t]*\/\/.*/gm, '')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))
    .replace(/^([ -]*\w+:)\u00a0/gm, '$1 ');
