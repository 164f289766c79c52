import { parseArtLine } from '../art.js';
import type { DesignBuilder } from '../builder.js';
import { LIMITS, type TextKind } from '../design.js';
import { toLatinDigits, translateKey, translateSetting, translateSize } from '../translate.js';
import { parseSettingName, type SettingName } from '../words.js';

// The lines of a board file that begin with a keyword and end in a value: "name: Jungle", "task 2 Catch a fish".

export interface Setting {
  readonly key: SettingName | TextKind | 'task-count' | 'art';
  readonly square?: number;
  readonly value: string;
  /** What was cut from the end of a name. */
  readonly comment?: string;
  /** It could be nothing else, whereas "Name three birds" and "Task 1: Swim" could be items in a list of tasks. */
  readonly isPlain: boolean;
}

/** Among numbers, `#` always starts a comment. */
export const COMMENT = /(?:^|\s)(?:#|\/\/).*/;
const COMMENT_AFTER_QUOTE = /(?<=["'])\s+#[^"']*$/;

const ON_SQUARE = /^(note|task(?:-text|-picture|-count)?)\s+(-?\d+(?:\.\d+)?)\s*(:?)\s*(.*)/is;
const KEY_AND_VALUE = /^"?((?:board[ _-]?)?\p{L}+)"?(?:\s*([:=,;])\s*|\s+)(.*)/isu;

export function parseSetting(given: string): Setting | undefined {
  if (parseArtLine(given)) return { key: 'art', value: given, isPlain: true };
  const line = translateSetting(given);
  const [, keyword, square, colon, text = ''] = line.match(ON_SQUARE) ?? [];
  if (keyword) {
    const key = keyword.toLowerCase() as TextKind | 'task-count';
    const value = key === 'task-count' ? text.replace(COMMENT, '').trim() : unquote(text);
    const isPlain = key.includes('-') || (key === keyword && !colon && line === given);
    return { key, square: Number(square), value, isPlain };
  }
  const [, squares] = translateSize(line).match(/^(\d+) squares$/i) ?? [];
  if (squares) return { key: 'size', value: squares, isPlain: true };

  const [, word = '', mark = '', value = ''] = line.match(KEY_AND_VALUE) ?? [];
  // A word that is still in another language was no keyword.
  const key = translateKey(word) === word ? parseSettingName(word) : undefined;
  const hasColon = /[:=]/.test(mark);
  if (key === 'name') return { key, ...parseName(value), isPlain: hasColon };
  const bare = unquote(value.replace(/^["']/.test(value) ? COMMENT_AFTER_QUOTE : COMMENT, '').trim());
  const isNumber = /^\d+$/.test(toLatinDigits(bare));
  return key && bare && (key === 'size' || isNumber) ? { key, value: bare, isPlain: hasColon || isNumber } : undefined;
}

export function applySetting(line: number, { key, square = 0, value, comment }: Setting, builder: DesignBuilder): void {
  if (comment) builder.remarkOnLine('comment-left-out', line, comment);
  if (key === 'name') builder.setName(line, value);
  else if (key === 'size') builder.setSize(line, value);
  else if (key === 'rows' || key === 'columns') builder.setSide(line, key, value);
  else if (key === 'art') builder.art.readLine(line, value);
  else if (key === 'task-count') builder.texts.addCount(line, square, value);
  else builder.texts.addText(line, key, square, value);
}

function parseName(text: string): { value: string; comment: string } {
  const quoted = text.replace(COMMENT_AFTER_QUOTE, '');
  return /^(["']).*\1$/s.test(quoted)
    ? { value: unquote(quoted), comment: text.slice(quoted.length).trim() }
    : splitComment(text, LIMITS.name);
}

export function unquote(text: string): string {
  try {
    return /^".*"$/s.test(text) ? JSON.parse(text) : text.replace(/^'(.*)'$/, '$1');
  } catch {
    return text;
  }
}

const COMMENT_MARKS = [
  /(?:^|\s)\/\//,
  // "Jungle # my board", but not "Week # 2".
  /(?:^|\s)#+(?:$|\s(?!\s*\d+\s*(?:#|$)))/,
  // "Jungle  #my board", but not "Team #red".
  /(?:\s\s|\t)#(?!\s*\d)/,
];

/**
 * Splits unquoted words from what is plainly a comment. In words, `#` may be a part, as in "Week #2", so any other one
 * starts a comment only if they would otherwise be longer than `maxLength`.
 */
export function splitComment(words: string, maxLength: number): { value: string; comment: string } {
  const starts = COMMENT_MARKS.map((mark) => words.search(mark)).filter((start) => start >= 0);
  const plainEnd = Math.min(words.length, ...starts);
  const isTooLong = words.slice(0, plainEnd).trim().length > maxLength;
  const end = isTooLong && COMMENT.test(words) ? words.search(COMMENT) : plainEnd;
  return { value: words.slice(0, end).trim(), comment: words.slice(end).trim() };
}
