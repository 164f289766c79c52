import type { SquareKind } from '../engine/square.js';
import { isErrorCell, numberIn } from './cells.js';
import { remarkOnComment } from './comments.js';
import { LIMITS } from './design.js';
import { keyInEnglish, kindInEnglish, settingInEnglish } from './english.js';
import { type Fields, readFields } from './fields.js';
import type { Findings } from './findings.js';
import { readSetting } from './loose.js';
import { latinDigits } from './numbers.js';
import { excerpt } from './reading.js';
import { DELIMITERS, filledIn, rowsOf } from './sheets/rows.js';

import { answersInWords, isStopHeading, isYes, yesOrNoIn } from './stop-column.js';
import { englishRoleOf, isBareStop, isNameWord, isSizeWord, kindOf, roleOf } from './words.js';

// Rows and columns: CSV, TSV, and markdown with bars between its cells.

/** An export's first row. Its quoted name may hold any delimiter. */
const QUOTED_NAME = /^name,"(?:[^"]|"")*"$/;
const STARTS = ['from', 'head', 'bottom'];

/** A comment, a name or a task may hold any words, so other languages make no row of headings out of one. */
const FREE_TEXT = /(?:^|\s)(?:#|\/\/)|^[^,]*(?:\d|: )|^\W*(?:board.?)?(?:name|title)\b/i;

const isNumber = (cell: string) => /^\d+$/.test(latinDigits(cell));

type Column = ReturnType<typeof roleOf>;

function columnsOf(cells: readonly string[], holdsYesOrNo: (column: number) => boolean): Column[] | undefined {
  if (cells.some((cell) => isNumber(cell.trim()))) return undefined;
  const mayBeForeign = !FREE_TEXT.test(cells.join());
  const columns = cells.map((cell, index): Column => {
    if (cell === '' || /\d/.test(cell)) return undefined;
    if (!mayBeForeign && kindInEnglish(cell) !== cell) return undefined;
    const role = mayBeForeign ? roleOf(cell, cells[index - 1]) : englishRoleOf(cell);
    return isStopHeading(cell) && holdsYesOrNo(index) ? { role: 'stop' } : role;
  });
  // A comment such as "# start, stop" is no row of headings.
  const telling = /^\s*(#|\/\/)/.test(cells[0] ?? '') ? columns.filter((column) => column?.role !== 'stop') : columns;
  if (telling.filter(Boolean).length < 2 || !columns.some((column) => column && STARTS.includes(column.role)))
    return undefined;
  return columns.slice(0, columns.findLastIndex(Boolean) + 1);
}

/** The delimiter of a spreadsheet, if the text has a row of headings near its top. */
export function delimiterOf(text: string): string | undefined {
  const top = text
    .split('\n')
    .filter(
      (line) =>
        /\p{L}/u.test(line) &&
        !/^\s*(note|task\S*|name:) /i.test(settingInEnglish(line.trimStart())) &&
        !QUOTED_NAME.test(line),
    )
    .slice(0, 20);
  const answered = (delimiter: string) => top.some((line) => answersInWords(line.split(delimiter)));
  return top.flatMap((line) =>
    DELIMITERS.filter((delimiter) => columnsOf(line.split(delimiter), () => answered(delimiter))),
  )[0];
}

export function readSpreadsheet(text: string, delimiter: string, findings: Findings, byRows?: boolean): undefined {
  const rows = rowsOf(text, delimiter, byRows);
  if (!Array.isArray(rows)) return findings.problem(rows.openAt, { cause: 'unclosed-quote' });
  const last = rows.length < LIMITS.lines ? undefined : rows.at(-1);
  const unread = last ? text.split('\n').slice(last.line + last.cells.join('').split('\n').length - 1) : [];
  if (unread.some((line) => /[\w\p{L}०-९]/u.test(line)))
    return findings.problem(null, { cause: 'too-many-lines', most: LIMITS.lines });
  if (rows.reduce((cells, row) => cells + filledIn(row).length, 0) > LIMITS.entries)
    return findings.problem(null, { cause: 'too-many-entries', most: LIMITS.entries });
  findings.knewHeadings = true;
  let columns: Column[] | undefined;
  let headings: readonly string[] = [];
  let section: SquareKind | undefined;
  const holdsYesOrNo = yesOrNoIn(rows.map(({ cells }) => cells));
  for (const [row, { cells, line }] of rows.entries()) {
    const [first = '', ...others] = cells.filter(Boolean);
    if (others.length === 0 && /^```\w*$/.test(first)) continue;
    const header = columnsOf(cells, (column) => holdsYesOrNo(column, row));
    const word = first.replace(/:$/, '');
    if (
      others.length === 1 &&
      (isSizeWord(word) ||
        (!columns && isNameWord(word) && first !== 'Title' && !(header && keyInEnglish(word) !== word))) &&
      !(columns && header)
    )
      findings[isSizeWord(word) ? 'size' : 'name'](line, others[0] as string);
    else if (header) [columns, headings] = [header, cells];
    else if (columns && others.length > 0 && isErrorCell(first))
      findings.problem(line, { cause: 'error-cell', text: first });
    else if (columns && others.length > 0 && /^#\d+$/.test(first))
      readRow(line, cells, columns, headings, section, findings);
    else if (/^(#|\/\/|sep=|[-: ]*$)/.test(first) && !(columns && others.some(isNumber))) {
      // Below the headings, a row that starts with "#1" may well be meant to count.
      if (columns && /^[#/]/.test(first) && others.length > 0)
        remarkOnComment(line, [first, ...others].join(' '), findings);
      else if (columns && /^[#/]/.test(first)) findings.remark({ cause: 'row-left-out', line, text: excerpt(first) });
    } else if (others.length === 0 && kindOf(word) && !isBareStop(first)) section = kindOf(word);
    else if (others.length === 0 && readSetting(line, first, findings)) continue;
    else if (columns) readRow(line, cells, columns, headings, section, findings);
    else if ([first, ...others].filter(isNumber).length > 1)
      findings.problem(line, { cause: 'numbers-above-headings' });
    else findings.title(line, [first, ...others].join(' '));
  }
}

/** A row may hold a ladder and a snake side by side, each under its own headings. */
function readRow(
  line: number,
  cells: readonly string[],
  columns: Column[],
  headings: readonly string[],
  section: SquareKind | undefined,
  findings: Findings,
): undefined {
  const has = (role: string) => columns.some((column) => column?.role === role);
  const twoPairs = has('head') && has('bottom');
  const groups = new Map<SquareKind | undefined, Fields>();
  for (const [index, cell] of cells.entries()) {
    const column = columns[index];
    if (cell === '' || (column?.role === 'stop' && !isYes(cell))) continue;
    if (!column && !headings[index] && index >= headings.length)
      return findings.problem(line, { cause: 'cell-without-heading', text: excerpt(cell) });
    if (!column) {
      const heading = headings[index];
      if (heading && isStopHeading(heading))
        findings.remark({ cause: 'stop-column-left-out', heading: excerpt(heading) });
      else if (heading) findings.remark({ cause: 'unknown-column', heading: excerpt(heading) });
      else findings.remark({ cause: 'column-without-heading', column: index + 1 });
      continue;
    }
    const kind =
      column.kind ??
      (twoPairs
        ? ({ head: 'snake', tail: 'snake', bottom: 'ladder', top: 'ladder' } as const)[column.role as 'head']
        : undefined);
    const fields = groups.get(kind) ?? {};
    if (fields[column.role] !== undefined)
      return findings.problem(line, { cause: 'repeated-heading', heading: excerpt(headings[index] as string) });
    groups.set(kind, { ...fields, [column.role]: cell });
  }
  if (groups.size === 0) findings.problem(line, { cause: 'row-without-square' });
  // With "Square, Ladder to, Snake to", the square is the start of either.
  const shared = groups.get(undefined);
  const listed = has('task') || has('note') || has('stop') || columns.some((column) => column?.kind);
  const square = numberIn(shared?.from ?? '');
  if (listed && square !== undefined) findings.row(square);
  const borrowers = [...groups].filter(([kind, fields]) => kind && !STARTS.some((role) => role in fields));
  for (const [kind, fields] of borrowers) groups.set(kind, { from: shared?.from, ...fields });
  if (shared && Object.keys(shared).join() === 'from' && !section) {
    if (borrowers.length === 0 && listed) findings.remark({ cause: 'plain-rows' });
    if (listed) groups.delete(undefined);
  }
  for (const [kind, fields] of groups) readFields(line, fields, kind ?? (fields.kind ? undefined : section), findings);
}
