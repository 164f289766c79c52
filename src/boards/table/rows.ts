import type { SquareKind } from '../../engine/square.js';
import type { DesignBuilder } from '../builder.js';
import {
  isErrorCell,
  isNone,
  isNumeric,
  parseCount,
  parseKindCell,
  parseSquareList,
  parseSquareNumber,
  parseYesOrNo,
} from '../cells.js';
import { LIMITS, TEXTS } from '../design.js';
import { mentionsMove, parseMove } from '../moves.js';
import { type CellProblemCause, COLUMN_USES, type ColumnUse, type ProblemDetail, toExcerpt } from '../reading.js';
import { parseReward } from '../rewards.js';
import type { Target } from '../texts.js';
import { translateCell } from '../translate.js';
import { assignUses, parseJumpEnd, sortTexts, type TableColumn } from './columns.js';
import { getFilled, type Row, type Table } from './grid.js';
import { getPairing, isByHeight } from './headings.js';

// From a table to a design: its columns get their uses, and each row is then read by those alone.

export function readTable(table: Table, builder: DesignBuilder): undefined {
  const { headings, rows } = table;
  if ([headings, ...rows.map(({ cells }) => cells)].some((cells) => cells.findLastIndex(Boolean) >= LIMITS.columns))
    return builder.addProblem(null, { cause: 'too-many-columns', most: LIMITS.columns });

  const { columns, unmatched } = assignUses(table, builder.options);
  builder.isExport = table.isExport ?? false;
  builder.columns = columns.map(({ index, name, cells, use: given, isChoice, suggestion }) => {
    const use = isChoice && given === 'square' ? 'choice' : given;
    const [heading, sample] = [toExcerpt(headings[index] ?? ''), toExcerpt(cells.find(Boolean) ?? '')];
    return { index, name, heading, sample, use, ...(suggestion && { suggestion }) };
  });
  for (const { column } of unmatched) builder.addRemark({ cause: 'column-missing', column });

  const [first] = rows;
  // With a number in it, the first row is plainly no row of headings.
  if (first && headings.length === 0 && !first.cells.some(isNumeric))
    builder.remarkOnLine('no-headings', first.line, getFilled(first).join(', '));

  const has = (...uses: ColumnUse[]) => columns.some(({ use }) => uses.includes(use));
  if (
    rows.length === 0 ||
    has('title', 'text', 'note', 'from') ||
    (has('square') && has('jump', 'kind', 'stop', 'next', 'spot'))
  )
    readRows(table, columns, builder);
  else builder.addProblem(null, { cause: 'unreadable-table' });
}

/** A row with its cells by their use. Those of several columns are joined by line breaks. */
type Entry = Row & Readonly<Record<ColumnUse, string>>;

/** Ends the reading of one row. */
class RowError extends Error {
  constructor(readonly problem: ProblemDetail) {
    super(problem.cause);
  }
}

function refuse(cause: CellProblemCause, text: string): never {
  throw new RowError({ cause, text: toExcerpt(text) });
}

const hasTask = ({ title, text, picture, count, note, pool }: Entry) =>
  `${title}${text}${picture}${note}` !== '' || !isNone(count) || hasPool({ pool });
const hasPool = ({ pool }: Pick<Entry, 'pool'>) => !/^[-–—]?$/.test(pool);
const hasJump = ({ jump }: Entry) => !jump.split('\n').every(isNone);
const hasSpecial = (entry: Entry) =>
  hasJump(entry) ||
  !isNone(entry.next) ||
  entry.spot !== '' ||
  parseYesOrNo(entry.stop || 'no') !== false ||
  parseKindCell(entry.kind || '-') !== 'plain';

/** Whether a row numbered 0 is where the players start, and not the first task. */
const isStart = ({ title }: Entry) => /^start\W*$/i.test(translateCell(title));

export function readRows(
  { rows, isExport }: Table,
  columns: readonly TableColumn[],
  builder: DesignBuilder,
): undefined {
  const used = sortTexts(columns.filter(({ use }) => use !== 'ignore'));
  const entries = rows.map((row) => {
    const pick = (use: ColumnUse) => used.flatMap((column) => (column.use === use && row.cells[column.index]) || []);
    return { ...row, ...Object.fromEntries(COLUMN_USES.map((use) => [use, pick(use).join('\n')])) } as Entry;
  });
  const byOrder = !used.some(({ use }) => use === 'square') && entries.some((entry) => hasTask(entry) && !entry.from);
  const shift = Number(entries.some((entry) => parseSquareNumber(entry.square) === 0 && !isStart(entry)));
  if (byOrder) builder.addRemark({ cause: 'numbered-by-order' });
  if (byOrder && builder.options.hiddenRows) builder.addRemark({ cause: 'numbered-past-hidden' });
  if (shift) builder.addRemark({ cause: 'shifted-from-zero' });
  const findSquare = byOrder ? numberByOrder(entries) : numberByColumn(entries, shift);
  const allowsChoice = isExport || used.some(({ use, isChoice }) => isChoice || use === 'choose');
  const context = { builder, used, shift, isExport, allowsChoice, firstRows: new Map<number, Entry>() };
  const size = byOrder ? builder.statedSize : undefined;
  if (size && entries.every(hasPool) && !entries.some(hasSpecial)) return spreadPools(entries, size, context);

  for (const entry of entries) {
    try {
      const cells = used.flatMap(({ use, index }) => (use === 'picture' || isExport ? [] : (entry.cells[index] ?? '')));
      const square = isErrorCell(entry.square) ? undefined : findSquare(entry);
      for (const cell of cells.filter(isErrorCell)) refuse('error-cell', cell);
      if (square !== undefined) readSquare(entry, square, context);
      else if (hasPool(entry) && (entry.title || entry.text) && !hasSpecial(entry)) readTask(entry, 0, context);
      else if (entry.from && !hasTask(entry)) readSpecials(entry, undefined, [], context);
      else if (hasSpecial(entry) && !entry.square && !byOrder) builder.addProblem(entry.line, { cause: 'no-start' });
      else builder.remarkOnLine('row-left-out', entry.line, getFilled(entry).join(' '));
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      builder.addProblem(entry.line, error.problem);
    }
  }
}

/** Called for each row in turn, it gives the square that the row is about, if any. */
type Numbering = (entry: Entry) => number | undefined;

function numberByOrder(entries: readonly Entry[]): Numbering {
  let last = 0;
  const isTotal = (entry: Entry) => entry === entries.at(-1) && /^totals?:?$/i.test(translateCell(entry.title));
  return (entry) => (!isTotal(entry) && (hasTask(entry) || (hasSpecial(entry) && !entry.from)) ? ++last : undefined);
}

function numberByColumn(entries: readonly Entry[], shift: number): Numbering {
  const getLetters = (text = '') => text.replace(/\P{L}/gu, '').toLowerCase();
  const usualWord = getLetters((entries.find(hasTask) ?? entries[0])?.square);
  let last = 0;
  return (entry) => {
    const text = entry.square || (entry.from.includes('\n') ? '' : entry.from);
    const word = translateCell(text.replace(/:$/, ''));
    const number = parseSquareNumber(text);
    // "Week 2" alone between rows that are numbered 7 and 8 is a subheading.
    const isSubheading = !hasTask(entry) && !hasSpecial(entry) && !['', usualWord].includes(getLetters(text));
    if (isSubheading || (number === 0 && isStart(entry)) || /^(start|totals?|# .*|\/\/.*|)$/is.test(word))
      return undefined;
    if (number !== undefined) last = number + shift;
    else last = /^(finish|end|goal|final)$/i.test(word) && last > 0 ? last + 1 : refuse('not-a-number', text);
    return last;
  };
}

interface Context {
  readonly builder: DesignBuilder;
  readonly used: readonly TableColumn[];
  /** 1 if the squares are numbered from 0, and otherwise 0. */
  readonly shift: number;
  readonly isExport: boolean | undefined;
  /** Whether a further row for a square is a further task, and not a mistake. */
  readonly allowsChoice: boolean;
  /** The first row with a task for each square. */
  readonly firstRows: Map<number, Entry>;
}

/** Lays a list of pooled tasks over a board of another length. Each pool gets its share of the squares, in order. */
function spreadPools(entries: readonly Entry[], size: number, context: Context): undefined {
  for (const entry of entries) readTask(entry, 0, context);
  const pools = entries.map(({ pool }) => pool.toLowerCase());
  const sorted = entries.toSorted((a, b) => pools.indexOf(a.pool.toLowerCase()) - pools.indexOf(b.pool.toLowerCase()));
  for (let square = 1; square <= size; square++)
    readSquareRules(sorted[Math.floor(((square - 0.5) * sorted.length) / size)] as Entry, square, context.builder);
}

function readSquare(entry: Entry, square: number, context: Context): void {
  const { builder, firstRows, allowsChoice, used } = context;
  const first = entry.title ? firstRows.get(square) : undefined;
  if (entry.title && !first) firstRows.set(square, entry);
  if (first && !allowsChoice && !hasPool(entry)) {
    builder.addProblem(entry.line, { cause: 'repeated-square', square, earlierLine: first.line });
    const column = used.find(({ use }) => use === 'square');
    builder.columns = builder.columns?.map((one) =>
      one.index === column?.index ? { ...one, suggestion: 'choice' } : one,
    );
    return;
  }
  readPath(entry, square, context);
  if (entry.spot) builder.art.addSpot(entry.line, square, entry.spot);
  // What is said of the square itself may be repeated on each of its rows.
  const repeats = (use: ColumnUse) => first?.[use] === entry[use];
  const moves = readTask(repeats('note') ? { ...entry, note: '' } : entry, square, context, first !== undefined);
  if (!(['jump', 'stop', 'kind'] as const).every(repeats) || moves.length > 0)
    readSpecials(entry, square, moves, context);
}

function readPath({ line, next }: Entry, square: number, { builder, shift }: Context): void {
  if (isNone(next)) return;
  const targets = (parseSquareList(next) ?? refuse('not-squares', next)).map((target) => target + shift);
  builder.addPath(line, square, targets);
}

function readSquareRules({ line, pool, draw, choose }: Entry, square: number, { texts }: DesignBuilder): void {
  if (hasPool({ pool })) texts.setDraw(line, square, pool, isNone(draw) ? undefined : draw);
  if (!isNone(choose)) texts.setChoose(line, square, choose);
}

/**
 * Reads the task of a square, or with square 0 one that is only in a pool. Returns where the title and the text lead, if
 * either is an instruction to move and so no task.
 */
function readTask(entry: Entry, square: number, { builder, shift, isExport }: Context, isFurther = false): number[] {
  const { line, cells, note, picture, count, points, reward } = entry;
  const { texts } = builder;
  if (square > 0 && (hasTask(entry) || !(hasSpecial(entry) || entry.section || entry.from)))
    builder.listSquare(square, !hasTask(entry));
  const toMove = (cell: string) => (square > 0 && /\p{L}/u.test(cell) ? parseMove(cell, square, shift) : undefined);
  const moves: number[] = [];
  const [title = '', text = ''] = [entry.title, entry.text].map((cell) => {
    const to = isExport ? undefined : toMove(cell);
    if (to === undefined) return cell;
    builder.remarkOnLine('title-is-jump', line, cell);
    moves.push(to);
    return '';
  });
  const isJump = moves.length > 0 || hasJump(entry);
  const suspect = cells.find(
    (cell) => cell !== entry.kind && cell !== reward && (isExport ? toMove(cell) : mentionsMove(cell)),
  );
  if (suspect && !isJump) builder.remarkOnLine('may-be-jump', line, suspect);

  const [firstLine = ''] = isExport ? [title] : title.split('\n');
  const isCut = firstLine.length > TEXTS.task;
  const cut = `${firstLine.slice(0, TEXTS.task - 1).replace(/\s+\S*$/, '')}…`;
  const fullText = `${isCut ? title : title.slice(firstLine.length)}\n${text}`.trim();
  if (note && square > 0) texts.addText(line, 'note', square, note);
  // An icon or a count beside "Go back 3" makes no task.
  if (isJump && !title && !text) return moves;

  let target: Target = square;
  if (hasPool(entry) && (title || text)) target = texts.addToPool(line, entry.pool, square);
  else if (isFurther) target = texts.addOption(line, square);
  if (square > 0) readSquareRules(entry, square, builder);
  if (isCut) texts.remarkOnTask('titles-cut', line, target, title);
  if (title) texts.addText(line, 'task', target, isCut ? cut : firstLine);
  if (fullText) texts.addText(line, 'task-text', target, fullText);
  if (!isNone(picture)) texts.addText(line, 'task-picture', target, picture);
  const amount = isNone(count) ? 1 : parseCount(count);
  if (amount && amount <= LIMITS.count) texts.addCount(line, target, String(amount));
  else texts.remarkOnTask('counts-unread', line, target, count);
  const worth = parseCount(points) ?? Number.POSITIVE_INFINITY;
  if (worth <= LIMITS.points && (title || text || hasPool(entry))) texts.addPoints(line, target, String(worth));
  else if (!isNone(points)) texts.remarkOnTask('points-unread', line, target, points);
  if (parseReward(reward) && (title || text || hasPool(entry))) texts.addReward(line, target, reward);
  else if (!isNone(reward)) texts.remarkOnTask('rewards-unread', line, target, reward);
  return moves;
}

function readSpecials(entry: Entry, square: number | undefined, moves: readonly number[], context: Context): void {
  const { builder, used, shift } = context;
  const { line, cells } = entry;
  const named = parseKindCell(entry.kind || '-') ?? (hasTask(entry) ? undefined : refuse('unknown-kind', entry.kind));
  if (!named && square !== undefined && !hasJump(entry)) builder.remarkOnSquare('kinds-unknown', square);
  const rowKind = named === 'plain' || named === 'stop' ? entry.section : (named ?? entry.section);
  const isStop = (parseYesOrNo(entry.stop || 'no') ?? refuse('not-yes-or-no', entry.stop)) || named === 'stop';
  const toSquare = (text: string, parse = parseSquareNumber) => (parse(text) ?? refuse('not-a-number', text)) + shift;
  const getCell = ({ index }: TableColumn) => cells[index] ?? '';

  const starts = used.filter((column) => column.use === 'from' && getCell(column));
  const unpaired = new Set(starts);
  const jumps = new Map<string, [kind: SquareKind | undefined, from: number, to: number]>();
  const addJump = (kind: SquareKind | undefined, from: number, to: number) =>
    jumps.set(`${from} ${to}`, [kind ?? (to === 0 ? 'snake' : undefined), from, to]);
  for (const end of used.filter((column) => column.use === 'jump' && getCell(column))) {
    const start = starts.find((one) => belongTogether(one, end)) ?? starts.find(({ heading }) => !heading.kind);
    const [text, kind] = [getCell(end), rowKind ?? end.heading.kind];
    const from = start ? toSquare(getCell(start)) : square;
    if (start) unpaired.delete(start);
    // A 0 is the start only in a row that calls itself a snake.
    if (isNone(text) && !(text === '0' && (rowKind ?? start?.heading.kind) === 'snake')) {
      if (start && !hasTask(entry)) builder.listSquare(from as number, true);
      continue;
    }
    if (from === undefined) throw new RowError({ cause: 'no-start' });
    if (/^\d+$/.test(text) && end.hasNegatives) refuse('steps-or-square', text);
    const to = parseMove(text, from, shift) ?? toSquare(text, parseJumpEnd);
    if (kind === 'snake' && isByHeight(end.heading)) addJump(kind, Math.max(from, to), Math.min(from, to));
    else if (to !== from || kind) addJump(kind, from, to);
  }
  for (const to of moves) addJump(rowKind, square as number, to);
  for (const [kind, ...numbers] of jumps.values()) builder.addSquare(line, kind, numbers);

  // What is left has one square: a stop, a gift, a spring, a freeze, or a jump that lacks its end.
  const turns = entry.turns && rowKind === 'freeze' ? [parseSquareNumber(entry.turns) ?? 0] : [];
  const isOwnSquare = (start: TableColumn) =>
    !entry.square && !start.heading.kind && (hasTask(entry) || entry.stop || entry.next || named === 'stop');
  const lone = [...unpaired].filter((start) => rowKind || !isOwnSquare(start));
  for (const start of lone)
    builder.addSquare(line, rowKind ?? start.heading.kind, [toSquare(getCell(start)), ...turns]);
  if (square === undefined) return;
  if (rowKind && jumps.size + lone.length === 0) builder.addSquare(line, rowKind, [square, ...turns]);
  if (isStop) builder.addSquare(line, 'stop', [square]);
}

/** "Snake head" goes with "Snake tail", and a second "From" with the second "To". */
const belongTogether = (start: TableColumn, end: TableColumn) =>
  getPairing(start.heading) === getPairing(end.heading) && start.occurrence === end.occurrence;
