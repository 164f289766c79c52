import type { DesignBuilder } from '../builder.js';
import { parseSquareList } from '../cells.js';
import { toExcerpt } from '../reading.js';
import { toLatinDigits } from '../translate.js';
import { COMMENT } from './settings.js';

// The lines of a board file for forks and joins: "path 40 41 52" or "path 40 -> 41 or 52".

const PATH = /^(path|fork|join)s?:?\s+(?:(?:from|at|on)\s+)?(\d{1,7})(?!\d)\s*(?:[-=]*>|[-:=,→]|to\s)?\s*(.*)/is;
/** No jump has an "or". */
const BARE_FORK = /^()(\d{1,7})\s*(?:[-=]*>|→|to\s)\s*(\d.{0,80}\sor\s.*)/is;

/** Undefined for any other line. `targets` is missing if the rest of the line is no list of squares. */
export function parsePathLine(line: string): { at: number; targets?: number[] } | undefined {
  const plain = toLatinDigits(line.normalize('NFKC')).replace(COMMENT, '').trim();
  const [, keyword = '', at, rest = ''] = plain.match(PATH) ?? plain.match(BARE_FORK) ?? [];
  if (at === undefined) return undefined;
  // "Join 5 vs 5" is a task, and "fork 4 8" does not say where the other way leads.
  const targets = /\p{L}/u.test(rest.replace(/\b(or|and)\b/gi, '')) ? undefined : parseSquareList(rest);
  return { at: Number(at), targets: /^fork/i.test(keyword) && targets?.length === 1 ? undefined : targets };
}

export function readPathLine(line: number, text: string, builder: DesignBuilder): void {
  const { at = 0, targets } = parsePathLine(text) ?? {};
  if (targets) builder.addPath(line, at, targets);
  else builder.addProblem(line, { cause: 'unreadable-path', text: toExcerpt(text) });
}
