import type { Course } from '../engine/move.js';
import { DEFAULT_NAME, LIMITS } from './design.js';
import { Findings } from './findings.js';
import { readLoose } from './loose.js';
import type { ProblemDetail, Reading } from './reading.js';
import { delimiterOf, readSpreadsheet } from './spreadsheet.js';
import { looksLikeTree, readTree } from './tree.js';

const wholeFileProblem = (detail: ProblemDetail): Reading => ({ problems: [{ line: null, ...detail }] });

/**
 * Reads a board in any of the forms that people have, and checks it for these rules and this die. Every line either
 * counts, or is named in a remark or a problem. The content alone decides the form.
 */
export function readDesign(given: string, play: Omit<Course, 'board'>, fallbackName = DEFAULT_NAME): Reading {
  if (given.length > LIMITS.bytes) return wholeFileProblem({ cause: 'too-big', mostBytes: LIMITS.bytes });
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a file as binary
  if (/[\0-\x08]/.test(given)) return wholeFileProblem({ cause: 'not-text' });
  const text = given
    .replace(/^\ufeff+|\cZ$/g, '')
    .replace(/\r+\n?/g, '\n')
    .replace(/^```\w*$/gm, '');
  if (text.split('\n').findLastIndex((line) => /\w/.test(line)) >= LIMITS.lines)
    return wholeFileProblem({ cause: 'too-many-lines', most: LIMITS.lines });
  const findings = new Findings();
  const delimiter = /^\s*[{[]/.test(text) ? undefined : delimiterOf(text);
  if (looksLikeTree(text) && !delimiter) readTree(text, findings);
  else if (delimiter) readSpreadsheet(text, delimiter, findings);
  else readLoose(text, findings);
  return findings.finish(play, fallbackName);
}
