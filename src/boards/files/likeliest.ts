import type { Course } from '../../engine/move.js';
import { headingInEnglish } from '../english.js';
import { readDesign } from '../read.js';
import type { Reading } from '../reading.js';
import type { Sheet } from './model.js';

const LIKELY_NAME = /board|tile|task|square|snake|ladder/i;
const UNLIKELY_NAME = /read ?me|instruction|rules|help|about|licen[cs]e|team|player|score|progress|\bold\b|backup/i;

/** Almost any text passes for a list of tasks, so being readable says less than having squares does. */
function signsIn({ name, hidden }: Sheet, reading: Reading): number {
  const english = headingInEnglish(name);
  const uses = reading.columns?.map(({ use }) => use) ?? [];
  const hasJumps =
    'design' in reading ? reading.design.board.squares.length > 0 : reading.problems.some((one) => 'fault' in one);
  return (
    2 * Number(hasJumps || uses.includes('square')) +
    Number(hasJumps || uses.includes('title')) +
    Number('design' in reading) +
    Number(LIKELY_NAME.test(english)) -
    3 * Number(UNLIKELY_NAME.test(english)) -
    10 * Number(hidden ?? false)
  );
}

/** The place of the sheet that is likeliest to be the board. Of equals it is the longest. */
export function likeliestOf(sheets: readonly Sheet[], play: Omit<Course, 'board'>, files: readonly string[]): number {
  if (sheets.length === 1) return 0;
  const ranked = sheets.map((sheet, place) => ({
    place,
    signs: signsIn(sheet, readDesign(sheet.text, play, undefined, { byRows: sheet.byRows, files })),
    length: sheet.text.length,
  }));
  return ranked.sort((a, b) => b.signs - a.signs || b.length - a.length)[0]?.place ?? 0;
}
