import type { SquareKind } from '../../engine/square.js';
import type { DesignBuilder } from '../builder.js';
import { isErrorCell } from '../cells.js';
import { LIMITS } from '../design.js';
import { mentionsMove, parseMove } from '../moves.js';
import { toLatinDigits, translateSection, translateSetting, WORD } from '../translate.js';
import { isLikelyTitle, parseKind, parseKindInProse } from '../words.js';
import { isListHeading, type Line, parseItem, readTaskList } from './list.js';
import { parsePathLine, readPathLine } from './paths.js';
import { applySetting, COMMENT, parseSetting, splitComment } from './settings.js';
import { parseSquares, readSquares } from './squares.js';
import { applyTaskLine, findSureTaskLines, parseTaskLine } from './task-lines.js';

// A file of lines. It is either a board, in which a line that cannot be read is a fault, or a list of tasks.

const BULLET = /^(?:[-*+–—>]\s+|[•·◦▪‣]\s*|[\d०-९]+[.)]\s+(?=[^\d०-९]|[\d०-९]+[^\d०-९]+[\d०-९]))/;
/** As in "Snakes (head to tail):". One that turns the order round is not passed over. */
const ASIDE = /\((?:head|bottom|start|from)\W+(?:to\W+)?(?:tail|top|end|to)\)/i;
const WORDS = new RegExp(WORD, 'gu');

export function readLines(given: readonly Line[], builder: DesignBuilder): undefined {
  if (given.length > LIMITS.lines) return builder.addProblem(null, { cause: 'too-many-lines', most: LIMITS.lines });
  const filled = given.filter(({ text }) => !/^(-{3,}|\.{3}|```\w*)?$/.test(text));
  for (const { line, text } of filled) if (isErrorCell(text)) builder.addProblem(line, { cause: 'error-cell', text });
  const isTaskLine = findSureTaskLines(filled.map(({ text }) => text));
  const lines = dropCounts(filled, builder).map((line) => ({
    ...line,
    type: isTaskLine(line.text) ? 'board' : classifyLine(line.text),
  }));

  const count = (...types: LineType[]) => lines.filter(({ type }) => types.includes(type)).length;
  const doubtfulAreTasks = count('board', 'move') === 0;
  const tasks = doubtfulAreTasks ? count('task', 'doubtful') : count('task');
  if (tasks < 2 || tasks <= 0.6 * count('task', 'doubtful', 'board', 'move', 'mistyped'))
    return readBoardLines(lines, builder);
  // Among numbered tasks, "10. Go back 3 squares" is an item like the rest.
  const isNumbered = lines.some(({ type, text }) => type === 'task' && parseItem(text).number !== undefined);
  const isBoardLine = ({ type }: (typeof lines)[number]) =>
    type === 'board' || type === 'name' || (type === 'move' && !isNumbered);
  for (const { line, text, type } of lines) {
    if (type === 'mistyped' && !mentionsMove(text) && !isErrorCell(text))
      builder.remarkOnLine('may-be-jump', line, text);
    if (
      (type === 'board' && !parseSetting(text) && !isTaskLine(text) && !parsePathLine(text)) ||
      (type === 'move' && !isNumbered)
    )
      builder.remarkOnLine('title-is-jump', line, text);
  }
  readBoardLines(lines.filter(isBoardLine), builder);
  readTaskList(
    lines.filter((line) => !isBoardLine(line) && !isErrorCell(line.text)),
    builder,
  );
}

/**
 * What a line is, judged by itself:
 * - `board`: "ladder 4 14" or "size: 60"; `name`: "name: Jungle"; `move`: "17: go back 10"
 * - `mistyped`: meant as a board's line, such as "laddr 4 14"
 * - `doubtful`: a word and a number, which may be "sprng 12" or "Level 50"
 * - `task`: other words; `other`: a heading or a comment
 */
export type LineType = 'board' | 'name' | 'move' | 'mistyped' | 'doubtful' | 'task' | 'other';

export function classifyLine(line: string): LineType {
  const text = line.replace(BULLET, '');
  const setting = parseSetting(text);
  if (setting?.isPlain) return setting.key === 'name' ? 'name' : 'board';
  if (setting) return setting.key === 'task' ? 'task' : 'other';
  if (parsePathLine(text)?.targets) return 'board';
  const namesKinds = !/\d/.test(text) && (text.match(WORDS) ?? []).every(parseKind);
  if (isListHeading(text) || namesKinds || isErrorCell(text)) return 'other';
  const item = parseItem(line);
  if (item.number !== undefined && /\p{L}/u.test(item.text) && parseMove(item.text, item.number) !== undefined)
    return 'move';

  const body = text.replace(COMMENT, '');
  const entries = /[\d०-९]/.test(body) ? parseSquares(body) : undefined;
  const isComplete = Array.isArray(entries) && entries.every(({ kind, numbers }) => kind || numbers.length === 2);
  if (isComplete) return 'board';
  const words = item.text.match(WORDS) ?? [];
  const numbers = toLatinDigits(item.text).match(/\d+(?:\.\d+)?/g) ?? [];
  if (numbers.length > 1 && (words.length <= 1 || (mentionsMove(item.text) && item.number === undefined)))
    return 'mistyped';
  if (item.number !== undefined && words.length > 0) return 'task';
  if (numbers.length === 0 || words.length > 1) return 'task';
  return words.length === 1 ? 'doubtful' : 'other';
}

function readBoardLines(lines: readonly Line[], builder: DesignBuilder): undefined {
  let section: SquareKind | undefined;
  let sectionIsComment = false;
  const isTaskLine = findSureTaskLines(lines.map(({ text }) => text));
  for (const { line, text: raw } of lines) {
    const text = raw.replace(BULLET, '');
    const taskLine = parseTaskLine(text);
    // Above the board, "Pool party board" is its title.
    if (taskLine && !(builder.isEmpty && /^\p{Lu}/u.test(text) && !isTaskLine(text))) {
      applyTaskLine(line, taskLine, builder);
      continue;
    }
    const setting = parseSetting(text);
    if (setting) {
      applySetting(line, setting, builder);
      continue;
    }
    if (parsePathLine(text)) {
      readPathLine(line, text, builder);
      continue;
    }
    // In "#4 -> 14" the mark belongs to the number.
    const body = text
      .replace(/^#(?=\d+\D+\d+$)/, '')
      .replace(COMMENT, '')
      .trim();
    // "# Snakes" heads a list until the next comment. A comment in another language is only a comment.
    const words =
      (translateSection(body.replace(ASIDE, '')) || text)
        .replace(ASIDE, '')
        .match(/\p{L}+|\d|\p{Extended_Pictographic}/gu) ?? [];
    const isProse = body === '' || (builder.isEmpty && isLikelyTitle(body));
    const kinds = new Set(words.filter((word) => word !== 'and').map(isProse ? parseKindInProse : parseKind));
    if (words.length > 0 && !kinds.has(undefined))
      [section, sectionIsComment] = [kinds.size === 1 ? [...kinds][0] : undefined, body === ''];
    else if (body === '') section = sectionIsComment ? undefined : section;
    else if (/^(jumps|board|squares|moves):$/i.test(translateSetting(body))) section = undefined;
    else if (builder.isEmpty && !/[\d=]/.test(toLatinDigits(body))) {
      const { value, comment } = splitComment(text, LIMITS.name);
      if (comment) builder.remarkOnLine('comment-left-out', line, comment);
      builder.addBanner(line, value);
    } else readSquares(line, body, section, builder);
  }
}

/** Drops each line that only says how many lines follow, if that is true. Names so counted are players. */
function dropCounts(lines: readonly Line[], builder: DesignBuilder): Line[] {
  const dropped = new Set<Line>();
  const counts = [...lines.entries()].filter(([, { text }]) => /^\d{1,4}$/.test(text));
  for (const [order, [index, count]] of counts.entries()) {
    const counted = lines.slice(index + 1, counts[order + 1]?.[0]);
    const areNames = order > 0 && dropped.size > 0 && counted.every(({ text }) => !/\d/.test(text));
    const arePairs = counted.every(({ text }) => /^\d+\D+\d+$/.test(text));
    const isUnderHeading = parseKind(lines[index - 1]?.text.replace(/:$/, '') ?? '') && counted.length === 0;
    if (counted.length !== Number(count.text) || !(areNames || arePairs) || isUnderHeading) continue;
    for (const line of areNames ? [count, ...counted] : [count]) {
      builder.remarkOnLine(line === count ? 'count-line' : 'row-left-out', line.line, line.text);
      dropped.add(line);
    }
  }
  return lines.filter((line) => !dropped.has(line));
}
