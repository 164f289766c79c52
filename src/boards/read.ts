import type { Course } from '../engine/move.js';
import { DesignBuilder } from './builder.js';
import { isNumeric } from './cells.js';
import { type Design, LIMITS } from './design.js';
import type { Reading, ReadOptions } from './reading.js';
import { countHeadings, getFilled, type Row, splitRows, toTable } from './table/grid.js';
import { readTable } from './table/rows.js';
import { convertCode, looksLikeCode } from './text/code.js';
import { classifyLine, readLines } from './text/lines.js';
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

/** Whether it is a table as this product exports them. */
export const isExport = (text: string): boolean => parse(text, {}).isExport;

function parse(given: string, options: ReadOptions): DesignBuilder {
  const builder = new DesignBuilder(options);
  if (given.length > LIMITS.bytes) builder.addProblem(null, { cause: 'too-big', mostBytes: LIMITS.bytes });
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a file as binary
  else if (/[\0-\x08]/.test(given)) builder.addProblem(null, { cause: 'not-text' });
  else parseText(given.replace(/^\ufeff+|\cZ$/g, '').replace(/\r+\n?/g, '\n'), builder);
  return builder;
}

/** A line as this product writes it. Its text may hold anything, also what looks like cells or code. */
const KEYWORD_LINE = /^(?:name: |size: \d|[a-z-]+ \d+(?: |$)|pool(?:-[a-z]+)? \S+ |art(?:-[a-z]+)? \S)/;

function parseText(text: string, builder: DesignBuilder): undefined {
  const { byRows } = builder.options;
  const lines = text.split('\n');
  // JSON may well be all on one line.
  if (!byRows && /^\s*[{[]/.test(text) && looksLikeTree(text)) return readTree(text, builder);
  const longLine = lines.findIndex(({ length }) => length > LIMITS.lineLength);
  if (longLine >= 0) return builder.addProblem(longLine + 1, { cause: 'long-line', most: LIMITS.lineLength });

  const filled = lines.map((line, index) => ({ line: index + 1, text: line.trim() })).filter((line) => line.text);
  if (!byRows && filled.every((line) => KEYWORD_LINE.test(line.text))) return readLines(filled, builder);
  const samples = sampleRows(text, byRows ? [','] : ['\t', ';', ',', '|']);
  const headed = samples.find(({ rows }) => rows.slice(0, 20).some(isHeadingRow));
  if (headed) return parseCells(text, headed.delimiter, builder);
  if (!byRows && looksLikeCode(text)) return parseCode(text, builder);
  if (!byRows && looksLikeTree(text)) return readTree(text, builder);
  const delimiter = samples.find(looksLikeTable)?.delimiter;
  // A sheet of one column has quotes around some of its cells.
  if (delimiter || byRows || /^"/m.test(text)) return parseCells(text, delimiter, builder);
  readLines(filled, builder);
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
  const rows = splitRows(text, delimiter ?? (byRows ? ',' : '\0'), byRows);
  if (!Array.isArray(rows)) return builder.addProblem(rows.line, rows);
  if (delimiter && rows.some((row) => getFilled(row).length > 1)) return readTable(toTable(rows, builder), builder);
  const lines = rows.map((row) => ({ line: row.line, text: getFilled(row).join(', ') }));
  readLines(lines, builder);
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
      const rows = splitRows(text, delimiter, false, SAMPLE_ROWS) as Row[];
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
  countHeadings(row, true) > 1 && !isFreeText(row) && !/^(name|title) \S/.test(row.cells[0] ?? '');

/** For a table without two known headings. Its rows must split, and must not be a board's lines such as "4,14". */
function looksLikeTable({ rows: all, isSpaced }: Sample): boolean {
  const first = all.findIndex(({ cells }) => cells.length > 1 && !/^(name|size)(:|$)|^(# |\/\/)/.test(cells[0] ?? ''));
  if (first < 0 || first > Math.max(3, all.length / 3)) return false;
  const rows = all.slice(first);
  const share = (test: (row: Row) => boolean) => rows.filter(test).length / rows.length;
  const classify = (row: Row) => classifyLine(getFilled(row).join());
  const hasHeadings = classify(rows[0] as Row) === 'task' && getFilled(rows[0] as Row).length > 1;
  const areBoardLines = !hasHeadings && share((row) => ['board', 'move'].includes(classify(row))) >= 0.5;
  // A typed table has spaces too, but also numbers in cells of their own.
  const isProse = isSpaced && share(({ cells }) => cells.some(isNumeric)) < 0.5;
  return share(({ cells }) => cells.length > 1) >= 0.7 && !areBoardLines && !isProse;
}

/** More bytes than any name takes, since a board may get another before it is saved. */
const NAME_ROOM = 1024;

function exportsFit(design: Design): boolean {
  const unnamed = { ...design, board: { ...design.board, name: '' } };
  return (Object.keys(FORMATS) as Format[]).every(
    (format) => new TextEncoder().encode(writeDesign(unnamed, format)).length + NAME_ROOM <= LIMITS.bytes,
  );
}
