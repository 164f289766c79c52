import type { Course } from '../engine/move.js';
import { readByMeaning } from './by-meaning.js';
import { DEFAULT_NAME, type Design, LIMITS } from './design.js';
import { Findings } from './findings.js';
import { readLoose } from './loose.js';
import type { Hints, Reading } from './reading.js';
import { delimiterOf, readSpreadsheet } from './spreadsheet.js';
import { looksLikeTree, readTree } from './tree.js';
import { FORMATS, type Format, writeDesign } from './write.js';

/** More bytes than any name takes, since a board may get another before it is saved. */
const NAME_ROOM = 1024;

/**
 * Reads a board in any of the forms that people have, and checks it for these rules and this die. Every line either
 * counts, or is named in a remark or a problem. The content alone decides the form.
 */
export function readDesign(
  given: string,
  play: Omit<Course, 'board'>,
  fallbackName = DEFAULT_NAME,
  hints: Hints = {},
): Reading {
  const reading = findingsIn(given, hints).finish(play, fallbackName);
  return 'design' in reading && !exportsFit(reading.design)
    ? { problems: [{ line: null, cause: 'too-much-text', mostBytes: LIMITS.bytes }] }
    : reading;
}

/** What a file calls its board, whatever faults it has. */
export const nameIn = (given: string): string | undefined => findingsIn(given).statedName;

function findingsIn(given: string, hints: Hints = {}): Findings {
  const findings = new Findings(hints.files);
  if (given.length > LIMITS.bytes) findings.problem(null, { cause: 'too-big', mostBytes: LIMITS.bytes });
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a file as binary
  else if (/[\0-\x08]/.test(given)) findings.problem(null, { cause: 'not-text' });
  else {
    const text = given.replace(/^\ufeff+|\cZ$/g, '').replace(/\r+\n?/g, '\n');
    readText(text, findings, hints);
    return readByMeaning(text.replace(/^```\w*$/gm, ''), findings, hints);
  }
  return findings;
}

function readText(text: string, findings: Findings, { byRows }: Hints): undefined {
  const unfenced = text.replace(/^```\w*$/gm, '');
  const longLine = unfenced.split('\n').findIndex((line) => line.length > LIMITS.lineLength);
  // JSON may well be all on one line.
  if (longLine >= 0 && !looksLikeTree(unfenced))
    return findings.problem(longLine + 1, { cause: 'long-line', most: LIMITS.lineLength });
  const delimiter = longLine >= 0 || /^\s*[{[]/.test(unfenced) ? undefined : delimiterOf(unfenced);
  // A cell may hold any lines, also ones that look like a code fence, so a spreadsheet goes by rows.
  if (delimiter) readSpreadsheet(text, delimiter, findings, byRows);
  else if (unfenced.split('\n').findLastIndex((line) => /\w/.test(line)) >= LIMITS.lines)
    findings.problem(null, { cause: 'too-many-lines', most: LIMITS.lines });
  else if (looksLikeTree(unfenced)) readTree(unfenced, findings);
  else readLoose(unfenced, findings);
}

function exportsFit({ board, tasks }: Design): boolean {
  const unnamed = { board: { ...board, name: '' }, tasks };
  return (Object.keys(FORMATS) as Format[]).every(
    (format) => new TextEncoder().encode(writeDesign(unnamed, format)).length + NAME_ROOM <= LIMITS.bytes,
  );
}
