import type { Course } from '../engine/move.js';
import { DesignBuilder } from './builder.js';
import { isNumeric } from './cells.js';
import { type Design, LIMITS } from './design.js';
import type { Reading, ReadOptions } from './reading.js';
import { countHeadings, getFilled, type Row, splitRows, toTable } from './table/grid.js';
import { readTable } from './table/rows.js';
import { convertCode, looksLikeCode } from './text/code.js';
import { classifyLine, readLines } from './text/lines.js';
import type { Line } from './text/list.js';
import { looksLikeTree, readTree } from './text/tree.js';
import { FORMATS, type Format, writeDesign } from './write.js';

// Where reading a board file begins. The shape of its text decides its form, once, and only that form's parser runs.

/**
 * Reads a board, and checks it for these rules and this die. Every line is either used, or named in a remark or a
 * problem.
 */
export function readDesign(text: string, play: Omit<Course, 'board'>, options: ReadOptions = {}): Reading {
  const reading = parse(text, options).build(play);
  if (!('design' in reading) || exportsFit(reading.design)) return reading;
  const { design: _, ...rest } = reading;
  return { ...rest, problems: [{ line: null, cause: 'too-much-text', mostBytes: LIMITS.bytes }] };
}

/** What a file calls its board, whatever faults it has. */
export const readName = (text: string): string | undefined => parse(text, {}).statedName;

function parse(given: string, options: ReadOptions): DesignBuilder {
  const builder = new DesignBuilder(options);
  if (given.length > LIMITS.bytes) builder.addProblem(null, { cause: 'too-big', mostBytes: LIMITS.bytes });
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a file as binary
  else if (/[\0-\x08]/.test(given)) builder.addProblem(null, { cause: 'not-text' });
  else parseText(given.replace(/^\ufeff+|\cZ$/g, '').replace(/\r+\n?/g, '\n'), builder);
  return builder;
}

/** A line as this product writes it. Its text may hold anything, also what looks like cells or code. */
const KEYWORD_LINE = /^(?:name: |size: \d|[a-z-]+ \d+(?: |$))/;

function parseText(text: string, builder: DesignBuilder): undefined {
  const { byRows } = builder.options;
  const lines = text.split('\n');
  // JSON may well be all on one line.
  if (!byRows && /^\s*[{[]/.test(text) && looksLikeTree(text)) return readTree(text, builder);
  const longLine = lines.findIndex(({ length }) => length > LIMITS.lineLength);
  if (longLine >= 0) return builder.addProblem(longLine + 1, { cause: 'long-line', most: LIMITS.lineLength });

  const filled = lines.map((line, index) => ({ line: index + 1, text: line.trim() })).filter((line) => line.text);
  if (!byRows && filled.every((line) => KEYWORD_LINE.test(line.text))) return parseLines(filled, builder);
  const samples = sampleRows(text, byRows ? [','] : ['\t', ';', ',', '|']);
  const headed = samples.find(({ rows }) => rows.slice(0, 20).some(isHeadingRow));
  if (headed) return parseCells(text, headed.delimiter, builder);
  if (!byRows && looksLikeCode(text)) return parseCode(text, builder);
  if (!byRows && looksLikeTree(text)) return readTree(text, builder);
  const delimiter = samples.find(looksLikeTable)?.delimiter;
  // A sheet of one column has quotes around some of its cells.
  if (delimiter || byRows || /^"/m.test(text)) return parseCells(text, delimiter, builder);
  parseLines(filled, builder);
}

function parseLines(lines: readonly Line[], builder: DesignBuilder): undefined {
  if (lines.length > LIMITS.lines) return builder.addProblem(null, { cause: 'too-many-lines', most: LIMITS.lines });
  readLines(lines, builder);
}

function parseCode(text: string, builder: DesignBuilder): undefined {
  const yaml = convertCode(text);
  if (typeof yaml !== 'string') return builder.addProblem(yaml.unreadableLine, { cause: 'unreadable-code' });
  builder.addRemark({ cause: 'read-as-code' });
  readTree(yaml, builder, true);
}

/** Without a `delimiter`, or with only one column in use, each row is a line. */
function parseCells(text: string, delimiter: string | undefined, builder: DesignBuilder): undefined {
  const { byRows } = builder.options;
  const rows = splitRows(text, delimiter ?? (byRows ? ',' : '\0'), { byRows });
  if (!Array.isArray(rows)) return builder.addProblem(rows.openAt, { cause: 'unclosed-quote' });
  if (rows.length > LIMITS.lines) return builder.addProblem(null, { cause: 'too-many-lines', most: LIMITS.lines });
  if (rows.reduce((cells, row) => cells + getFilled(row).length, 0) > LIMITS.entries)
    return builder.addProblem(null, { cause: 'too-many-entries', most: LIMITS.entries });
  if (delimiter && rows.some((row) => getFilled(row).length > 1)) return readTable(toTable(rows, builder), builder);
  readLines(
    rows.map((row) => ({ line: row.line, text: getFilled(row).join(', ') })),
    builder,
  );
}

interface Sample {
  readonly delimiter: string;
  readonly rows: readonly Row[];
  /** Each delimiter has a space after it, as in prose. */
  readonly isSpaced: boolean;
}

const SAMPLE_ROWS = 200;

/** The first rows under each delimiter that the text has. The one that gives most rows the same width comes first. */
function sampleRows(text: string, delimiters: readonly string[]): Sample[] {
  const samples = delimiters
    .filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => {
      const split = (ignoreQuotes: boolean) => splitRows(text, delimiter, { most: SAMPLE_ROWS, ignoreQuotes });
      const rows = [split(false), split(true)].find(Array.isArray) ?? [];
      const widths = new Map<number, number>();
      for (const { cells } of rows) if (cells.length > 1) widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
      const isSpaced = ',;'.includes(delimiter) && !new RegExp(`${delimiter}(?! )`).test(text);
      return { delimiter, rows, isSpaced, evenness: Math.max(0, ...widths.values()) / Math.max(1, rows.length) };
    });
  return samples.sort((a, b) => b.evenness - a.evenness);
}

/** A comment, a name or a task may hold any words. */
const isFreeText = (row: Row) => /^(# |\/\/|\S+: |\S+ \d)|\s(#|\/\/) /.test(getFilled(row).join(','));

const isHeadingRow = (row: Row) =>
  countHeadings(row, false) > 1 && !isFreeText(row) && !/^(name|title) \S/.test(row.cells[0] ?? '');

/** For a table without two known headings. Its rows must split, and must not be a board's lines such as "4,14". */
function looksLikeTable({ rows: all, delimiter, isSpaced }: Sample): boolean {
  const typed = all.map((row) => ({
    row,
    type: classifyLine(getFilled(row).join(delimiter === '|' ? ',' : delimiter)),
  }));
  const first = typed.findIndex(
    ({ row, type }) => row.cells.length > 1 && type !== 'name' && !/^(name|size)$|^(# |\/\/)/.test(row.cells[0] ?? ''),
  );
  const rows = first < 0 || first > Math.max(3, all.length / 3) ? [] : typed.slice(first);
  const share = (test: (one: (typeof typed)[number]) => boolean) => rows.filter(test).length / rows.length;
  const isBoardLine = ({ type }: (typeof typed)[number]) => type === 'board' || type === 'move';
  const [top] = rows;
  if (!top || share(({ row }) => row.cells.length > 1) < 0.7) return false;
  if (share(isBoardLine) > 0.5 && (top.type !== 'task' || getFilled(top.row).length < 2)) return false;
  // A typed table has spaces too, but also numbers in cells of their own.
  return !isSpaced || share(({ row }) => row.cells.some(isNumeric)) >= 0.5;
}

/** More bytes than any name takes, since a board may get another before it is saved. */
const NAME_ROOM = 1024;

function exportsFit({ board, tasks }: Design): boolean {
  const unnamed = { board: { ...board, name: '' }, tasks };
  return (Object.keys(FORMATS) as Format[]).every(
    (format) => Buffer.byteLength(writeDesign(unnamed, format)) + NAME_ROOM <= LIMITS.bytes,
  );
}
