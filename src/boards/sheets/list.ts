import { headingInEnglish, settingInEnglish } from '../english.js';
import { Findings } from '../findings.js';
import { readEntries, readSetting } from '../loose.js';
import { targetOf } from '../moves.js';
import { latinDigits } from '../numbers.js';
import { excerpt } from '../reading.js';
import { WORD } from '../translate.js';
import { kindOf } from '../words.js';
import { leaningsOf } from './headings.js';
import { rowsOf } from './rows.js';
import { takeTask } from './tasks.js';

// A task on each line, numbered or not.

const BULLET = /^(?:[-*+–—]\s+(?:\[[ x]\]\s*)?|[•·◦▪‣]\s*)/;
const NUMBER =
  /^(?:(?:square|tile|step|task|day)\s*#?(\d{1,5})\b|#(\d{1,5})\b|(\d{1,5})(?=[.):\t]|\s+[-–—]))[\s.):–—-]*/i;

const WORDS = new RegExp(WORD, 'gu');
const FIRST_WORD = new RegExp(String.raw`^${WORD}(?=\s*#?\d)`, 'u');

interface Line {
  readonly line: number;
  readonly text: string;
  readonly number?: number;
}

/** A jump that is misspelt, or in another language, must not pass for a task. */
function mayBeJump(text: string): boolean {
  const [words, numbers] = [text.match(WORDS) ?? [], latinDigits(text).match(/\d+/g) ?? []];
  return words.length === 1 && kindOf(words[0]) ? numbers.length > 0 : numbers.length >= 2 && words.length <= 3;
}

function isJump({ line, text }: Line): boolean {
  const tried = new Findings();
  if (/\d/.test(latinDigits(text)) && (mayBeJump(text) || kindOf(text.split(/[\s:]/)[0] ?? '')))
    readEntries(line, text, undefined, tried);
  return tried.jumps > 0 && tried.met.problems.length === 0;
}

/** A sheet of one column has quotes around some of its cells. */
function linesOf(text: string, byRows?: boolean): Line[] {
  const cells = /^"/m.test(text) || byRows ? rowsOf(text, '\0', byRows) : undefined;
  const raw = Array.isArray(cells)
    ? cells.map(({ line, cells: [cell = ''] }) => ({ line, text: cell }))
    : text.split('\n').map((line, index) => ({ line: index + 1, text: line.trim() }));
  return raw
    .filter((one) => /[^\s`-]/.test(one.text))
    .map(({ line, text }) => ({ line, text: text.replace(BULLET, '') }));
}

/** Says whether the text is such a list. If not, `findings` is of no further use. */
export function readTaskList(text: string, findings: Findings, byRows?: boolean): boolean {
  const isSetting = ({ line, text }: Line) =>
    /^(name|size)\s*[:=]|^size \d+$/i.test(latinDigits(settingInEnglish(text))) && readSetting(line, text, findings);
  const lines = linesOf(text, byRows).filter((line) => !isSetting(line));
  const allJumps = new Set(lines.filter(isJump));
  const others = lines.filter((line) => !allJumps.has(line)).map(numbered);
  // Among numbered tasks, "10. Go back 3 squares" is an item like the rest.
  const hasNumbers = others.filter(({ number }) => number !== undefined).length >= Math.max(2, others.length / 3);
  const jumps = new Set([...allJumps].filter((line) => !(hasNumbers && isInstruction(numbered(line)))));
  const entries = lines.filter((line) => !jumps.has(line)).map(numbered);
  const worded = others.filter((entry) => /\p{L}/u.test(entry.text) && !mayBeJump(entry.text) && !isKindHeading(entry));
  if (worded.length < 2 || worded.length <= 0.6 * lines.length) return false;

  findings.remark({ cause: 'read-as-list' });
  const numbers = entries.flatMap(({ number }) => number ?? []);
  // Markdown numbers a list whose every item says "1.".
  const isNumbered = numbers.length >= Math.max(2, entries.length / 3) && new Set(numbers).size > 1;
  if (isNumbered) readNumbered(entries, Number(numbers.includes(0)), findings);
  else readInOrder(entries, findings);
  for (const { line, text } of jumps) {
    findings.remark({ cause: 'title-is-jump', line, text: excerpt(text) });
    readEntries(line, text, undefined, findings);
  }
  return true;
}

const isInstruction = ({ text, number }: Line) => number !== undefined && targetOf(text, number) !== undefined;

const isKindHeading = ({ text }: Line) => kindOf(text.replace(/^#+ |:$/g, '')) !== undefined;

function numbered({ line, text }: Line): Line {
  const english = latinDigits(text).replace(FIRST_WORD, (word) => headingInEnglish(word));
  const [mark, ...groups] = english.match(NUMBER) ?? [];
  return mark === undefined
    ? { line, text }
    : { line, text: text.slice(mark.length + text.length - english.length), number: Number(groups.find(Boolean)) };
}

const leaveOut = ({ line, text }: Line, findings: Findings) =>
  findings.remark({ cause: 'row-left-out', line, text: excerpt(text) });

const isHeading = (entry: Line) => /^(#+ |\/\/)|:$/.test(entry.text) || isKindHeading(entry);

/** Lines below a numbered one are its text. */
function readNumbered(entries: readonly Line[], shift: number, findings: Findings): void {
  if (shift) findings.remark({ cause: 'shifted-from-zero' });
  const tasks: { first: Line; square: number; more: string[] }[] = [];
  for (const entry of entries) {
    const last = tasks.at(-1);
    if (entry.number !== undefined) tasks.push({ first: entry, square: entry.number + shift, more: [] });
    else if (!last) findings.title(entry.line, entry.text.replace(/^#+ |:$/g, ''));
    else if (isHeading(entry)) leaveOut(entry, findings);
    else last.more.push(entry.text);
  }
  for (const { first, square, more } of tasks) take(first, square, more.join('\n'), shift, findings);
}

function readInOrder(entries: readonly Line[], findings: Findings): void {
  let square = 0;
  for (const [place, entry] of entries.entries()) {
    const headsColumn = place === 0 && !/\s/.test(entry.text) && leaningsOf(entry.text).length > 0;
    if (headsColumn || isHeading(entry)) leaveOut(entry, findings);
    else take(entry, ++square, '', 0, findings);
  }
}

function take({ line, text }: Line, square: number, more: string, shift: number, findings: Findings): void {
  findings.row(square);
  const to = targetOf(text, square, shift);
  if (to !== undefined) {
    findings.remark({ cause: 'title-is-jump', line, text: excerpt(text) });
    findings.square(line, undefined, [square, to]);
  }
  takeTask(line, square, to === undefined ? text : '', more, findings);
}
