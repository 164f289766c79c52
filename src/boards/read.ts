import type { Course } from '../engine/move.js';
import { LIMITS } from './design.js';
import { Findings, type Reading } from './findings.js';
import { readLoose } from './loose.js';
import { delimiterOf, readSpreadsheet } from './spreadsheet.js';
import { looksLikeTree, readTree } from './tree.js';

/**
 * Reads a board in any of the forms that people have, and checks it for these rules and this die. Every line either
 * counts, or is named in a remark or a problem. The content alone decides the form.
 */
export function readDesign(given: string, play: Omit<Course, 'board'>, fallbackName = 'Untitled'): Reading {
  if (given.length > LIMITS.bytes) return { problems: ['This is over 256 KB, far more than a board needs.'] };
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a file as binary
  if (/[\0-\x08]/.test(given))
    return { problems: ['This is not a text file. From a spreadsheet, save or download it as CSV.'] };
  const text = given
    .replace(/^\ufeff+|\cZ$/g, '')
    .replace(/\r+\n?/g, '\n')
    .replace(/^```\w*$/gm, '');
  if (text.split('\n').findLastIndex((line) => /\w/.test(line)) >= LIMITS.lines)
    return { problems: ['This has over 10,000 lines, far more than a board needs.'] };
  const findings = new Findings();
  const delimiter = /^\s*[{[]/.test(text) ? undefined : delimiterOf(text);
  if (looksLikeTree(text) && !delimiter) readTree(text, findings);
  else if (delimiter) readSpreadsheet(text, delimiter, findings);
  else readLoose(text, findings);
  return findings.finish(play, fallbackName);
}
