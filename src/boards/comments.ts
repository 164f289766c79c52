import type { Findings } from './findings.js';
import { excerpt } from './reading.js';

// Among numbers, `#` always starts a comment. In a name or a text it may be a part, as in "Week #2".

export const COMMENT = /(?:^|\s)(?:#|\/\/).*/;

const SLASHES = /(?:^|\s)\/\//;
/** "Jungle # my board", but not "Week # 2". */
const LONE_HASH = /(?:^|\s)#+(?:$|\s(?!\s*\d+\s*(?:#|$)))/;
/** "Jungle  #my board", but not "Team #red". */
const HASH_SET_APART = /(?:\s\s|\t)#(?!\s*\d)/;

/**
 * Unquoted words without what is plainly a comment, or without anything that could be one if they would otherwise be
 * longer than `most`. Since that is a guess, what it leaves out is remarked on.
 */
export function withoutComment(line: number, words: string, most: number, findings: Findings): string {
  const starts = [SLASHES, LONE_HASH, HASH_SET_APART].map((mark) => words.search(mark)).filter((start) => start >= 0);
  const plainEnd = Math.min(words.length, ...starts);
  const tooLong = words.slice(0, plainEnd).trim().length > most;
  const end = tooLong && COMMENT.test(words) ? words.search(COMMENT) : plainEnd;
  remarkOnComment(line, words.slice(end), findings);
  return words.slice(0, end).trim();
}

export function remarkOnComment(line: number, comment: string, findings: Findings): void {
  if (comment.trim()) findings.remark({ cause: 'comment-left-out', line, text: excerpt(comment.trim()) });
}
