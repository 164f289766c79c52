import type { Course } from '../../engine/move.js';
import { applyStoredNames } from '../pictures.js';
import { readDesign } from '../read.js';
import type { Reading } from '../reading.js';
import { translateHeading } from '../translate.js';
import type { FileRemark, Sheet, Upload } from './model.js';

// Chooses which of a file's sheets to show first, and reads the chosen one.

type Play = Omit<Course, 'board'>;

const LIKELY_NAME = /board|tile|task|square|snake|ladder/i;
const UNLIKELY_NAME = /read ?me|instruction|rules|help|about|licen[cs]e|team|player|score|progress|\bold\b|backup/i;

/**
 * Scores how much a sheet looks like a board. Almost any text reads as a list of tasks, so squares count for more than
 * being readable.
 */
function scoreSheet({ name, text, byRows }: Sheet, play: Play): number {
  const reading = readDesign(text, play, { byRows });
  const english = translateHeading(name);
  const uses = reading.columns?.map(({ use }) => use) ?? [];
  const hasJumps =
    'design' in reading ? reading.design.board.squares.length > 0 : reading.problems.some((one) => 'fault' in one);
  return (
    2 * Number(hasJumps || uses.includes('square')) +
    Number(hasJumps || uses.includes('title')) +
    Number('design' in reading) +
    Number(LIKELY_NAME.test(english)) -
    3 * Number(UNLIKELY_NAME.test(english))
  );
}

/** Returns the index of the sheet most likely to be the board. A tie goes to the longest. */
export function findLikeliestSheet(sheets: readonly Sheet[], play: Play): number {
  if (sheets.length === 1) return 0;
  const ranked = sheets.map((sheet, index) => ({ index, score: scoreSheet(sheet, play), length: sheet.text.length }));
  return ranked.sort((a, b) => b.score - a.score || b.length - a.length)[0]?.index ?? 0;
}

/**
 * Reads an upload with the moderator's choices of sheet and columns. Its tasks refer to pictures by their stored names.
 */
export function readUpload({ text, contents, pictures = [], source }: Upload, play: Play, name?: string): Reading {
  const sheet = contents?.sheets[contents.chosen];
  const reading = readDesign(text, play, {
    name,
    columns: source?.columns,
    files: pictures.map(({ path }) => path),
    // Faults are reported by row number only until the text is edited.
    byRows: sheet?.byRows && sheet.text === text,
    hiddenRows: sheet?.hiddenRows?.length,
  });
  const fileRemarks = contents ? listFileRemarks(contents) : [];
  if ('problems' in reading) return { ...reading, remarks: [...fileRemarks, ...reading.remarks] };
  const { design, remarks } = applyStoredNames(reading.design, pictures);
  return { ...reading, design, remarks: [...fileRemarks, ...remarks, ...reading.remarks] };
}

function listFileRemarks({ sheets, chosen, missing, leftOut, hidden = [] }: Upload['contents'] & object): FileRemark[] {
  const { name = '', uncalculated = [], hiddenRows = [], hiddenColumns = [], hasDrawings } = sheets[chosen] ?? {};
  const remarks: FileRemark[] = [];
  if (missing !== undefined) remarks.push({ cause: 'sheet-missing', name: missing });
  if (sheets.length > 1) remarks.push({ cause: 'sheet-chosen', name, sheets: sheets.length });
  if (leftOut.length > 0) remarks.push({ cause: 'sheets-left-out', names: leftOut });
  if (hidden.length > 0) remarks.push({ cause: 'sheets-hidden', names: hidden });
  if (hiddenColumns.length > 0) remarks.push({ cause: 'columns-hidden', names: hiddenColumns });
  if (hiddenRows.length > 0) remarks.push({ cause: 'rows-hidden', rows: hiddenRows });
  if (uncalculated.length > 0) remarks.push({ cause: 'uncalculated', rows: uncalculated });
  if (hasDrawings) remarks.push({ cause: 'drawings-left-out' });
  return remarks;
}
