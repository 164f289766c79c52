import type { Course } from '../../engine/move.js';
import { applyStoredNames } from '../pictures.js';
import { readDesign } from '../read.js';
import { type Column, isColumnUse, type Reading, type ReadOptions, SHARED_USES } from '../reading.js';
import { translateHeading } from '../translate.js';
import type { FileRemark, Sheet, Upload } from './model.js';

// Chooses which of a file's sheets to show first, reads the chosen one, and applies a moderator's other choices.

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
export function readUpload(
  { text, contents, pictures = [], source, art }: Upload,
  play: Play,
  options: Pick<ReadOptions, 'name' | 'keepsFaulty'> = {},
): Reading {
  const sheet = contents?.sheets[contents.chosen];
  const reading = readDesign(text, play, {
    ...options,
    art,
    columns: source?.columns,
    files: pictures.map(({ path }) => path),
    // Faults are reported by row number only until the text is edited.
    byRows: sheet?.byRows && sheet.text === text,
    hiddenRows: sheet?.hiddenRows?.length,
  });
  const fileRemarks = contents ? listFileRemarks(contents) : [];
  const read = 'design' in reading ? reading.design : reading.faulty;
  if (!read) return { ...reading, remarks: [...fileRemarks, ...reading.remarks] };
  const { design, remarks } = applyStoredNames(read, pictures);
  return {
    ...reading,
    ...('design' in reading ? { design } : { faulty: design }),
    remarks: [...fileRemarks, ...remarks, ...reading.remarks],
  };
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

/** Another sheet or another use for a column, each by its index. `reset` undoes the choices of columns. */
export type UploadChange =
  { readonly sheet: number } | { readonly column: number; readonly use: string } | 'reset' | 'none';

/** Each sheet keeps its own edited text and choices, so turning back to one loses nothing. */
export function switchSheet({ text, contents, source, ...rest }: Upload, chosen: number): Upload | undefined {
  if (!contents?.sheets[chosen]) return undefined;
  const sheets = contents.sheets.map((sheet, index) =>
    index === contents.chosen
      ? { ...sheet, text, byRows: sheet.byRows && sheet.text === text, columns: source?.columns }
      : sheet,
  );
  const { name, text: next, columns = [] } = sheets[chosen] as (typeof sheets)[number];
  return {
    ...rest,
    text: next,
    contents: { ...contents, sheets, chosen, missing: undefined },
    source: { sheet: name, columns },
  };
}

/** `columns` are the upload's as it reads now. Gives nothing for a sheet, a column or a use that there is not. */
export function changeUpload(upload: Upload, columns: readonly Column[], change: UploadChange): Upload | undefined {
  if (change === 'none') return upload;
  if (change === 'reset') return { ...upload, source: { ...upload.source, columns: [] } };
  if ('sheet' in change) return switchSheet(upload, change.sheet);
  const { use } = change;
  const column = columns.find(({ index }) => index === change.column)?.name;
  if (column === undefined || !isColumnUse(use)) return undefined;
  const others = (upload.source?.columns ?? []).filter(
    (choice) => choice.column !== column && (choice.use !== use || SHARED_USES.includes(use)),
  );
  return { ...upload, source: { ...upload.source, columns: [...others, { column, use }] } };
}
