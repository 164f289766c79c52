import type { BoardProblem, Excerpt, ProblemDetail, Remark } from '../../boards/reading.js';
import type { SquareKind } from '../../engine/square.js';
import { type Sentences, sentenceFor } from '../sentences.js';
import { figure } from '../text.js';
import { faultInWords } from './faults.js';
import { FILE_REMARK_SENTENCES } from './file-findings.js';
import { squaresInWords } from './squares.js';

// What was found in a board file, as plain text. It may quote the file, so a message must escape it.

const LINES_NAMED = 12;

const EXAMPLES: Record<SquareKind, string> = {
  ladder: 'ladder 4 14',
  snake: 'snake 17 14',
  teleport: 'teleport 4 14',
  spring: 'spring 4',
  freeze: 'freeze 4 2',
  stop: 'stop 4',
};

const SIZE_ADVICE = 'To change that, put “size: 60” on the first line, or alone in a new top row of a sheet.';

const quoted = (text: Excerpt) => `“${text}”`;

export const PROBLEM_SENTENCES: Sentences<ProblemDetail> = {
  'too-big': ({ mostBytes }) => `This is over ${figure(mostBytes / 1024)} KB, far more than a board needs.`,
  'too-much-text': ({ mostBytes }) =>
    `An export of this board would be over ${figure(mostBytes / 1024)} KB, too big to import again. Shorten its tasks.`,
  'too-many-lines': ({ most }) => `This has over ${figure(most)} lines, far more than a board needs.`,
  'too-many-entries': ({ most }) => `This has over ${figure(most)} entries, far more than a board needs.`,
  'long-line': ({ most }) => `This line has over ${figure(most)} characters, far more than a board needs.`,
  'not-text': () => 'This is not a text file. From a spreadsheet, save or download it as CSV.',
  'no-board': () => 'This holds no board. Write a line for each ladder or snake, such as “4 -> 14”.',

  'second-name': ({ earlierLine }) => `Line ${earlierLine} gave another name. Keep one.`,
  'long-name': ({ most }) => `The name is over ${most} characters. Shorten it.`,
  'second-size': ({ earlierLine }) => `Line ${earlierLine} gave another size. Keep one.`,
  'bad-size': ({ text, most }) => `The size is ${quoted(text)}. Use a whole number from 2 to ${figure(most)}.`,

  'needs-one-number': ({ kind, found }) =>
    `A ${kind} takes one number, but this has ${quoted(found)}. Write each like “${EXAMPLES[kind]}”.`,
  'needs-two-numbers': ({ kind, found }) =>
    `A ${kind} takes two numbers, but this has ${quoted(found)}. Write each like “${EXAMPLES[kind]}”.`,
  'jump-needs-two-numbers': ({ found }) =>
    `A ladder or snake takes two numbers, but this has ${quoted(found)}. Write each like “4 -> 14”.`,
  'jump-goes-nowhere': ({ square }) => `${square}→${square} goes neither up nor down. Move one end.`,
  'long-freeze': ({ square, turns, most }) => `The freeze on ${square} costs ${turns} turns. Use ${most} or fewer.`,

  'second-text': ({ kind, square, earlierLine }) =>
    `Square ${square} already has a ${kind}, on line ${earlierLine}. Keep one.`,
  'text-length': ({ kind, square, length, most }) =>
    `The ${kind} of square ${square} has ${length} characters. Give it 1 to ${most}.`,
  'bad-count': ({ text, most }) =>
    `The count ${quoted(text)} will not do. Give a whole number from 1 to ${figure(most)}.`,
  'text-off-board': ({ kind, square, size }) =>
    `The ${kind} on ${square} is off the board. The squares are 1 to ${size}.`,

  'unreadable-word': ({ word, text }) =>
    `I cannot read ${quoted(word)} in ${quoted(text)}. Write it like “ladder 4 14”, or start the line with # to make it a comment.`,
  'unmatched-list': ({ name }) =>
    `The list ${quoted(name)} has no partner of the same length. Give one list of starts and one of ends, in the same order.`,
  'line-without-square': ({ text }) => `${quoted(text)} names no square. Start the line with # to make it a comment.`,

  'unknown-kind': ({ text }) =>
    `${quoted(text)} is no kind of square. Use ladder, snake, teleport, spring, freeze or stop.`,
  'conflicting-kinds': ({ named, listed }) => `This is called a ${named} but listed with the ${listed}s. Change one.`,
  'several-starts': ({ starts }) => `This starts on both ${starts.map(quoted).join(' and ')}. Keep one.`,
  'no-start': () => 'This names no square to start on. Fill that in, or remove the row.',
  'not-a-number': ({ text }) => `${quoted(text)} is not a square's number. Write it in digits alone, such as 14.`,
  'turns-without-freeze': () => 'Only a freeze has turns. Make it a freeze, or leave them out.',

  'unclosed-quote': () =>
    'A quotation mark on or above this line is never closed. Save the file again from the spreadsheet.',
  'numbers-above-headings': () => 'These numbers are above the row of headings. Move them below it.',
  'cell-without-heading': ({ text }) =>
    `${quoted(text)} has no heading above it. Put text with commas in quotes, or remove it.`,
  'repeated-heading': ({ heading }) =>
    `Two columns are headed like ${quoted(heading)}. Rename one, such as “Snake from”.`,
  'row-without-square': () => 'This row names no square. Fill that in, or remove the row.',

  'not-yes-or-no': ({ text }) => `${quoted(text)} is in the column of stops. Write yes or no there, or leave it empty.`,
  'error-cell': ({ text }) =>
    `A formula shows ${quoted(text)}. Mend it in the spreadsheet, or type the value in its place.`,
  'too-many-columns': ({ most }) =>
    `This has over ${most} columns, far more than a board needs. Delete those of no use.`,
  'too-many-squares': ({ most }) => `This lists over ${figure(most)} squares, which is the most that a board has.`,
  'unreadable-table': ({ headings }) =>
    `I cannot make a board of the columns ${headings.slice(0, LINES_NAMED).map(quoted).join(', ')}. Tasks need a column of titles, and jumps the columns “from” and “to”.`,

  'too-deep': ({ most }) => `This is nested more than ${most} deep, which no board needs. Give a flat list of squares.`,
  'bad-syntax': ({ parserMessage }) =>
    `This is not valid JSON or YAML: ${parserMessage}. Mend it, or write a line for each jump, such as “4 -> 14”.`,
  alias: () => 'This refers to another part of the file. Write it out in full.',
  'unknown-list': ({ key }) =>
    `I do not know what ${quoted(key)} holds. Put jumps under “ladders”, “snakes” or “jumps”, or remove it.`,
  'not-one-value': ({ key }) => `${quoted(key)} must be given once, as one value.`,

  fault: ({ fault }) => faultInWords(fault),
  'fault-across-lines': ({ fault, earlierLines }) =>
    `${faultInWords(fault)} See also line ${earlierLines.slice(0, LINES_NAMED).join(', ')}.`,
  'off-assumed-board': ({ fault }) => `${faultInWords(fault)} For more, add a line such as “size: 200”.`,
};

export const REMARK_SENTENCES: Sentences<Remark> = {
  ...FILE_REMARK_SENTENCES,
  'size-assumed': ({ size }) => `No size is given, so it is ${size}. ${SIZE_ADVICE}`,
  'title-taken-as-name': ({ line, text }) => `Line ${line}, ${quoted(text)}, is taken as the name.`,
  'title-left-out': ({ line, text }) => `Line ${line}, ${quoted(text)}, is taken as a heading and left out.`,
  'comment-left-out': ({ line, text }) =>
    `Line ${line}: ${quoted(text)} is taken as a comment and left out. To keep it, put the whole text in double quotes.`,
  'unknown-column': ({ heading }) =>
    `The column ${quoted(heading)} is left out, since its heading is none that I know.`,
  'stop-column-left-out': ({ heading }) =>
    `The column ${quoted(heading)} is left out, since it holds more than yes and no. If it says where jumps end, head it “to”.`,
  'column-without-heading': ({ column }) => `The column ${column} is left out, since its heading is none that I know.`,
  'numbered-by-order': () => 'No column numbers the squares, so the rows are the squares in their order.',
  'shifted-from-zero': () => 'The numbers begin at 0 and squares at 1, so each is one higher here.',
  'read-as-list': () => 'This is taken for a list of tasks.',
  'read-as-code': () => 'This is taken for program code, of which only the numbers and the names of their lists count.',
  'size-from-rows': ({ size }) => `The size is ${size}, since the rows go that far. ${SIZE_ADVICE}`,
  'row-left-out': ({ line, text }) => `Line ${line}, ${quoted(text)}, names no square and is left out.`,
  'count-line': ({ line, text }) => `Line ${line}, ${quoted(text)}, is taken as the number of lines that follow.`,
  'title-is-jump': ({ line, text }) => `Line ${line}, ${quoted(text)}, is taken as a jump and not as a task.`,
  'column-left-out': ({ column, heading }) =>
    heading ? `The column ${quoted(heading)} is left out.` : `Column ${column} is left out.`,
  'stop-on-finish': ({ square }) => `The stop on ${square} is left out, since that is the finish.`,
  'pictures-missing': ({ squares }) =>
    `The pictures named for ${squaresInWords(squares)} were not found, and are left out. Each must be in one .zip with the sheet, under the name in its cell.`,
  'pictures-unusable': ({ squares }) =>
    `The pictures for ${squaresInWords(squares)} are left out. Give each as an https:// link of up to 300 characters, or as a file's name.`,
  'titles-cut': ({ squares }) =>
    `The titles on ${squaresInWords(squares)} are over 100 characters, so they are cut and stand whole in the text.`,
  'counts-unread': ({ squares }) =>
    `The counts on ${squaresInWords(squares)} are not whole numbers from 1 to a million, and are taken as 1.`,
  'kinds-unknown': ({ squares }) =>
    `The kinds of ${squaresInWords(squares)} are none that I know, so those are plain squares.`,
  'plain-rows': () => 'Rows that hold only a number are plain squares.',
  'unknown-key': ({ line, key }) => `Line ${line}, ${quoted(key)}, is no part of a board and is left out.`,
  'unknown-field': ({ key }) => `The field ${quoted(key)} is left out, since it is none that I know.`,
};

export function problemInWords(problem: BoardProblem): string {
  const sentence = sentenceFor<ProblemDetail>(PROBLEM_SENTENCES, problem);
  return problem.line === null ? sentence : `Line ${problem.line}: ${sentence}`;
}

export const remarkInWords = (remark: Remark): string => sentenceFor(REMARK_SENTENCES, remark);
