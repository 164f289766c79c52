import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, type Pair, parseDocument, type YAMLMap } from 'yaml';
import type { SquareKind } from '../../engine/square.js';
import type { DesignBuilder } from '../builder.js';
import { isNumeric, parseSquareNumber } from '../cells.js';
import { LIMITS, TEXTS } from '../design.js';
import { keyInEnglish } from '../english.js';
import { excerpt } from '../reading.js';
import type { Row } from '../table/grid.js';
import { findMeaning, parseHeading } from '../table/headings.js';
import { readTable } from '../table/rows.js';
import { parseKind, parseSettingName } from '../words.js';
import { readLines } from './lines.js';
import { applySetting, splitComment } from './settings.js';
import { type EndList, namesEndList, readEndLists, readSquares } from './squares.js';

// JSON and YAML. One parser reads both, and keeps what JSON.parse would lose: lines, and keys that are given twice.
// Settings and pairs of numbers are read as they are met, and all objects together form one table.

const MAX_DEPTH = 8;
const QUOTED = /"(?:[^"\\\n]|\\.)*"?/g;
const YAML_STRUCTURES = [
  // A list or a map in a list, or under a key.
  /^ *- +(?:- |\{|\[\d)/m,
  /^ *(?!name:)"?\w+"?: *[{[]/m,
  /^(?:notes|tasks):\n\s*(?:- |\d+:)/m,
  /^(?:heads|starts|bottoms|from):\n *- \d+$/m,
  // Objects, in a list or by their keys.
  /^ *- +[^\s:]+: .*\n +[^\s:]+:(?: |$)/m,
  /^ *- +(?:from|title|task|name): /m,
  /^ *(?:\d+|[^\s:]+:\n +[^\s:]+):\n +[^\s:]+: /m,
];

/** Whether the text has structure that a reader of lines would not follow. */
export function looksLikeTree(text: string): boolean {
  const plain = tidy(text).replace(/^ *(?:#.*|---)?\n/gm, '');
  // "[Easy] Catch a fish" begins a list of tasks.
  if (/^ *(?:\{|\[(?![^\]\n]*\] *[^\s,\]]))/.test(plain)) return true;
  const unquoted = plain.replace(/"[^"]*"/g, '"x"');
  return YAML_STRUCTURES.some((structure) => structure.test(unquoted));
}

/** Mends what editors do to JSON and YAML: `//` comments, code fences, tabs for indents, and no-break spaces. */
const tidy = (text: string) =>
  text
    .replace(/^(?:[ \t]*\/\/.*|```\w*)$/gm, '')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))
    .replace(/^([ -]*\w+:)\u00a0/gm, '$1 ');

/** A cheap upper bound, so that the parser never meets a deep file. */
function isTooDeep(structure: string): boolean {
  let depth = 0;
  for (const [mark] of structure.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(mark) ? 1 : -1));
    if (depth > MAX_DEPTH) return true;
  }
  return /^[ \t]{64}[ \t]*\S|(?:[-?:] +){9}/m.test(structure);
}

/** `isCode` is set for a program's lists that were rewritten as YAML. */
export function readTree(text: string, builder: DesignBuilder, isCode = false): undefined {
  const structure = text.replace(QUOTED, '""');
  if (isTooDeep(structure)) return builder.addProblem(null, { cause: 'too-deep', most: MAX_DEPTH });
  if (structure.replace(/[^,[{]+/g, '').length > LIMITS.entries)
    return builder.addProblem(null, { cause: 'too-many-entries', most: LIMITS.entries });
  const source = tidy(text);
  const lineCounter = new LineCounter();
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
  const { contents, errors } = parseDocument(source, options);
  const [error] = errors;
  if (!error) return new TreeReader(source, lineCounter, builder).read(contents);
  const { line } = lineCounter.linePos(error.pos[0]);
  const parserMessage = error.message.slice(0, 120);
  builder.addProblem(line, isCode ? { cause: 'unreadable-code' } : { cause: 'bad-syntax', parserMessage });
}

/** What a list is known to hold, from the key above it. */
type Holding = SquareKind | 'tasks' | 'notes' | 'anything';

const CONTAINER = /^(?:board|jumps|squares|tiles|cells|spaces|moves|links|items|entries|data)?$/;

function parseHolding(key: string): Holding | undefined {
  const english = keyInEnglish(key).toLowerCase();
  if (english === 'notes') return 'notes';
  const heading = parseHeading(key.replace(/[_-]?(?:map|list|array|dict|positions)$/i, ''));
  const kind = parseKind(key) ?? heading.kind;
  if (CONTAINER.test(english) || CONTAINER.test(heading.words)) return kind ?? 'anything';
  return kind ?? (english === 'tasks' || findMeaning(heading, 'title')?.ambiguous === false ? 'tasks' : undefined);
}

const toSection = (holding: Holding) =>
  holding === 'tasks' || holding === 'notes' || holding === 'anything' ? undefined : holding;

class TreeReader {
  readonly #headings = new Map<string, number>();
  readonly #rows: Row[] = [];
  readonly #endLists: EndList[] = [];
  #isExport = false;

  constructor(
    private readonly source: string,
    private readonly lines: LineCounter,
    private readonly builder: DesignBuilder,
  ) {}

  read(root: unknown): undefined {
    const squares = isMap(root) && root.has('name') && root.has('size') && root.get('squares');
    this.#isExport = isSeq(squares) && squares.items.every((item) => isMap(item) && item.has('kind') && item.has('at'));
    this.#readNode(root, 'anything', 0);
    readEndLists(this.#endLists, this.builder);
    const table = { headings: [...this.#headings.keys()], rows: this.#rows, isExport: this.#isExport };
    if (table.rows.length > 0) readTable(table, this.builder);
  }

  #readNode(node: unknown, holding: Holding, depth: number): undefined {
    const { builder } = this;
    const line = this.#lineOf(node);
    const section = toSection(holding);
    if (depth > MAX_DEPTH) return builder.addProblem(line, { cause: 'too-deep', most: MAX_DEPTH });
    if (isAlias(node)) return builder.addProblem(line, { cause: 'alias' });
    if (isMap(node))
      return this.#isObject(node, depth) ? this.#addObject(node, [], section) : this.#readMap(node, holding, depth);
    const items = isSeq(node) ? node.items : [node];
    const texts = items
      .filter((item) => isScalar(item))
      .map((item) => ({ line: this.#lineOf(item), text: this.#toText(item) }));
    const isOneEntry = texts.some(({ text }) => isNumeric(text)) && holding !== 'tasks';
    if (isOneEntry) readSquares(line, texts.map(({ text }) => text).join(', '), section, builder);
    else if (holding === 'anything' && texts.length === items.length) readLines(texts, builder);
    for (const item of items) {
      if (!isScalar(item)) this.#readNode(item, holding, depth + 1);
      else if (isOneEntry || !this.#toText(item) || (holding === 'anything' && texts.length === items.length)) continue;
      else if (section) readSquares(this.#lineOf(item), this.#toText(item), section, builder);
      else this.#addRow(this.#lineOf(item), [[holding === 'notes' ? 'notes' : 'task', this.#toText(item)]]);
    }
  }

  /** Whether a map describes one square or task, as opposed to holding settings and lists. */
  #isObject({ items }: YAMLMap, depth: number): boolean {
    const fields = items
      .filter(({ value }) => isScalar(value))
      .map(({ key, value }) => ({ key: this.#toText(key), value }));
    if (items.some(({ key }) => isNumeric(this.#toText(key)))) return false;
    const holdsLists = items.some(({ key, value }) => !isScalar(value) && parseHolding(this.#toText(key)));
    if (depth > 0 && !holdsLists) return fields.length > 0;
    return fields.some(({ key, value }) => {
      const use = parseHeading(key).meanings[0]?.use;
      return (
        (use === 'from' || (use === 'square' && depth > 1)) &&
        isNumeric(this.#toText(value)) &&
        !(holdsLists && use === 'from')
      );
    });
  }

  #readMap({ items }: YAMLMap, holding: Holding, depth: number): undefined {
    const { builder } = this;
    const section = toSection(holding);
    const isKeyed =
      items.length + depth > 1 &&
      items.every(
        ({ key, value }) => isMap(value) && this.#isObject(value, depth + 1) && !parseHolding(this.#toText(key)),
      );
    const unknown: Pair[] = [];
    let hasKnownList = false;
    for (const pair of items) {
      const { value } = pair;
      const [line, key] = [this.#lineOf(pair.key), this.#toText(pair.key)];
      const setting = parseSettingName(key);
      const inner = parseHolding(key);
      const numbers = isSeq(value) ? value.items.map((item) => this.#toText(item)) : [];
      if (isNumeric(key) || isKeyed || (depth > 0 && parseSquareNumber(key) !== undefined))
        this.#readKeyed(line, key, value, holding);
      else if (setting && isScalar(value))
        applySetting(line, { key: setting, value: this.#toWords(value, LIMITS.name), isPlain: true }, builder);
      else if (numbers.length > 0 && numbers.every(isNumeric) && namesEndList(key))
        this.#endLists.push({ line, name: key, numbers: numbers.map(Number), section });
      else if (inner && (!isScalar(value) || toSection(inner)))
        this.#readNode(value, inner === 'anything' ? holding : inner, depth + 1);
      else unknown.push(pair);
      hasKnownList ||= unknown.at(-1) !== pair && !isScalar(value);
    }

    // The only list in a file is the board, whatever it is called.
    const lists = unknown.filter(
      ({ value }) => isSeq(value) || (isMap(value) && value.items.some((one) => !isScalar(one.value))),
    );
    for (const { key, value } of unknown) {
      const [line, name] = [this.#lineOf(key), this.#toText(key)];
      const mayBeJumps = !isScalar(value) && /^[\d\s,:]*\d$/.test(this.#toText(value));
      const isList = lists.some((list) => list.value === value);
      if (mayBeJumps || (isList && !hasKnownList && lists.length > 1))
        builder.addProblem(line, { cause: 'unknown-list', key: excerpt(name) });
      else if (isList && !hasKnownList) this.#readNode(value, holding, depth + 1);
      else builder.remarkOnLine('unknown-key', line, name);
    }
  }

  /** An entry whose key is its square, or a mere label. */
  #readKeyed(line: number, key: string, value: unknown, holding: Holding): undefined {
    const { builder } = this;
    const square = parseSquareNumber(key);
    const section = toSection(holding);
    const field: [string, string] = [square === undefined || (section && !isNumeric(key)) ? 'key' : 'square', key];
    if (isMap(value)) return this.#addObject(value, [field], section, line);
    if (!isScalar(value) && value) return builder.addProblem(line, { cause: 'not-one-value', key: excerpt(key) });
    const text = this.#toWords(value, TEXTS.task);
    if (holding === 'notes' && square !== undefined) builder.addText(line, 'note', square, text);
    else if (holding !== 'tasks' && isNumeric(text)) readSquares(line, `${key}: ${text}`, section, builder);
    else this.#addRow(line, [field, [section ? 'goes to' : 'task', text]], section);
  }

  /** A nested object's fields are headed by their path, as in "effect to". */
  #addObject(node: YAMLMap, fields: [string, string][], section?: SquareKind, line = this.#lineOf(node)): undefined {
    const flatten = ({ items }: YAMLMap, path: string): [string, string][] =>
      items.flatMap(({ key, value }) => {
        const heading = `${path} ${this.#toText(key)}`.trim();
        if (isMap(value)) return flatten(value, heading);
        return [[heading, this.#toWords(value, TEXTS['task-text'])]];
      });
    const own = flatten(node, '');
    const seen = new Set<string>();
    const [repeated] = own.find(([heading]) => seen.size === seen.add(heading).size) ?? [];
    if (repeated !== undefined)
      return this.builder.addProblem(line, { cause: 'not-one-value', key: excerpt(repeated) });
    this.#addRow(line, [...fields, ...own], section);
  }

  #addRow(line: number, fields: readonly [heading: string, text: string][], section?: SquareKind): void {
    const cells: string[] = [];
    for (const [given, text] of fields) {
      // An export's `squares` and `tasks` name their square in different ways.
      const heading = this.#isExport && given === 'at' ? 'square' : given;
      const index = this.#headings.get(heading) ?? this.#headings.size;
      this.#headings.set(heading, index);
      cells[Math.min(index, LIMITS.columns)] = text;
    }
    this.#rows.push({ line, cells: Array.from(cells, (cell = '') => cell), section });
  }

  #lineOf(node: unknown): number {
    return this.lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  }

  #toText(node: unknown): string {
    if (isSeq(node)) return node.items.map((item) => this.#toText(item)).join(', ');
    if (isMap(node))
      return node.items.map(({ key, value }) => `${this.#toText(key)}: ${this.#toText(value)}`).join(', ');
    if (!isScalar(node)) return '';
    return node.type === 'PLAIN' && /^(null|~)$/.test(String(node.value)) ? '' : String(node.value).trim();
  }

  /** YAML ends unquoted words at any ` #`, which would cut "Week #2" short. */
  #toWords(node: unknown, maxLength: number): string {
    const text = this.#toText(node);
    if (!isScalar(node) || node.type !== 'PLAIN' || !node.range || isNumeric(text)) return text;
    const restOfLine = /[ \t]*#.*/y;
    restOfLine.lastIndex = node.range[1];
    const [rest] = restOfLine.exec(this.source) ?? [];
    if (!rest) return text;
    const { value, comment } = splitComment(text + rest, maxLength);
    if (comment) this.builder.remarkOnLine('comment-left-out', this.#lineOf(node), comment);
    return value;
  }
}
