import type { DesignBuilder } from '../builder.js';
import { assignUses } from '../table/columns.js';
import { findMeaning, parseHeading } from '../table/headings.js';
import { readRows } from '../table/rows.js';
import { toLatinDigits, translateHeading, WORD } from '../translate.js';

// A list with a task on each line, numbered or not. It is read as a table of numbers, titles and texts.

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

const BULLET = /^(?:[-*+–—]\s+(?:\[[ x]\]\s*)?|\[[ x]\]\s*|[•·◦▪‣]\s*)/;
const NUMBER =
  /^(?:(?:square|tile|step|task|day)\s*#?(\d{1,5})\b|#(\d{1,5})\b|(\d{1,5})(?=[):\t]|\.(?!\d)|\s+[-–—]))[\s.,):–—-]*/i;
const FIRST_WORD = new RegExp(String.raw`^${WORD}(?=\s*#?\d)`, 'u');

/** An item without its bullet, and its number apart from its text. */
export function parseItem(line: string): { number?: number; text: string } {
  const text = line.replace(BULLET, '');
  const english = toLatinDigits(text).replace(FIRST_WORD, (word) => translateHeading(word));
  const [mark, ...groups] = english.match(NUMBER) ?? [];
  return mark === undefined
    ? { text }
    : { text: text.slice(mark.length + text.length - english.length), number: Number(groups.find(Boolean)) };
}

export const isListHeading = (text: string): boolean => /^(#+ |\/\/)|:$/.test(text);

export function readTaskList(lines: readonly Line[], builder: DesignBuilder): void {
  builder.addRemark({ cause: 'read-as-list' });
  const items = lines.map(({ line, text }) => ({ line, ...parseItem(text) }));
  const numbers = items.flatMap(({ number }) => number ?? []);
  // Markdown numbers a list whose every item says "1.".
  const isNumbered = numbers.length >= Math.max(2, items.length / 3) && new Set(numbers).size > 1;

  const rows: { line: number; cells: [square: string, title: string, text: string] }[] = [];
  for (const [index, { line, number, text }] of items.entries()) {
    const last = rows.at(-1);
    // After a blank line, it may be a footer that is not meant for players.
    const lastUsedLine = last ? last.line + last.cells[2].split('\n').filter(Boolean).length : 0;
    const headsColumn = index === 0 && number === undefined && findMeaning(parseHeading(text), 'title');
    const isHeading = number === undefined && isListHeading(text);
    if (isNumbered && number !== undefined) rows.push({ line, cells: [String(number), text, ''] });
    else if (isNumbered && !last && !headsColumn) builder.addBanner(line, text.replace(/^#+ |:$/g, ''));
    else if (headsColumn || isHeading) builder.remarkOnLine('row-left-out', line, text);
    else if (isNumbered && last && line === lastUsedLine + 1) {
      last.cells[2] = `${last.cells[2]}\n${text}`.trim();
      builder.remarkOnLine('line-as-text', line, text);
    } else if (isNumbered) builder.remarkOnLine('row-left-out', line, text);
    else rows.push({ line, cells: [String(rows.length + 1), text, ''] });
  }
  const table = { headings: ['square', 'title', 'text'], rows };
  const columns = table.headings.map((heading) => ({ column: heading, use: heading }));
  readRows(table, assignUses(table, { columns }).columns, builder);
}
