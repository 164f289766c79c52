import { isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { numberIn } from '../cells.js';
import type { Findings } from '../findings.js';
import { excerpt, type Hints } from '../reading.js';
import { readTree } from '../tree.js';
import { isNameWord, isSizeWord, kindOf } from '../words.js';
import type { Row } from './rows.js';
import { MOST_COLUMNS, readTaskSheet } from './tasks.js';

// JSON or YAML that is a table in all but form: a list of objects, or of texts, perhaps by their squares.

const textOf = (node: unknown): string => {
  if (isSeq(node)) return node.items.map(textOf).join(', ');
  if (!isScalar(node))
    return isMap(node) ? node.items.map(({ key, value }) => `${textOf(key)}: ${textOf(value)}`).join(', ') : '';
  return node.type === 'PLAIN' && /^(null|~)$/.test(String(node.value)) ? '' : String(node.value).trim();
};

/** Each entry with its key, if it has one. */
function entriesOf(node: unknown): [key: string | undefined, value: unknown][] | undefined {
  if (isSeq(node)) return node.items.map((item) => [undefined, item]);
  const byNumber = isMap(node) && node.items.every(({ key }) => numberIn(textOf(key)) !== undefined);
  return byNumber ? node.items.map(({ key, value }) => [textOf(key), value]) : undefined;
}

/** Says whether the text holds one such list. It must be within the limits on nesting and entries. */
export function readTaskObjects(text: string, findings: Findings, hints: Hints): boolean {
  const lines = new LineCounter();
  const { contents, errors } = parseDocument(text, {
    lineCounter: lines,
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
  const lineOf = (node: unknown) => lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  const pairs = isMap(contents) && !entriesOf(contents) ? contents.items : [];
  const lists = [contents, ...pairs.map(({ value }) => value)].flatMap((node) =>
    entriesOf(node)?.length ? [node] : [],
  );
  const [list] = lists.sort((a, b) => (entriesOf(b)?.length ?? 0) - (entriesOf(a)?.length ?? 0));
  if (errors.length > 0 || !list) return false;

  for (const { key, value } of pairs.filter((pair) => pair.value !== list)) {
    const [word, line] = [textOf(key), lineOf(key)];
    const kind = kindOf(word);
    if (isNameWord(word) && isScalar(value)) findings.name(line, textOf(value));
    else if (isSizeWord(word) && isScalar(value)) findings.size(line, textOf(value));
    else if (kind) readTree(keptInPlace(text, key, value), findings);
    else findings.remark({ cause: 'unknown-key', line, key: excerpt(word) });
  }
  const places = new Map([['#', 0]]);
  const rows = (entriesOf(list) ?? []).map(([key = '', value]): Row => {
    const cells = [key];
    const fields = isMap(value)
      ? value.items.map((pair) => [textOf(pair.key), pair.value] as const)
      : [['task', value] as const];
    for (const [heading, field] of fields) {
      const place = places.get(heading) ?? places.size;
      places.set(heading, place);
      cells[Math.min(place, MOST_COLUMNS)] = textOf(field);
    }
    return { line: lineOf(value), cells: Array.from(cells, (cell) => cell ?? '') };
  });
  readTaskSheet(rows, findings, hints, [...places.keys()]);
  return true;
}

/** One key with its value, on the lines where they stood. */
function keptInPlace(text: string, key: unknown, value: unknown): string {
  const [start = 0, end = 0] = [(key as Node).range?.[0], ((value ?? key) as Node).range?.[1]];
  return text.slice(0, start).replace(/[^\n]/g, '') + text.slice(start, end).replace(/^("[^"]*"):/, '$1: ');
}
