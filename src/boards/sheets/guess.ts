import type { SquareKind } from '../../engine/square.js';
import { countIn, flagIn, isAddress, isPicture, kindIn, numberIn } from '../cells.js';
import { LIMITS, TEXTS } from '../design.js';
import { headingInEnglish } from '../english.js';
import { targetOf } from '../moves.js';
import type { ColumnUse, Hints } from '../reading.js';
import { kindOf } from '../words.js';
import { leaningsOf } from './headings.js';
import type { Row } from './rows.js';

// What each column of a table is, from its heading and its contents together.

export interface Column {
  readonly index: number;
  readonly heading: string;
  /** The heading, as far as its words are known. */
  readonly english: string;
  /** Those that are filled. */
  readonly cells: readonly string[];
  readonly leanings: ReturnType<typeof leaningsOf>;
  /** As in "Snake to". */
  readonly kind: SquareKind | undefined;
  readonly namesJump: boolean;
  use?: ColumnUse;
}

/** Several tasks may share one of these. */
const GROUPING = /week|month|round|phase|stage|group/i;
/** A yes under such a heading makes no stop, even beside a word that would, as in "Optional stop". */
const WAIVER = /optional|bonus|skip|extra|without|\b(?:not?|non)\b(?!\W*$)/i;

const shareOf = ({ cells }: Column, holds: (cell: string) => unknown) => cells.filter(holds).length / cells.length;
const isKnown = (value: unknown) => value !== undefined;
const leans = ({ leanings }: Column, ...wanted: Column['leanings']) => wanted.some((one) => leanings.includes(one));
const meanLength = ({ cells }: Column) => cells.reduce((sum, { length }) => sum + length, 0) / cells.length;

/** The share of its numbers that are one more than the one before, and that are more at all. */
function riseOf({ cells }: Column): { byOne: number; atAll: number } {
  const numbers = cells.map(numberIn).filter((number) => number !== undefined);
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] as number));
  const share = (holds: (step: number) => boolean) => steps.filter(holds).length / Math.max(1, steps.length);
  return { byOne: share((step) => Math.abs(step) === 1), atAll: share((step) => step > 0) };
}

function numbersSquares(column: Column, rows: number): boolean {
  if (shareOf(column, (cell) => isKnown(numberIn(cell))) < 0.6 || column.cells.length < rows / 2) return false;
  // Hindi has one word for a number and a count.
  if (column.english === 'number/count' && column.index === 0 && riseOf(column).byOne >= 0.7) return true;
  if (leans(column, 'count', 'other', 'to', 'turns', 'stop')) return false;
  const distinct = new Set(column.cells).size >= 0.8 * column.cells.length;
  return leans(column, 'square') || (distinct && riseOf(column).byOne >= 0.7) || countsWithOneSlip(column);
}

/** A first column such as 1, 2, 2, 4. In a short sheet, one repeat outweighs the rest by any share. */
function countsWithOneSlip({ index, english, cells }: Column): boolean {
  const numbers = cells.map(numberIn);
  const [first] = numbers;
  if (index > 0 || cells.length < 3 || first === undefined || first > 1 || GROUPING.test(english)) return false;
  const slip = numbers.findIndex((number, place) => number !== first + place);
  const goesOn = (lag: number) => numbers.every((number, place) => place <= slip || number === first + place - lag);
  return slip > 0 && numbers.slice(0, slip).includes(numbers[slip]) && (goesOn(0) || goesOn(1));
}

const isWordy = (column: Column) =>
  shareOf(column, (cell) => /[\p{L}\p{Extended_Pictographic}]/u.test(cell) && !isAddress(cell)) >= 0.6 &&
  shareOf(column, (cell) => isKnown(flagIn(cell))) < (leans(column, 'stop') ? 0.5 : 0.9);

/** A few words over and over sort the tasks, and are none themselves. */
const isCategory = ({ cells }: Column) => cells.length >= 6 && new Set(cells).size < 0.4 * cells.length;

const areFlags = (column: Column) => shareOf(column, (cell) => isKnown(flagIn(cell))) >= 0.9;

function marksStops(column: Column, rows: number): boolean {
  if (!areFlags(column) || leans(column, 'other')) return false;
  if (column.cells.some((cell) => kindIn(cell) === 'stop')) return true;
  if (WAIVER.test(column.english.replace(/yes\W+(?:or )?no/i, ''))) return false;
  if (leans(column, 'stop')) return true;
  const demands = /required|needed|compulsory|obligatory/i.test(column.heading);
  if (column.heading && !demands) return false;
  const share = column.cells.filter(flagIn).length / rows;
  return column.cells.some((cell) => !/^\d$/.test(cell)) && (demands || (share > 0 && share <= 0.5));
}

function holdsCounts(column: Column): boolean {
  if (shareOf(column, (cell) => isKnown(countIn(cell))) < 0.6) return false;
  if (leans(column, 'count')) return !leans(column, 'other') || column.leanings[0] === 'count';
  if (WAIVER.test(column.english)) return false;
  const counts = column.cells.map(countIn).filter((count) => count !== undefined);
  // With nothing to go by but the numbers: many tasks take just one, and those are not all at the top as with weeks.
  const ones = counts.filter((count) => count === 1).length;
  const sorted = counts.length > 5 && counts.every((count, place) => count >= (counts[place - 1] ?? 0));
  return !leans(column, 'other', 'square', 'to') && ones >= counts.length / 3 && !sorted;
}

function holdsTargets(column: Column): boolean {
  const told = shareOf(column, (cell) => isKnown(targetOf(cell, 0) ?? targetOf(cell, LIMITS.size)));
  const numbers = shareOf(column, (cell) => isKnown(numberIn(cell)));
  const named = leans(column, 'to') || column.namesJump;
  return named ? told + numbers >= 0.6 : told >= 0.8;
}

function holdsKinds(column: Column): boolean {
  const special = column.cells.some((cell) => (kindIn(cell) ?? 'plain') !== 'plain');
  const known = shareOf(column, (cell) => cell.length > 1 && kindIn(cell));
  return leans(column, 'kind') ? special || known >= 0.5 : known >= 0.6;
}

/** `uses` are the moderator's corrections, around which the rest is guessed. */
export function guessColumns(headings: readonly string[], body: readonly Row[], uses: Hints['uses'] = {}): Column[] {
  const width = Math.max(0, ...body.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const columns = Array.from({ length: width }, (_, index): Column => {
    const heading = headings[index] ?? '';
    const english = headingInEnglish(heading, headings[index - 1]);
    // Under "Snake or ladder", each jump's direction says which it is.
    const kinds = new Set((english.match(/\p{L}{2,}/gu) ?? []).flatMap((word) => kindOf(word) ?? []));
    const isEither = kinds.has('snake') && kinds.has('ladder');
    const [kind] = isEither ? [] : kinds;
    const cells = body.flatMap((row) => row.cells[index] || []);
    return {
      index,
      heading,
      english,
      cells,
      kind,
      namesJump: kinds.has('snake') || kinds.has('ladder'),
      leanings: leaningsOf(heading, headings[index - 1]),
      use: uses[index],
    };
  }).filter(({ cells }) => cells.length > 0);
  const rows = body.length;
  const open = () => columns.filter(({ use }) => use === undefined);
  const give = (use: ColumnUse, ...tests: ((column: Column) => unknown)[]) => {
    if (columns.some((column) => column.use === use)) return;
    const column = tests.map((test) => open().find(test)).find(Boolean);
    if (column) column.use = use;
  };

  const squares = (column: Column) => numbersSquares(column, rows);
  give('square', (column) => squares(column) && riseOf(column).atAll >= 0.8 && leans(column, 'square'), squares);
  give(
    'picture',
    (column) => shareOf(column, isPicture) >= 0.5,
    (column) => leans(column, 'picture') && !areFlags(column),
    (column) => /^(task )?(link|url)$/i.test(column.english),
  );
  const stops = (column: Column) => marksStops(column, rows);
  give('stop', (column) => stops(column) && leans(column, 'stop'), stops);
  give('kind', holdsKinds);
  // Ladders and snakes may each have a column.
  for (const column of open()) if (holdsTargets(column)) column.use = 'to';
  give('turns', (column) => leans(column, 'turns') && columns.some(({ use }) => use === 'kind'));
  give('count', (column) => holdsCounts(column) && leans(column, 'count'), holdsCounts);

  const wordy = open().filter((column) => isWordy(column) && column.leanings[0] !== 'other');
  const titles = wordy.filter((column) => !isCategory(column) && column.cells.length >= rows / 2);
  const shortest = titles
    .filter((column) => !leans(column, 'text', 'note', 'kind'))
    .sort((a, b) => meanLength(a) - meanLength(b));
  const named = (column: Column) =>
    wordy.includes(column) && leans(column, 'title', 'task') && !leans(column, 'text', 'kind');
  give(
    'title',
    (column) => titles.includes(column) && leans(column, 'title'),
    (column) => named(column) && meanLength(column) <= TEXTS.task,
    (column) => column === shortest[0],
    named,
    (column) => titles.includes(column),
    (column) => wordy.includes(column) && !leans(column, 'note'),
  );
  const longest = wordy.filter(({ use }) => !use).sort((a, b) => meanLength(b) - meanLength(a));
  give(
    'text',
    (column) => column === longest.find((one) => leans(one, 'text', 'task') && !leans(one, 'kind')),
    (column) => column === longest.find((one) => !isCategory(one) && !leans(one, 'kind')),
  );
  give(
    'note',
    (column) => /^(notes?|message)$/i.test(column.english) && column.cells.every(({ length }) => length <= TEXTS.note),
  );
  for (const column of open()) column.use = 'nothing';
  return columns;
}
