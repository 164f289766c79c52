import { Findings } from './findings.js';
import { readLoose } from './loose.js';
import { readParallel } from './parallel.js';
import { isSurelyCode, looksLikeCode, withoutCode, withoutCounts } from './pasted.js';
import type { BoardProblem, ColumnUse, Hints, Remark } from './reading.js';
import { readTaskList } from './sheets/list.js';
import { readTaskObjects } from './sheets/objects.js';
import { tableIn } from './sheets/rows.js';
import { readTaskSheet } from './sheets/tasks.js';
import { looksLikeTree } from './tree.js';

// A file is first read by its words, as this product writes them. Where that leaves anything over, it is read again by
// what its parts hold. So a file that reads cleanly the first way is never guessed at.

const HARMLESS: readonly Remark['cause'][] = ['plain-rows', 'row-left-out', 'comment-left-out'];

/** A second reading would only run into these again, at some cost. */
const FINAL: readonly BoardProblem['cause'][] = [
  'too-many-lines',
  'too-many-entries',
  'long-line',
  'too-deep',
  'unclosed-quote',
];

const WORDS: readonly ColumnUse[] = ['title', 'text', 'note'];

/** `strict` is the first reading. Gives the one that is to count. */
export function readByMeaning(text: string, strict: Findings, hints: Hints): Findings {
  const { problems, remarks } = strict.met;
  if (problems.some(({ cause }) => FINAL.includes(cause))) return strict;
  const corrected = Object.keys(hints.uses ?? {}).length > 0;
  const sound = problems.length === 0 && !strict.empty && !strict.startsAtZero;
  const clean = sound && remarks.every(({ cause }) => HARMLESS.includes(cause));
  const fresh = () => new Findings(hints.files);
  const unremarked = sound && remarks.length === 0 && strict.hasSize;
  if (!unremarked && !corrected && !strict.hasTexts) {
    const parallel = fresh();
    if (readParallel(text, parallel)) return parallel;
  }
  if (clean && !strict.hasTexts) return strict;
  // A size among comments is a bare board, unless they are rows such as "#1,Fish".
  const isBare = strict.empty && strict.hasSize && problems.length + remarks.length === 0;
  if (isBare && !corrected && !/#\d/.test(text)) return strict;

  const isTree = !hints.byRows && looksLikeTree(text);
  const isSound = (findings: Findings) => findings.met.problems.length === 0 && !findings.empty;
  if (!sound && !corrected) {
    const jumps = fresh();
    const onlyCode = !isTree && !strict.hasTexts && isSurelyCode(text);
    const isCode = onlyCode || looksLikeCode(text);
    readLoose(isCode ? withoutCode(text, jumps) : withoutCounts(text, jumps), jumps);
    if (onlyCode) return jumps;
    const changed = jumps.met.remarks.some(({ cause }) => cause === 'read-as-code' || cause === 'count-line');
    if (changed && jumps.jumps > 0 && (isSound(jumps) || jumps.jumps > jumps.met.problems.length)) return jumps;
  }

  const sheet = fresh();
  const rows = isTree ? undefined : tableIn(text, hints.byRows);
  if (rows) readTaskSheet(rows, sheet, hints);
  else if (isTree && (corrected || !sound || remarks.some(({ cause }) => cause === 'unknown-field')))
    readTaskObjects(text, sheet, hints);
  const hasTasks = sheet.columns?.some(({ use }) => WORDS.includes(use));
  if (clean && !corrected) {
    // Its columns can be corrected too, if the two readings agree on them.
    if (hasTasks && sheet.agreesWith(strict)) strict.columns = sheet.columns;
    return strict;
  }
  // Jumps under headings that are known are better judged by the reader that knows them.
  const isJumps = (strict.knewHeadings || strict.jumps > 0) && !strict.hasTexts && !sheet.listsMostSquares;
  if (corrected || (hasTasks && !isJumps && !(strict.hasTexts && sheet.met.problems.length > problems.length)))
    return isMostlyFaults(sheet) ? unreadable(sheet) : sheet;
  if (sound) return strict;
  if (sheet.columns)
    return strict.empty && !strict.knewHeadings && (rows?.length ?? 0) > 1 ? unreadable(sheet) : strict;

  const list = fresh();
  return !isTree && !strict.hasTexts && readTaskList(text, list, hints.byRows) ? list : strict;
}

/** The same fault on every row is one of the headings. */
function isMostlyFaults(sheet: Findings): boolean {
  const { length } = sheet.met.problems;
  return sheet.empty || (length >= 3 && length > sheet.rows / 2);
}

function unreadable({ columns = [], met }: Findings): Findings {
  const findings = new Findings();
  findings.columns = columns;
  const whole = met.problems.find(({ line }) => line === null);
  findings.problem(
    null,
    whole ?? { cause: 'unreadable-table', headings: columns.map(({ heading, sample }) => heading || sample) },
  );
  return findings;
}
