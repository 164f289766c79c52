import { parseSpot } from '../art.js';
import {
  isAddress,
  isErrorCell,
  isNone,
  isNumeric,
  isPicture,
  parseCount,
  parseKindCell,
  parseSquareNumber,
  parseYesOrNo,
} from '../cells.js';
import { LIMITS } from '../design.js';
import { parseMove } from '../moves.js';
import { indexPictures } from '../pictures.js';
import { type ColumnChoice, type ColumnUse, isColumnUse, type ReadOptions, SHARED_USES } from '../reading.js';
import { parseReward } from '../rewards.js';
import { translateHeading, translatePhrase } from '../translate.js';
import type { Table } from './grid.js';
import { findMeaning, type Heading, type Meaning, parseHeading } from './headings.js';

// Gives each column of a table its use. A column gets one only if its heading says so and most of its cells agree, or
// if the moderator chose it. Any other is left out, perhaps with a suggestion, and has no bearing on the rest.

export interface TableColumn {
  readonly index: number;
  readonly name: string;
  /** 2 for the second column with this heading. */
  readonly occurrence: number;
  readonly heading: Heading;
  /** One for each row of the table. */
  readonly cells: readonly string[];
  /** Without the empty cells and the errors. */
  readonly values: readonly string[];
  /** Beside "-3", a "3" could be steps as well as a square. */
  readonly hasNegatives: boolean;
  use: ColumnUse;
  /** For the column of squares: rows with one number are a choice of tasks. */
  isChoice?: true;
  suggestion?: ColumnUse;
}

const MAX_NAME_LENGTH = 100;

const foldName = (name: string) =>
  name.slice(0, MAX_NAME_LENGTH).normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();

/** Returns the columns that hold anything, and the choices that name no column. */
export function assignUses(table: Table, options: ReadOptions): { columns: TableColumn[]; unmatched: ColumnChoice[] } {
  const all = listColumns(table);
  const columns = all.filter(({ cells }) => cells.some(Boolean));
  if (table.isExport) assignAsExported(columns);
  if (table.headings.length === 0) assignWithoutHeadings(columns);
  else assignByHeadings(columns, table, options);

  const unmatched: ColumnChoice[] = [];
  const chosen = new Set<TableColumn>();
  for (const choice of options.columns ?? []) {
    const column = all.find(({ name }) => foldName(name) === foldName(choice.column));
    if (!column || !isColumnUse(choice.use)) unmatched.push(choice);
    else applyChoice(column, choice.use, columns);
    if (column) chosen.add(column);
  }
  const open = columns.filter((column) => !chosen.has(column));
  // A column that the moderator left out may only have been renamed, so its likely successor is not shown unasked.
  const withheld = unmatched.flatMap(({ column, use }) => (use === 'ignore' ? parseHeading(column).meanings : []));
  for (const column of open)
    if (['text', 'note', 'picture'].includes(column.use) && withheld.some(({ use }) => use === column.use))
      column.use = 'ignore';
  // A description with no title beside it is the task itself.
  const [firstText] = sortTexts(open.filter(({ use }) => use === 'text'));
  if (firstText && !table.isExport && !columns.some(({ use }) => use === 'title')) firstText.use = 'title';
  suggestUses(open, columns);
  return { columns, unmatched };
}

function listColumns({ headings, rows }: Table): TableColumn[] {
  const width = Math.max(...[headings, ...rows.map(({ cells }) => cells)].map((row) => row.findLastIndex(Boolean) + 1));
  const seen = new Map<string, number>();
  return Array.from({ length: width }, (_, index) => {
    const text = headings[index] ?? '';
    const name = text.slice(0, MAX_NAME_LENGTH - 10) || String(index + 1);
    const occurrence = (seen.get(foldName(name)) ?? 0) + 1;
    seen.set(foldName(name), occurrence);
    const cells = rows.map((row) => row.cells[index] ?? '');
    return {
      index,
      name: occurrence > 1 ? `${name} (${occurrence})` : name,
      occurrence,
      heading: parseHeading(text, headings[index - 1]),
      cells,
      values: cells.filter((cell) => cell !== '' && !isErrorCell(cell)),
      hasNegatives: cells.some((cell) => /^-\d/.test(cell)),
      use: 'ignore',
    };
  });
}

/** A use that only one column can have is taken from the column that had it. */
function applyChoice(column: TableColumn, chosen: ColumnUse, columns: readonly TableColumn[]): void {
  const use = chosen === 'choice' ? 'square' : chosen;
  if (chosen === 'choice') column.isChoice = true;
  for (const other of SHARED_USES.includes(use) ? [] : columns.filter((one) => one.use === use))
    other.use = use === 'title' && isTaskHeading(other) ? 'text' : 'ignore';
  column.use = use;
}

/** A task comes before its description, wherever their columns stand. */
export const sortTexts = (columns: readonly TableColumn[]): TableColumn[] =>
  columns.toSorted((a, b) => (a.heading.meanings[0]?.rank ?? 99) - (b.heading.meanings[0]?.rank ?? 99));

// What the cells of a column hold.

const isMostly = ({ values }: TableColumn, test: (cell: string) => unknown) =>
  values.filter(test).length > values.length / 2;

/** Enough for a plain heading. The other cells are then faults, which the moderator is shown. */
const isHalfOrMore = ({ values }: TableColumn, test: (cell: string) => unknown) =>
  values.length > 0 && values.filter(test).length >= values.length / 2;

const isSquareNumber = (cell: string) => parseSquareNumber(cell) !== undefined;
const isYesOrNo = (cell: string) => parseYesOrNo(cell) !== undefined;
const isMove = (cell: string) => (parseMove(cell, 0) ?? parseMove(cell, LIMITS.size)) !== undefined;
const isWords = (cell: string) => !isNumeric(cell) && !isAddress(cell) && !isYesOrNo(cell) && !isPicture(cell);
const isJumpKind = (cell = '') => ['ladder', 'snake', 'teleport'].includes(parseKindCell(cell) ?? '');

/** A square as the end of a jump. "Up 14" could be by 14 or to 14, and "Apr-14" is what became of "4-14". */
export const parseJumpEnd = (cell: string): number | undefined =>
  /^(?!square|tile|space|cell|step)\p{L}/iu.test(translateHeading(cell)) ? undefined : parseSquareNumber(cell);

const holdsJumps = (column: TableColumn) =>
  (findMeaning(column.heading, 'jump')?.ambiguous === false ? isHalfOrMore : isMostly)(
    column,
    (cell) => isNone(cell) || isMove(cell) || parseJumpEnd(cell) !== undefined,
  );

/** It has numbers, and is neither one square nor a jump. So a list that a spreadsheet has spoilt is a fault, and not lost. */
const mayBeFork = (cell: string) => /\p{Nd}/u.test(cell) && !isSquareNumber(cell) && !isMove(cell);

/** Among other words, "Spring" is a season and "S" a size. */
const holdsKinds = (column: TableColumn) =>
  isMostly(column, (cell) => cell.length > 1 && parseKindCell(cell)) ||
  column.values.every((cell) => /^[ls]$/i.test(cell)) ||
  column.values.some((cell) => /^(ladder|snake|chute|check ?point|stop)$/i.test(translatePhrase(cell)));

/** A column of rewards often holds prizes that are none of the bot's business. */
const holdsRewards = ({ values }: TableColumn) => {
  const given = values.filter((cell) => !isNone(cell));
  return given.length > 0 && given.filter(parseReward).length >= given.length / 2;
};

/** They start at 0 or 1 and leave few out, unlike points or the ids of things. */
function countsSquares({ values }: TableColumn): boolean {
  const numbers = new Set(values.flatMap((cell) => parseSquareNumber(cell) ?? []));
  return numbers.size > values.length / 2 && Math.min(...numbers) <= 1 && numbers.size >= Math.max(...numbers) / 2;
}

/** Such as "Task" or "Challenge", which is the text where another column is the title. */
const isTaskHeading = ({ heading }: TableColumn) =>
  findMeaning(heading, 'title')?.ambiguous === false && !/title|name|label/.test(heading.words);

const EXPORTED: Record<string, ColumnUse> = { from: 'square', to: 'jump', task: 'title' };

function assignAsExported(columns: readonly TableColumn[]): void {
  for (const column of columns) {
    const use = EXPORTED[column.name] ?? column.name;
    if (isColumnUse(use)) column.use = use;
  }
}

/** Like a numbered list, it has its numbers first and its tasks in the first column of words. */
function assignWithoutHeadings(columns: readonly TableColumn[]): void {
  const [first] = columns;
  const isNumbered = first && isMostly(first, isSquareNumber) && (isMostly(first, isNumeric) || countsSquares(first));
  if (isNumbered && columns.length > 1 && isRising(first)) first.use = 'square';
  const isVaried = ({ values }: TableColumn) => new Set(values).size > values.length / 2;
  const [title, ...others] = columns.filter(
    (column) => column.use === 'ignore' && isMostly(column, isWords) && isVaried(column) && !holdsKinds(column),
  );
  // Single words beside sentences may as well be answers, or the names of members.
  const holdsSentences = (column: TableColumn) => isMostly(column, (cell) => cell.includes(' '));
  if (title && (holdsSentences(title) || !others.some(holdsSentences))) title.use = 'title';
}

function isRising({ values }: TableColumn): boolean {
  const numbers = values.flatMap((cell) => parseSquareNumber(cell) ?? []);
  return numbers.filter((number, index) => number > (numbers[index - 1] ?? -1)).length > 0.7 * numbers.length;
}

function assignByHeadings(columns: readonly TableColumn[], table: Table, options: ReadOptions): void {
  const listCandidates = (use: ColumnUse, agrees: (column: TableColumn, meaning: Meaning) => unknown) =>
    columns.flatMap((column) => {
      const meaning = column.use === 'ignore' && findMeaning(column.heading, use);
      return meaning && agrees(column, meaning) ? [{ column, rank: meaning.rank }] : [];
    });
  /** The column with the plainest heading gets the use. If two are equally plain, neither does. */
  const assign: (...args: Parameters<typeof listCandidates>) => TableColumn | undefined = (use, agrees) => {
    const taken = columns.find((column) => column.use === use);
    if (taken) return taken;
    const [best, next] = listCandidates(use, agrees).sort((a, b) => a.rank - b.rank);
    if (!best || best.rank === next?.rank) return undefined;
    best.column.use = use;
    return best.column;
  };

  assign('spot', (column) => isMostly(column, (cell) => /\d[.,%]/.test(cell) && parseSpot(cell)));
  const kind = assign('kind', holdsKinds);
  const starts = listCandidates('from', (column) => isMostly(column, isSquareNumber)).map(({ column }) => column);
  // Beside a column of starts, "To" is beyond doubt, and a cell that is no square is a fault.
  const isEnd = (column: TableColumn) => holdsJumps(column) || (starts.length > 0 && column.heading.words === 'to');
  const ends = listCandidates('jump', isEnd).map(({ column }) => column);
  /** In a list of jumps, "#" counts the rows and "Name" names a ladder. */
  const describesJumps = ({ cells }: TableColumn) =>
    ends.length > 0 && cells.every((cell, row) => cell === '' || starts.some((start) => start.cells[row]));

  const hasWords = columns.some(({ heading }) => findMeaning(heading, 'title') ?? findMeaning(heading, 'text'));
  const square = assign(
    'square',
    (column, { ambiguous }) =>
      isMostly(column, isSquareNumber) &&
      (!ambiguous || ((countsSquares(column) || !hasWords) && !describesJumps(column))),
  );
  const title = assign('title', (column, { ambiguous }) =>
    ambiguous ? isMostly(column, isWords) && (square || !describesJumps(column)) : !isMostly(column, isNumeric),
  );
  const text = assign('text', (column) => !isMostly(column, isNumeric));
  const task = title && !isTaskHeading(title) && listCandidates('title', isTaskHeading);
  if (task && task.length === 1 && task[0] && isMostly(task[0].column, isWords)) task[0].column.use = 'text';

  const words = title ?? text;
  const isTaskSheet = words !== undefined && (square !== undefined || !describesJumps(words));
  for (const column of ends)
    if (isSurelyJumps(column, { square, kind, starts, ends, tasks: isTaskSheet ? words : undefined }))
      column.use = 'jump';
  const hasSpecials = kind || columns.some(({ use }) => use === 'jump') || table.rows.some(({ section }) => section);
  for (const column of starts)
    if (hasSpecials || column.heading.kind || column.heading.words === 'at')
      // One that lists every square has many without a jump.
      column.use =
        !square && starts.length === 1 && !isTaskSheet && column.values.length > 2 && countsSquares(column)
          ? 'square'
          : 'from';

  // Under "Required", a column with zeros says yes or no.
  assign(
    'count',
    (column) =>
      isMostly(column, (cell) => parseCount(cell) !== undefined) &&
      !(findMeaning(column.heading, 'stop') && column.values.includes('0') && column.values.every(isYesOrNo)),
  );
  assign('stop', (column) => (column.heading.meanings.length > 1 ? isMostly : isHalfOrMore)(column, isYesOrNo));
  // With no fork in it, "Next" may as well hold ladders and snakes.
  assign(
    'next',
    (column) => isHalfOrMore(column, (cell) => isNone(cell) || /\p{Nd}/u.test(cell)) && column.values.some(mayBeFork),
  );
  const findPictures = indexPictures(options.files ?? []);
  assign('picture', (column, { ambiguous }) =>
    isMostly(column, (cell) => isPicture(cell) || (!ambiguous && (isAddress(cell) || findPictures(cell).length > 0))),
  );
  const isFreeze = (row: number) => (table.rows[row]?.section ?? parseKindCell(kind?.cells[row] ?? '')) === 'freeze';
  assign('turns', ({ cells }) => cells.every((cell, row) => isNone(cell) || isFreeze(row)));
  assign('note', (column) => isMostly(column, isWords));
  // These describe tasks, so they need a column of those, which may be one that the moderator chose.
  if (!words && !options.columns?.some(({ use }) => use === 'title' || use === 'text')) return;
  for (const use of ['points', 'choose', 'draw'] as const)
    assign(use, (column) => isMostly(column, (cell) => parseCount(cell) !== undefined));
  assign('reward', holdsRewards);
  assign('pool', (column) => isMostly(column, (cell) => cell.length <= LIMITS.poolName));
}

interface JumpContext {
  readonly square?: TableColumn;
  readonly kind?: TableColumn;
  readonly starts: readonly TableColumn[];
  readonly ends: readonly TableColumn[];
  /** In a sheet of tasks, the column that has them. */
  readonly tasks: TableColumn | undefined;
}

/** For a column whose heading may mean jumps and whose cells could be squares. */
function isSurelyJumps(column: TableColumn, { square, kind, starts, ends, tasks }: JumpContext): boolean {
  const { heading, cells } = column;
  if (!findMeaning(heading, 'jump')?.ambiguous) return true;
  const jumpRows = [...cells.keys()].filter((row) => {
    const cell = cells[row] as string;
    return !isNone(cell) && parseSquareNumber(cell) !== (parseSquareNumber(square?.cells[row] ?? '') ?? row + 1);
  });
  // "Ladder: 1" may be a yes.
  if (heading.namesJump) return ends.some((end) => end.heading.namesJump && !end.values.every(isYesOrNo));
  if (jumpRows.some((row) => /^\+|\p{L}/u.test(cells[row] as string) && isMove(cells[row] as string))) return true;
  // "Move: 3" may be by 3 or to 3.
  if (/move|effect|action|special/.test(heading.words)) return false;
  if (jumpRows.length > 0 && jumpRows.every((row) => isJumpKind(kind?.cells[row]))) return true;
  // These are as often an amount to reach or a yes, so it takes a column of starts that has no other end.
  if (/^(target|finish|stop)/.test(heading.words) && (starts.length === 0 || ends.length > 1)) return false;
  if (heading.words === 'stop' && column.values.every(isYesOrNo)) return false;
  // No board of tasks has both a task and a jump on most of its squares.
  return jumpRows.filter((row) => tasks?.cells[row]).length <= cells.length / 2;
}

function suggestUses(open: readonly TableColumn[], columns: readonly TableColumn[]): void {
  const isFree = (use: ColumnUse) => !columns.some((column) => column.use === use);
  const isSuggested = (use: ColumnUse) => columns.some(({ suggestion }) => suggestion === use);
  const hasWords = columns.some((column) => isMostly(column, isWords) && !column.heading.isUnrelated);
  for (const column of open.filter(({ use, values }) => use === 'ignore' && values.length > 0)) {
    const { heading, values, cells } = column;
    const isSparse = cells.filter((cell) => !isNone(cell)).length <= cells.length / 2;
    const mayNumber = isFree('square') && isFree('from') && !isSuggested('square') && isMostly(column, isSquareNumber);
    const likely: [ColumnUse, unknown][] = [
      ['jump', holdsJumps(column) && values.some((cell) => /\p{L}/u.test(cell) && isMove(cell))],
      ['jump', findMeaning(heading, 'jump')?.ambiguous === false],
      ['next', findMeaning(heading, 'next') && values.some((cell) => /\d/.test(cell))],
      ['picture', isMostly(column, isPicture)],
      ['stop', values.every(isYesOrNo)],
      ['kind', holdsKinds(column)],
      ['square', mayNumber && (!hasWords || (countsSquares(column) && isRising(column)))],
      ['note', isMostly(column, isWords) && isFree('title') && (!isFree('jump') || heading.isNotes)],
      ['title', isMostly(column, isWords) && (isFree('title') || findMeaning(heading, 'title'))],
      ['text', isMostly(column, isWords)],
      ['from', findMeaning(heading, 'from') && isMostly(column, isSquareNumber)],
      ['jump', isFree('jump') && holdsJumps(column) && (isSparse || !hasWords || isSuggested('from'))],
      ['count', hasWords && isMostly(column, parseCount)],
    ];
    if (heading.isGrouping && isFree('pool') && !isFree('title') && new Set(values).size <= values.length / 2)
      column.suggestion = 'pool';
    if (
      isFree('reward') &&
      !isFree('title') &&
      values.some(parseReward) &&
      (findMeaning(heading, 'reward') || holdsRewards(column))
    ) {
      column.suggestion = 'reward';
      continue;
    }
    const [use] = likely.find(([, fits]) => fits) ?? [];
    if (use && !heading.isUnrelated && (isFree(use) || use === 'title' || SHARED_USES.includes(use)))
      column.suggestion = use;
  }
}
