import type { SquareKind } from '../../engine/square.js';
import { countIn, flagIn, isErrorCell, kindIn, numberIn } from '../cells.js';
import { LIMITS, TEXTS } from '../design.js';
import { cellInEnglish, keyInEnglish } from '../english.js';
import type { Findings } from '../findings.js';
import { targetOf } from '../moves.js';
import { latinDigits } from '../numbers.js';
import { type ColumnUse, excerpt, type Hints } from '../reading.js';
import { isNameWord, isSizeWord } from '../words.js';
import { type Column, guessColumns } from './guess.js';
import { headingsAmong, leaningsOf } from './headings.js';
import { filledIn, type Row, settingIn } from './rows.js';

// A table with a row for each task, as organisers keep one.

export const MOST_COLUMNS = 100;

/** With `headings`, all rows are tasks. */
export function readTaskSheet(
  all: readonly Row[],
  findings: Findings,
  hints: Hints,
  given?: readonly string[],
): undefined {
  if (all.some(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS))
    return findings.problem(null, { cause: 'too-many-columns', most: MOST_COLUMNS });
  if (all.length > 2 * LIMITS.size) return findings.problem(null, { cause: 'too-many-squares', most: LIMITS.size });
  const rows = all.filter((row, place) => given || !takeSetting(row, place, findings));
  const place = given ? -1 : headingsAmong(rows);
  const headings = given ?? rows[place]?.cells ?? [];
  for (const row of rows.slice(0, Math.max(0, place))) findings.title(row.line, filledIn(row).join(' '));
  // A long sheet may repeat its headings.
  const [body, repeats] = split(rows.slice(place + 1), ({ cells }) => cells.join() !== headings.join());
  for (const row of repeats) leaveOut(row, findings);

  const columns = guessColumns(headings, body, hints.uses);
  findings.columns = columns.map(({ index, heading, cells, use = 'nothing' }) => ({
    index,
    heading: excerpt(heading),
    sample: excerpt(cells[0] ?? ''),
    use,
  }));
  for (const { index, heading, use } of columns)
    if (use === 'nothing') findings.remark({ cause: 'column-left-out', column: index + 1, heading: excerpt(heading) });

  const numbering = columns.find(({ use }) => use === 'square');
  if (!numbering) findings.remark({ cause: 'numbered-by-order' });
  const shift = Number(numbering?.cells.some((cell) => numberIn(cell) === 0) ?? false);
  if (shift) findings.remark({ cause: 'shifted-from-zero' });
  let last = 0;
  for (const row of body) {
    const square = numbering ? squareOf(row, numbering, last, shift, findings) : last + 1;
    if (square === undefined) continue;
    last = square;
    findings.row(square);
    readRow(row, square, columns, shift, findings);
  }
}

const split = <T>(items: readonly T[], holds: (item: T) => boolean) =>
  [items.filter(holds), items.filter((item) => !holds(item))] as const;

const leaveOut = (row: Row, findings: Findings): undefined =>
  void findings.remark({ cause: 'row-left-out', line: row.line, text: excerpt(filledIn(row).join(' ')) });

/** "size,60" anywhere, and "name,Jungle" beside it at the top. Elsewhere "Name" is a heading. */
function takeSetting(row: Row, place: number, findings: Findings): boolean {
  const [first = '', value = '', more] = settingIn(row) ?? filledIn(row);
  const word = first.replace(/ ?:$/, '');
  if (more !== undefined) return false;
  const isName =
    settingIn(row) ||
    (/^name$|^board|:$/.test(first === first.toLowerCase() ? keyInEnglish(first) : first) &&
      leaningsOf(value).length === 0);
  if (isSizeWord(word) && /^\d/.test(latinDigits(value))) findings.size(row.line, value);
  else if (place < 2 && value && isNameWord(word) && isName) findings.name(row.line, value);
  else return /^sep=.?$/.test(first);
  return true;
}

function squareOf(row: Row, { index }: Column, last: number, shift: number, findings: Findings): number | undefined {
  const cell = row.cells[index] ?? '';
  const number = numberIn(cell);
  if (number !== undefined) return number + shift;
  const alone = filledIn(row).length === 1;
  if (/^(finish|end|goal|final)$/i.test(cellInEnglish(cell)) && last > 0) return last + 1;
  // A heading between the rows, a sum below them, or the start, which has no task.
  if (
    !isErrorCell(cell) &&
    (alone || /^(# |\/\/)/.test(cell) || /^(start|totals?:?|)$/i.test(cellInEnglish(cell.replace(/(?<=.):$/, ''))))
  )
    return leaveOut(row, findings);
  return findings.problem(row.line, { cause: isErrorCell(cell) ? 'error-cell' : 'not-a-number', text: excerpt(cell) });
}

function readRow(row: Row, square: number, columns: readonly Column[], shift: number, findings: Findings): undefined {
  const { line } = row;
  const cellsFor = (wanted: ColumnUse) =>
    columns.flatMap((column) => {
      const cell = column.use === wanted && row.cells[column.index];
      return cell ? [{ cell, column }] : [];
    });
  const textFor = (use: ColumnUse) =>
    cellsFor(use)
      .map(({ cell }) => cell)
      .join(use === 'title' ? ' ' : '\n');
  const broken = columns.find(
    ({ use, index }) => use !== 'nothing' && use !== 'picture' && isErrorCell(row.cells[index] ?? ''),
  );
  if (broken) return findings.problem(line, { cause: 'error-cell', text: row.cells[broken.index] as string });

  let title = textFor('title');
  let kind = kindFor(textFor('kind'), square, findings);
  const targets = cellsFor('to').filter(
    ({ cell }) => !/^(-|0|none|n\/a)$/i.test(cellInEnglish(cell)) || kind === 'snake',
  );
  // Some sheets have "Go back 3 squares" in place of a task.
  const told = targets.length === 0 && /\p{L}/u.test(title) ? targetOf(title, square, shift) : undefined;
  if (told !== undefined) {
    findings.remark({ cause: 'title-is-jump', line, text: excerpt(title) });
    findings.square(line, kind, [square, told]);
    [title, kind] = ['', undefined];
  }
  for (const { cell, column } of targets) {
    const number = numberIn(cell);
    const to = targetOf(cell, square, shift) ?? (number === undefined ? undefined : number + shift);
    const given = kind === 'stop' ? undefined : (kind ?? column.kind);
    if (to === undefined) findings.problem(line, { cause: 'not-a-number', text: excerpt(cell) });
    else if (to !== square || given) findings.square(line, given, [square, to]);
  }
  const stop = textFor('stop');
  if (stop && flagIn(stop) === undefined) findings.problem(line, { cause: 'not-yes-or-no', text: excerpt(stop) });
  if (flagIn(stop) && kind !== 'stop') findings.square(line, 'stop', [square]);
  const turns = kind === 'freeze' ? (numberIn(textFor('turns')) ?? []) : [];
  if (kind && (kind === 'stop' || targets.length === 0)) findings.square(line, kind, [square, turns].flat());

  takeTask(line, square, title, textFor('text'), findings);
  if (textFor('note')) findings.text(line, 'note', square, textFor('note'));
  const [picture] = cellsFor('picture');
  if (picture) findings.text(line, 'task-picture', square, picture.cell);
  const count = textFor('count') && countIn(textFor('count'));
  if (count === undefined || count === 0 || Number(count) > LIMITS.count) findings.remarkOn('counts-unread', square);
  else if (count) findings.count(line, square, String(count));
}

function kindFor(cell: string, square: number, findings: Findings): SquareKind | undefined {
  const kind = cell === '' ? 'plain' : kindIn(cell);
  if (kind === undefined) findings.remarkOn('kinds-unknown', square);
  return kind === 'plain' ? undefined : kind;
}

/** A title that is too long or has several lines is cut, and stands whole in the text. */
export function takeTask(line: number, square: number, given: string, more: string, findings: Findings): void {
  const [firstLine = ''] = given.split('\n');
  const fits = firstLine.length <= TEXTS.task;
  const title = fits
    ? firstLine
    : `${firstLine
        .slice(0, TEXTS.task - 1)
        .replace(/\s+\S*$/, '')
        .toWellFormed()}…`;
  if (!fits) findings.remarkOn('titles-cut', square);
  const text = [fits ? given.slice(firstLine.length).trim() : given, more].filter(Boolean).join('\n');
  if (title) findings.text(line, 'task', square, title);
  if (text) findings.text(line, 'task-text', square, text);
}
