import { parse } from 'node:path';
import type { Design } from '../boards/design.js';
import type { Unpacked } from '../boards/files/bundle.js';
import { FILE_LIMITS, type FileProblem, isContainer, type Source } from '../boards/files/model.js';
import { openText } from '../boards/files/open.js';
import { readUpload } from '../boards/files/sheets.js';
import { COLUMN_USES, type Column } from '../boards/reading.js';
import type { Course } from '../engine/move.js';
import { isShownToPlayers } from '../views/boards/columns.js';
import { describeFileProblem, describeProblem, describeRemark } from '../views/boards/findings.js';
import { clip } from '../views/text.js';
import { readBytes, UserError } from './terminal.js';

const UNHIDE = ' A hidden one must be unhidden first.';

/** Reads a board from a file. How its columns were used, and what was assumed or left out, goes to stderr. */
export async function readBoardFile(
  path: string,
  play: Omit<Course, 'board'>,
  source: Source,
): Promise<Design & Pick<Unpacked, 'stored'>> {
  const opened = await openBytes(readBytes(path, FILE_LIMITS.bytes), play, source);
  if ('cause' in opened) throw new UserError(describeFileProblem(opened));
  const { stored, ...upload } = opened;
  const { sheets, missing } = upload.contents ?? { missing: source.sheet };
  if (missing !== undefined)
    throw new UserError(
      sheets
        ? `${path} has no sheet "${missing}". It has ${quoteAll(sheets)}.${UNHIDE}`
        : `${path} is no workbook or zip, so it has no sheets. Leave out --sheet.`,
    );
  const reading = readUpload({ ...upload, source }, play, { name: parse(path).name });
  const { columns, remarks } = reading;
  const unknown = remarks.find((remark) => remark.cause === 'column-missing');
  if (unknown)
    throw new UserError(
      `${path} has no column "${unknown.column}". It has ${quoteAll(columns ?? [])}.${sheets ? UNHIDE : ''}`,
    );
  if (source.columns.length > 0 && !columns && 'design' in reading)
    throw new UserError(`${path} is no table, so it has no columns. Leave out --column.`);

  const isRefused = 'problems' in reading;
  if (columns) console.error(describeColumns(columns, isRefused));
  for (const remark of remarks) console.error(describeRemark(remark));
  if (isRefused) throw new UserError(reading.problems.map(describeProblem).join('\n'));
  return { ...reading.design, stored };
}

/** Opens any kind of board file. The code for workbooks and pictures is loaded only if it is needed. */
export async function openBytes(
  bytes: Uint8Array,
  play: Omit<Course, 'board'>,
  source?: Source,
): Promise<Unpacked | FileProblem> {
  if (isContainer(bytes)) return (await import('../workers/unpack.js')).unpackFile(bytes, play, source);
  const text = openText(bytes);
  return typeof text === 'string' ? { text, stored: new Map() } : text;
}

const quoteAll = (named: readonly { name: string }[]) => named.map(({ name }) => `"${clip(name, 100)}"`).join(', ');

function describeColumns(columns: readonly Column[], withSamples: boolean): string {
  const lines = columns.map((column) => {
    const { name, sample, use, suggestion } = column;
    const shown = isShownToPlayers(use) ? ', which players see' : '';
    const offer = suggestion ? `. To use it: --column "${clip(name, 100)}=${suggestion}"` : '';
    const about = withSamples ? ` (${clip(sample, 40)})` : '';
    return `Column ${quoteAll([column])}${about}: ${use === 'ignore' ? 'left out' : use}${shown}${offer}`;
  });
  if (withSamples) lines.push(`--column "HEADING=USE" changes one. The uses are ${COLUMN_USES.join(', ')}.`);
  return lines.join('\n');
}
