import { isAlias, isCollection, isMap, isPair, isScalar, LineCounter, type Node, parseDocument } from 'yaml';
import type { SquareKind } from '../../engine/square.js';
import { parseArtLine } from '../art.js';
import type { DesignBuilder } from '../builder.js';
import { isNumeric, parseSquareNumber } from '../cells.js';
import { LIMITS, TEXTS } from '../design.js';
import { toExcerpt } from '../reading.js';
import type { Row } from '../table/grid.js';
import { findMeaning, parseHeading } from '../table/headings.js';
import { readTable } from '../table/rows.js';
import { translateKey } from '../translate.js';
import { parseKind, parseSettingName } from '../words.js';
import { readLines } from './lines.js';
import { readPathLine } from './paths.js';
import { applySetting, splitComment } from './settings.js';
import { readSquares } from './squares.js';

// JSON and YAML. One parser reads both, and keeps what JSON.parse would lose: lines, and keys that are given twice.
// Settings and pairs of numbers are read as they are met, and all objects together form one table.

const MAX_DEPTH = 8;
const QUOTED = /"(?:[^"\\\n]|\\.)*"?/g;
/** The name of a list that holds only the starts of jumps, or only their ends. */
const ENDS = '(?:heads|tails|starts|ends|bottoms|tops|from|to)';
const YAML_STRUCTURES = [
  // A list or a map in a list, or under a key.
  /^ *- +(?:- |\{|\[\d)/m,
  /^ *(?!name:)"?\w+"?: *[{[]/m,
  /^(?:notes|tasks):\n\s*(?:- |\d+:)/m,
  new RegExp(String.raw`^(?:\w+ )?${ENDS}:(?:\n *- \d+| \d+(?:,? \d+)+)$`, 'im'),
  // Objects, in a list or by their keys.
  /^ *- [^\n:]{1,60}:(?: .*)?(?:\n {4}.*)*\n +[^\s:-][^\n:]{0,60}:(?: |$)/m,
  /^ *- +(?:from|title|task|name): /m,
  /^ *(?:\d+|[^\s:]+:\n +[^\s:]+):\n +[^\s:]+: /m,
];

/** Whether the text has structure that a reader of lines would not follow. */
export function looksLikeTree(text: string): boolean {
  const unquoted = tidy(text)
    .replace(/^ *(?:#.*|---)?\n/gm, '')
    .replace(/"[^"]*"/g, '"x"');
  // "[Easy] Catch a fish" begins a list of tasks.
  return /^ *(?:\{|\[(?![^[\]{\n]*\] *[^\s,\]]))/.test(unquoted) || YAML_STRUCTURES.some((one) => one.test(unquoted));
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

/** A value with its key, which is empty in a list. A list's or a map's `text` is that of all its children. */
interface Value {
  readonly line: number;
  readonly key: string;
  readonly text: string;
  readonly children?: readonly Value[];
  readonly isMap?: boolean;
}

/** `isCode` is set for a program's lists that were rewritten as YAML. */
export function readTree(text: string, builder: DesignBuilder, isCode = false): undefined {
  const structure = text.replace(QUOTED, '""');
  if (isTooDeep(structure)) return builder.addProblem(null, { cause: 'too-deep', most: MAX_DEPTH });
  if (structure.replace(/[^,[{\n]+/g, '').length > LIMITS.entries)
    return builder.addProblem(null, { cause: 'too-many-entries', most: LIMITS.entries });
  const source = tidy(text);
  const lineCounter = new LineCounter();
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
  const { contents, errors } = parseDocument(source, options);
  for (const { pos, message } of errors.slice(0, 1)) {
    const problem = { cause: 'bad-syntax', parserMessage: message.slice(0, 120) } as const;
    return builder.addProblem(lineCounter.linePos(pos[0]).line, isCode ? { cause: 'unreadable-code' } : problem);
  }

  function toValue(item: unknown): Value {
    const [keyNode, node] = isPair(item) ? [item.key ?? item.value, item.value] : [item, item];
    const { line } = lineCounter.linePos((keyNode as Node | null)?.range?.[0] ?? 0);
    const key = isPair(item) ? String(item.key ?? '').trim() : '';
    if (isAlias(node)) builder.addProblem(line, { cause: 'alias' });
    if (isCollection(node)) {
      const children = node.items.map(toValue);
      return { line, key, text: children.map((child) => child.text).join(', '), children, isMap: isMap(node) };
    }
    if (!isScalar(node) || node.type !== 'PLAIN')
      return { line, key, text: isScalar(node) ? `${node.value}`.trim() : '' };
    const plain = String(node.value).replace(/^(null|~)$/, '');
    // YAML ends unquoted words at any " #", which would cut "Week #2" short.
    const [rest] = (!isNumeric(plain) && source.slice(node.range?.[1]).match(/^[ \t]*#.*/)) || [];
    const maxLength = parseSettingName(key) ? LIMITS.name : TEXTS['task-text'];
    const { value, comment } = rest ? splitComment(plain + rest, maxLength) : { value: plain, comment: '' };
    if (comment) builder.remarkOnLine('comment-left-out', line, comment);
    return { line, key, text: value };
  }
  new TreeReader(toValue(contents), builder).read();
}

/** What a list holds, by its key. */
type Contents = SquareKind | 'tasks' | 'notes' | 'anything';

const CONTAINER = /^(?:board|jumps|squares|tiles|cells|spaces|moves|links|items|entries|data)?$/;

function parseContents({ key }: Value): Contents | undefined {
  const english = translateKey(key).toLowerCase();
  if (english === 'notes' || english === 'tasks') return english;
  const heading = parseHeading(key.replace(/[_-]?(?:map|list|array|dict|positions)$/i, ''));
  const kind = parseKind(key) ?? heading.kind;
  if (CONTAINER.test(english) || CONTAINER.test(heading.words)) return kind ?? 'anything';
  return kind ?? (findMeaning(heading, 'title')?.ambiguous === false ? 'tasks' : undefined);
}

const toSection = (contents?: Contents) =>
  contents === 'tasks' || contents === 'notes' || contents === 'anything' ? undefined : contents;

/** Whether a map describes one square or task, as opposed to holding settings and lists. */
function isObject({ children = [], isMap }: Value, isRoot: boolean): boolean {
  const fields = children.filter((child) => !child.children);
  if (!isMap || fields.length === 0 || fields.every(({ key }) => isNumeric(key))) return false;
  const holdsLists = children.some((child) => child.children && parseContents(child));
  const placing = holdsLists ? 'square' : 'from';
  const isPlaced = fields.some(({ key, text }) => isNumeric(text) && findMeaning(parseHeading(key), placing));
  return isRoot ? isPlaced && !holdsLists : isPlaced || !holdsLists;
}

function isListOfEnds(value: Value): boolean {
  // `np.array([54, 17])` has become a list in a list.
  const { children = [], isMap } = value.children?.length === 1 ? (value.children[0] as Value) : value;
  const isFlat = !isMap && !value.isMap && children.every((child) => !child.children) && /^[\d ,]+$/.test(value.text);
  return isFlat && new RegExp(`^${ENDS}$`).test(parseHeading(value.key).words);
}

/** A nested object's fields are headed by their path, as in "effect to". */
const flatten = ({ key, text, children, isMap }: Value, path = ''): [heading: string, text: string][] =>
  isMap && children ? children.flatMap((child) => flatten(child, `${path} ${key}`)) : [[`${path} ${key}`.trim(), text]];

class TreeReader {
  readonly #headings = new Map<string, number>();
  readonly #rows: Row[] = [];
  /** Lists such as "heads" and "tails", which are columns side by side. */
  readonly #columns: Value[] = [];
  readonly #isExport: boolean;

  constructor(
    private readonly root: Value,
    private readonly builder: DesignBuilder,
  ) {
    const has = (value: Value, ...keys: string[]) =>
      keys.every((one) => value.children?.some(({ key }) => key === one));
    const squares = root.children?.find(({ key, isMap }) => key === 'squares' && isMap === false)?.children;
    this.#isExport = has(root, 'name', 'size') && squares?.every((square) => has(square, 'kind', 'at')) === true;
  }

  read(): void {
    this.#readValue(this.root, 'anything');
    const columns = this.#columns.map(({ key, text }) => ({ key, cells: text.split(/[ ,]+/) }));
    for (let row = 0; columns.some(({ cells }) => row < cells.length); row++)
      this.#addRow(
        this.#columns[0] as Value,
        columns.map(({ key, cells }) => [key, cells[row] ?? '']),
      );
    const table = { headings: [...this.#headings.keys()], rows: this.#rows, isExport: this.#isExport };
    if (table.rows.length > 0) readTable(table, this.builder);
  }

  #readValue(value: Value, contents: Contents): void {
    const { builder } = this;
    const section = toSection(contents);
    const items = value.children ?? [value];
    const areTexts = items.every(({ children }) => !children);
    if (isObject(value, value === this.root)) this.#addRow(value, flatten({ ...value, key: '' }), section);
    else if (value.isMap) this.#readMap(items, contents);
    else if (areTexts && contents !== 'tasks' && items.some(({ text }) => isNumeric(text)))
      readSquares(value.line, value.text, section, builder);
    else if (areTexts && contents === 'anything') readLines(items, builder);
    else
      for (const item of items.filter(({ text }) => text)) {
        if (item.children) this.#readValue(item, contents);
        else if (section) readSquares(item.line, item.text, section, builder);
        else this.#addRow(item, [[contents === 'notes' ? 'notes' : 'task', item.text]]);
      }
  }

  #readMap(entries: readonly Value[], contents: Contents): void {
    const { builder } = this;
    const areLabelled = entries.length > 1 && entries.every((entry) => isObject(entry, false) && !parseContents(entry));
    const unknown: Value[] = [];
    for (const entry of entries) {
      const { line, key, text, children } = entry;
      const [setting, inner] = [parseSettingName(key), parseContents(entry)];
      const isNumbered = isNumeric(key) || (entries !== this.root.children && parseSquareNumber(key) !== undefined);
      if (isNumbered || areLabelled) this.#readKeyed(entry, contents);
      else if (setting && !children) applySetting(line, { key: setting, value: text, isPlain: true }, builder);
      else if (parseArtLine(`${key} ${text}`)) builder.art.readLine(line, `${key} ${text}`);
      else if (/^spots$/i.test(key) && entry.isMap)
        for (const spot of children ?? []) builder.art.addSpot(spot.line, Number(spot.key), spot.text);
      else if (/^(path|fork)s?$/i.test(key) && children) this.#readPaths(children);
      else if (this.#isExport && key === 'pools') this.#readPools(entry);
      else if (isListOfEnds(entry)) this.#columns.push({ ...entry, key: `${toSection(contents) ?? ''} ${key}`.trim() });
      else if (inner && (children || toSection(inner))) this.#readValue(entry, inner === 'anything' ? contents : inner);
      else unknown.push(entry);
    }

    // The only list in a file is the board, whatever it is called.
    const hasKnownList = entries.some((entry) => entry.children && !unknown.includes(entry));
    const lists = unknown.filter((entry) => entry.children && !hasKnownList && !isObject(entry, false));
    for (const entry of unknown) {
      const mayBeJumps = entry.children && !isObject(entry, false) && /^[\d ,]+$/.test(entry.text);
      if (mayBeJumps || (lists.length > 1 && lists.includes(entry)))
        builder.addProblem(entry.line, { cause: 'unknown-list', key: toExcerpt(entry.key) });
      else if (entry === lists[0]) this.#readValue(entry, contents);
      else builder.remarkOnLine('unknown-key', entry.line, entry.key);
    }
  }

  /** Each is keyed by its square, or is a list that begins with it. */
  #readPaths(paths: readonly Value[]): void {
    for (const { line, key, text } of paths) readPathLine(line, `path ${key} ${text}`, this.builder);
  }

  #readPools({ children: pools = [] }: Value): void {
    for (const { key, children: tasks = [] } of pools)
      for (const task of tasks) this.#addRow(task, [['pool', key], ...flatten(task)]);
  }

  /** An entry whose key is its square, or a mere label. */
  #readKeyed(entry: Value, contents: Contents): void {
    const { line, key, text } = entry;
    const [square, section] = [parseSquareNumber(key), toSection(contents)];
    const field: [string, string] = [square === undefined || (section && !isNumeric(key)) ? 'key' : 'square', key];
    const options = this.#isExport ? entry.children?.find((child) => child.key === 'options') : undefined;
    const own = { ...entry, children: entry.children?.filter((child) => child !== options) };
    if (entry.isMap)
      for (const task of [own, ...(options?.children ?? [])])
        this.#addRow(task, [field, ...flatten({ ...task, key: '' }).filter(([name]) => name !== field[0])], section);
    else if (contents === 'notes' && square !== undefined) this.builder.texts.addText(line, 'note', square, text);
    else if (contents !== 'tasks' && /^[-\d ,.]+$/.test(text))
      readSquares(line, `${key}: ${text}`, section, this.builder);
    else this.#addRow(entry, [field, [section ? 'goes to' : 'task', text]], section);
  }

  #addRow({ line }: Value, fields: readonly [heading: string, text: string][], section?: SquareKind): undefined {
    const cells: string[] = [];
    for (const [name, text] of fields) {
      // An export's `squares` and `tasks` name their square in different ways.
      const heading = this.#isExport && name === 'at' ? 'square' : name;
      const index = Math.min(this.#headings.get(heading) ?? this.#headings.size, LIMITS.columns);
      if (index in cells && index < LIMITS.columns)
        return this.builder.addProblem(line, { cause: 'not-one-value', key: toExcerpt(name) });
      this.#headings.set(heading, index);
      cells[index] = text;
    }
    this.#rows.push({ line, cells: Array.from(cells, (cell = '') => cell), section });
  }
}
