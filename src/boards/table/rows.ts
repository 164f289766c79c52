import type { SquareKind } from '../../engine/square.js';
import type { DesignBuilder } from '../builder.js';
import { isErrorCell, isNone, parseCount, parseKindCell, parseSquareNumber, parseYesOrNo } from '../cells.js';
import { LIMITS, TEXTS } from '../design.js';
import { cellInEnglish } from '../english.js';
import { mentionsMove, parseMove } from '../moves.js';
import { type ColumnUse, excerpt } from '../reading.js';
import { assignUses, parseJumpEnd, sortTexts, type TableColumn } from './columns.js';
import { getFilled, type Row, type Table } from './grid.js';
import { getPairing, isByHeight } from './headings.js';

// From a table to a design: its columns get their uses, and each row is then read by those alone.

const TASK_USES: readonly ColumnUse[] = ['title', 'text', 'picture', 'count', 'note'];

export function readTable(table: Table, builder: DesignBuilder): undefined {
  const { headings, rows } = table;
  if ([headings, ...rows.map(({ cells }) => cells)].some((cells) => cells.findLastIndex(Boolean) >= LIMITS.columns))
    return builder.addProblem(null, { cause: 'too-many-columns', most: LIMITS.columns });

  const { columns, unmatched } = assignUses(table, builder.options);
  builder.columns = columns.map(({ index, name, cells, use, suggestion }) => ({
    index,
    name,
    heading: excerpt(headings[index] ?? ''),
    sample: excerpt(cells.find(Boolean) ?? ''),
    use,
    ...(suggestion && { suggestion }),
  }));
  for (const { column } of unmatched) builder.addRemark({ cause: 'column-missing', column });

  const has = (...uses: ColumnUse[]) => columns.some(({ use }) => uses.includes(use));
  const isUsable = has('title', 'text', 'note') || (has('square', 'from') && has('jump', 'kind', 'stop'));
  if (rows.length > 0 && !isUsable && !columns.some(({ use, heading }) => use === 'from' && heading.kind))
    return builder.addProblem(null, { cause: 'unreadable-table' });
  new RowReader(table, columns, builder).readAll();
}

/** A filled cell of a column that is in use. */
interface Cell {
  readonly text: string;
  readonly column: TableColumn;
}

/** One row's cells by their use. */
type Cells = (use: ColumnUse) => Cell[];

const joinCells = (cells: readonly Cell[]) => cells.map(({ text }) => text).join('\n');

const getLetters = (text: string) => text.replace(/\P{L}/gu, '').toLowerCase();

export class RowReader {
  readonly #used: readonly TableColumn[];
  readonly #numbers: TableColumn | undefined;
  /** No column numbers the tasks, so their order does. */
  readonly #byOrder: boolean;
  /** 1 if the squares are numbered from 0, and otherwise 0. */
  readonly #shift: number;
  /** The jump columns that have negative numbers, among which "3" could be steps as well as a square. */
  readonly #signed: ReadonlySet<TableColumn>;
  /** The word before each number, such as "tile". */
  readonly #numberPrefix: string;
  #last = 0;

  constructor(
    private readonly table: Table,
    columns: readonly TableColumn[],
    private readonly builder: DesignBuilder,
  ) {
    this.#used = sortTexts(columns.filter(({ use }) => use !== 'ignore'));
    this.#numbers = columns.find(({ use }) => use === 'square');
    const rows = table.rows.map((row) => this.#select(row));
    this.#byOrder = !this.#numbers && rows.some((cells) => hasTask(cells) && cells('from').length === 0);
    this.#shift = Number(rows.some((cells) => parseSquareNumber(joinCells(cells('square'))) === 0 && !isStart(cells)));
    this.#numberPrefix = getLetters(joinCells((rows.find(hasTask) ?? rows[0])?.('square') ?? []));
    this.#signed = new Set(
      columns.filter(({ use, values }) => use === 'jump' && values.some((cell) => /^-\d/.test(cell))),
    );
  }

  readAll(): void {
    if (this.#byOrder) this.builder.addRemark({ cause: 'numbered-by-order' });
    if (this.#shift) this.builder.addRemark({ cause: 'shifted-from-zero' });
    for (const row of this.table.rows) this.#readRow(row);
  }

  #select({ cells }: Row): Cells {
    const filled = this.#used.map((column) => ({ column, text: cells[column.index] ?? '' })).filter(({ text }) => text);
    return (use) => filled.filter(({ column }) => column.use === use);
  }

  #readRow(row: Row): undefined {
    const { builder } = this;
    const { line } = row;
    const cells = this.#select(row);
    const broken = this.#used.find(({ use, index }) => use !== 'picture' && isErrorCell(row.cells[index] ?? ''));
    const square =
      broken && broken === this.#numbers && !this.table.isExport ? 'refused' : this.#findSquare(row, cells);
    if (broken && !this.table.isExport)
      return builder.addProblem(line, { cause: 'error-cell', text: row.cells[broken.index] as string });
    if (square === 'refused') return;
    if (square === undefined) {
      if (cells('from').length > 0 && !hasTask(cells)) return this.#readSpecials(row, cells, undefined, []);
      return hasSpecial(cells) && cells('square').length === 0 && !this.#byOrder
        ? builder.addProblem(line, { cause: 'no-start' })
        : builder.remarkOnLine('row-left-out', line, getFilled(row).join(' '));
    }

    if (hasTask(cells) || !(hasSpecial(cells) || row.section)) builder.listSquare(square, !hasTask(cells));
    const moves = this.#readTask(row, cells, square);
    this.#readSpecials(row, cells, square, moves);
  }

  /** The square that a row is about, if any. */
  #findSquare(row: Row, cells: Cells): number | 'refused' | undefined {
    const [start, otherStart] = cells('from');
    if (this.#byOrder) {
      const isTotal = row === this.table.rows.at(-1) && /^totals?:?$/i.test(cellInEnglish(joinCells(cells('title'))));
      return !isTotal && (hasTask(cells) || (hasSpecial(cells) && !start)) ? ++this.#last : undefined;
    }
    const { text } = cells('square')[0] ?? (otherStart ? undefined : start) ?? { text: '' };
    const isAlone = !hasTask(cells) && !hasSpecial(cells);
    const number = parseSquareNumber(text);
    // "Week 2" between rows that are numbered 7 and 8 is a subheading.
    const isSubheading = isAlone && getLetters(text) !== '' && getLetters(text) !== this.#numberPrefix;
    if (isSubheading || (number === 0 && isStart(cells))) return undefined;
    const isFinish = /^(finish|end|goal|final)$/i.test(cellInEnglish(text)) && this.#last > 0;
    if (number !== undefined || isFinish) {
      this.#last = number === undefined ? this.#last + 1 : number + this.#shift;
      return this.#last;
    }
    if (isAlone || /^(# |\/\/)/.test(text) || /^(start|totals?|)$/i.test(cellInEnglish(text.replace(/:$/, ''))))
      return undefined;
    return this.builder.addProblem(row.line, { cause: 'not-a-number', text: excerpt(text) }) ?? 'refused';
  }

  /** Returns where the cells lead that hold an instruction to move in place of a title or a text. */
  #readTask(row: Row, cells: Cells, square: number): number[] {
    const { builder } = this;
    const { line } = row;
    const moves: number[] = [];
    const withoutMoves = (use: ColumnUse) =>
      cells(use).filter(({ text }) => {
        const to = this.table.isExport || !/\p{L}/u.test(text) ? undefined : parseMove(text, square, this.#shift);
        if (to === undefined) return true;
        builder.remarkOnLine('title-is-jump', line, text);
        moves.push(to);
        return false;
      });
    const [title, text] = [joinCells(withoutMoves('title')), joinCells(withoutMoves('text'))];
    if (moves.length === 0 && !hasJump(cells)) {
      const isSuspect = (cell: string) =>
        this.table.isExport ? parseMove(cell, square) !== undefined : mentionsMove(cell);
      const suspect = row.cells.find((cell) => /\p{L}/u.test(cell) && isSuspect(cell));
      if (suspect && !cells('kind').some((cell) => cell.text === suspect))
        builder.remarkOnLine('may-be-jump', line, suspect);
    }

    const task = this.table.isExport ? { title, text } : fitTitle(title, text);
    if (task.title.endsWith('…') && !title.startsWith(task.title)) builder.remarkOnSquare('titles-cut', square);
    if (task.title) builder.addText(line, 'task', square, task.title);
    if (task.text) builder.addText(line, 'task-text', square, task.text);
    for (const { text } of cells('note')) builder.addText(line, 'note', square, text);
    // An icon or a count beside "Go back 3" makes no task.
    if (!task.title && !task.text && (moves.length > 0 || hasJump(cells))) return moves;
    for (const { text } of cells('picture')) if (!isNone(text)) builder.addText(line, 'task-picture', square, text);
    for (const { text } of cells('count')) {
      const count = isNone(text) ? 1 : parseCount(text);
      if (count && count <= LIMITS.count) builder.addCount(line, square, String(count));
      else builder.remarkOnSquare('counts-unread', square);
    }
    return moves;
  }

  #readSpecials(row: Row, cells: Cells, square: number | undefined, moves: readonly number[]): undefined {
    const { builder } = this;
    const { line, section } = row;
    const kindText = joinCells(cells('kind'));
    const named = kindText === '' ? 'plain' : parseKindCell(kindText);
    if (!named && !hasTask(cells)) return builder.addProblem(line, { cause: 'unknown-kind', text: excerpt(kindText) });
    if (!named && square !== undefined && !hasJump(cells)) builder.remarkOnSquare('kinds-unknown', square);
    const kind = (named === 'plain' ? undefined : named) ?? section;
    if (kind && section && kind !== section)
      return builder.addProblem(line, { cause: 'conflicting-kinds', named: kind, listed: section });

    const jumps = this.#readJumps(line, cells, square, kind);
    if (!jumps) return;
    for (const to of new Set(moves))
      if (square !== undefined && !jumps.some(({ numbers }) => numbers[0] === square && numbers[1] === to))
        jumps.push({ kind: kind ?? (to === 0 ? 'snake' : undefined), numbers: [square, to] });
    for (const jump of jumps) builder.addSquare(line, jump.kind === 'stop' ? undefined : jump.kind, jump.numbers);

    const stop = joinCells(cells('stop'));
    const isStop = stop === '' ? false : parseYesOrNo(stop);
    const own = this.#parseSquare(joinCells(cells('from'))) ?? square;
    if (isStop === undefined) builder.addProblem(line, { cause: 'not-yes-or-no', text: excerpt(stop) });
    if (own === undefined) return;
    if (isStop || kind === 'stop') builder.addSquare(line, 'stop', [square ?? own]);
    const turns = kind === 'freeze' ? cells('turns').map(({ text }) => parseSquareNumber(text) ?? 0) : [];
    if (kind && kind !== 'stop' && jumps.length === 0) builder.addSquare(line, kind, [own, ...turns]);
  }

  #parseSquare(text: string, parse = parseSquareNumber): number | undefined {
    const number = parse(text);
    return number === undefined ? undefined : number + this.#shift;
  }

  /** Pairs each end with its start, which is the row's square unless a column gives another. Nothing after a problem. */
  #readJumps(line: number, cells: Cells, square: number | undefined, rowKind: SquareKind | undefined) {
    const { builder } = this;
    const jumps: { kind: SquareKind | undefined; numbers: number[] }[] = [];
    const starts = cells('from');
    const unpaired = new Set(starts);
    for (const { text, column } of cells('jump')) {
      const alike = starts.filter((start) => belongTogether(start.column, column));
      const candidates =
        alike.length > 0
          ? alike
          : starts.filter(({ column: start }) => !start.heading.kind && start.occurrence <= column.occurrence);
      const [start] = candidates;
      for (const candidate of candidates) unpaired.delete(candidate);
      const kind = rowKind ?? column.heading.kind;
      // A snake may lead to 0, if the row says that it is one.
      const toStart = text === '0' && (rowKind === 'snake' || (kind === 'snake' && alike.length > 0));
      if (isNone(text) && !toStart) continue;
      if (new Set(candidates.map((one) => one.text)).size > 1)
        return builder.addProblem(line, {
          cause: 'several-starts',
          starts: candidates.map((one) => excerpt(one.text)),
        });
      if (!start && square === undefined) return builder.addProblem(line, { cause: 'no-start' });
      const from = start ? this.#parseSquare(start.text) : square;
      if (from === undefined)
        return builder.addProblem(line, { cause: 'not-a-number', text: excerpt(start?.text ?? '') });
      const to = parseMove(text, from, this.#shift) ?? this.#parseSquare(text, parseJumpEnd);
      if (to === undefined) return builder.addProblem(line, { cause: 'not-a-number', text: excerpt(text) });
      if (this.#signed.has(column) && /^\d+$/.test(text))
        return builder.addProblem(line, { cause: 'steps-or-square', text: excerpt(text) });
      const numbers = kind === 'snake' && isByHeight(column.heading) ? [from, to].sort((a, b) => b - a) : [from, to];
      if (to !== from || kind) jumps.push({ kind: kind ?? (to === 0 ? 'snake' : undefined), numbers });
    }
    for (const { text, column } of unpaired) {
      const from = this.#parseSquare(text);
      const { kind } = column.heading;
      if (from === undefined) return builder.addProblem(line, { cause: 'not-a-number', text: excerpt(text) });
      const lacksEnd = kind || (!rowKind && !hasTask(cells) && cells('stop').length === 0 && !this.#countsUp(column));
      if (lacksEnd) jumps.push({ kind, numbers: [from] });
    }
    return jumps;
  }

  /** A column of starts that lists every square has many without a jump. */
  #countsUp({ values }: TableColumn): boolean {
    return values.length > 2 && parseSquareNumber(values.at(-1) ?? '') === values.length;
  }
}

/** "Snake head" goes with "Snake tail", and a second "From" with the second "To". */
const belongTogether = (start: TableColumn, end: TableColumn) =>
  getPairing(start.heading) === getPairing(end.heading) && start.occurrence === end.occurrence;

const hasTask = (cells: Cells) =>
  TASK_USES.some((use) => cells(use).some(({ text }) => use !== 'count' || !isNone(text)));

const hasJump = (cells: Cells) => cells('jump').some(({ text }) => !isNone(text));

const hasSpecial = (cells: Cells) =>
  hasJump(cells) ||
  cells('stop').some(({ text }) => parseYesOrNo(text) !== false) ||
  cells('kind').some(({ text }) => parseKindCell(text) !== 'plain');

/** Whether a row numbered 0 is where the players start, and not the first task. */
const isStart = (cells: Cells) => /^start\W*$/i.test(cellInEnglish(joinCells(cells('title'))));

/** A title that is too long or has several lines is cut, and the rest goes into the text. */
function fitTitle(given: string, text: string): { title: string; text: string } {
  const [first = ''] = given.split('\n');
  const fits = first.length <= TEXTS.task;
  const cut = first.slice(0, TEXTS.task - 1).replace(/\s+\S*$/, '');
  return {
    title: fits ? first : `${cut.toWellFormed()}…`,
    text: [fits ? given.slice(first.length).trim() : given, text].filter(Boolean).join('\n'),
  };
}
