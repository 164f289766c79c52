import { expect, test } from 'vitest';
import { describeFault } from '../../../src/views/boards/faults.js';
import {
  describeProblem,
  describeRemark,
  PROBLEM_SENTENCES,
  REMARK_SENTENCES,
} from '../../../src/views/boards/findings.js';

const fault = { cause: 'size', blame: [], size: 1 };
const FAULT = describeFault(fault);

const PROBLEMS = [
  [
    'unreadable-code',
    {},
    'This looks like program code, of which I read only plain lists, such as “snakes = [[17, 7]]”. Send it as CSV or JSON, or write a line for each jump, such as “4 -> 14”.',
  ],
  [
    'unreadable-table',
    {},
    "No column is plainly the tasks' titles, and none are plainly where jumps start and lead. Say which they are, or head them “Task”, or “From” and “To”.",
  ],
  [
    'steps-or-square',
    { text: '3' },
    '“3” could be a number of steps or a square, since its column has negative numbers too. Write “+3” or “to 3”, and leave the cell empty for no jump.',
  ],
  ['too-big', { mostBytes: 262_144 }, 'This is over 256 KB, far more than a board needs.'],
  [
    'too-much-text',
    { mostBytes: 2 ** 20 },
    'An export of this board would be over 1,024 KB, too big to import again. Shorten its tasks.',
  ],
  ['too-many-lines', { most: 10_000 }, 'This has over 10,000 lines, far more than a board needs.'],
  ['too-many-entries', { most: 50_000 }, 'This has over 50,000 entries, far more than a board needs.'],
  ['long-line', { most: 20_000 }, 'This line has over 20,000 characters, far more than a board needs.'],
  ['not-text', {}, 'This is not a text file. From a spreadsheet, save or download it as CSV.'],
  ['no-board', {}, 'This holds no board. Write a line for each ladder or snake, such as “4 -> 14”.'],
  ['second-name', { earlierLine: 1 }, 'Line 1 gave another name. Keep one.'],
  ['long-name', { most: 40 }, 'The name is over 40 characters. Shorten it.'],
  [
    'unreadable-path',
    { text: 'path 4' },
    '“path 4” needs a square and then those that follow it, such as “path 40 41 52”.',
  ],
  ['second-path', { square: 4, earlierLine: 2 }, 'Line 2 gave square 4 another path. Give all its ways together.'],
  [
    'too-many-lanes',
    { square: 4, most: 8 },
    'More than 8 ways run side by side at square 4. Join some branches before it.',
  ],
  [
    'not-squares',
    { text: '4.7' },
    '“4.7” is no list of squares. Write those that follow, such as “41 or 52”, or leave the cell empty.',
  ],
  ['second-size', { earlierLine: 1 }, 'Line 1 gave another size. Keep one.'],
  ['bad-size', { text: 'big', most: 1000 }, 'The size is “big”. Use a whole number from 2 to 1,000.'],
  [
    'needs-one-number',
    { kind: 'spring', found: '3 9' },
    'A spring takes one number, but this has “3 9”. Write each like “spring 4”.',
  ],
  [
    'needs-two-numbers',
    { kind: 'snake', found: '3' },
    'A snake takes two numbers, but this has “3”. Write each like “snake 17 14”.',
  ],
  [
    'jump-needs-two-numbers',
    { found: '3' },
    'A ladder or snake takes two numbers, but this has “3”. Write each like “4 -> 14”.',
  ],
  ['jump-goes-nowhere', { square: 4 }, '4→4 goes neither up nor down. Move one end.'],
  ['long-freeze', { square: 3, turns: 101, most: 100 }, 'The freeze on 3 costs 101 turns. Use 100 or fewer.'],
  ['repeated-square', { square: 3, earlierLine: 2 }, /Square 3 already has a task, on line 2.*mistyped.*"choice"/],
  ['second-pool', { square: 3, earlierLine: 2 }, /Square 3 .* another pool, on line 2/],
  ['second-pool-text', { earlierLine: 2 }, /already has such a line, on line 2/],
  ['bad-reward', { text: 'a sword', most: 20 }, /“a sword”.*“shield”.* 1 to 20/],
  ['bad-points', { text: 'many', most: 9 }, /“many”.* 0 to 9/],
  ['bad-amount', { text: 'all', most: 10 }, /“all”.* 1 to 10/],
  ['too-many-pooled', { most: 1000 }, /over 1,000 tasks/],
  ['bad-pool-name', { most: 40 }, /1 to 40 characters/],
  ['too-many-options', { square: 3, most: 10 }, /Square 3 has over 10 tasks/],
  ['choose-too-many', { square: 3, choose: 4, most: 2 }, /needs 4 tasks done, but has only 2/],
  ['pool-text-length', { length: 1200, most: 1000 }, /1200 characters.* 1 to 1000/],
  ['task-and-draw', { square: 3 }, /Square 3 both draws/],
  ['empty-pool', { text: 'easy' }, /“easy” has no tasks/],
  ['part-without-task', { text: 'option 3' }, /“option 3 …”/],
  ['second-text', { kind: 'note', square: 3, earlierLine: 1 }, 'Square 3 already has a note, on line 1. Keep one.'],
  [
    'text-length',
    { kind: 'task-text', square: 3, length: 1001, most: 1000 },
    'The task-text of square 3 has 1001 characters. Give it 1 to 1000.',
  ],
  ['bad-count', { text: 'few', most: 1000 }, 'The count “few” will not do. Give a whole number from 1 to 1,000.'],
  ['bad-art-line', { text: 'art-grid big' }, /“art-grid big”.*art-grid 10 10 bottom-left/],
  ['bad-spot', { text: '120 400' }, /“120 400” is no spot. Give two shares from 0 to 1/],
  ['second-art-line', { earlierLine: 2 }, /^Line 2 already says this about the art/],
  ['spot-off-board', { square: 31, size: 30 }, /a spot for square 31, but the board has squares 1 to 30/],
  ['spots-missing', { squares: [4, 5, 6] }, /no place on the art: 4–6/],
  ['not-yes-or-no', { text: 'maybe' }, '“maybe” is in the column of stops. Write yes or no there, or leave it empty.'],
  [
    'error-cell',
    { text: '#REF!' },
    'A formula shows “#REF!”. Mend it in the spreadsheet, or type the value in its place.',
  ],
  [
    'too-many-columns',
    { most: 100 },
    'This has over 100 columns, far more than a board needs. Delete those of no use.',
  ],
  ['too-many-squares', { most: 1000 }, 'This lists over 1,000 squares, which is the most that a board has.'],
  [
    'text-off-board',
    { kind: 'note', square: 31, size: 30 },
    'The note on 31 is off the board. The squares are 1 to 30.',
  ],
  [
    'unreadable-word',
    { word: 'hole', text: 'hole 3' },
    'I cannot read “hole” in “hole 3”. Write it like “ladder 4 14”, or start the line with # to make it a comment.',
  ],
  ['line-without-square', { text: 'from' }, '“from” names no square. Start the line with # to make it a comment.'],
  [
    'unknown-kind',
    { text: 'hole' },
    '“hole” is no kind of square. Use ladder, snake, teleport, spring, freeze, stop or gift.',
  ],
  ['no-start', {}, 'This names no square to start on. Fill that in, or remove the row.'],
  ['not-a-number', { text: 'Apr-14' }, "“Apr-14” is not a square's number. Write it in digits alone, such as 14."],
  [
    'unclosed-quote',
    {},
    'A quotation mark on or above this line is never closed. Save the file again from the spreadsheet.',
  ],
  ['numbers-above-headings', {}, 'These numbers are above the row of headings. Move them below it.'],
  [
    'cell-without-heading',
    { text: '28' },
    '“28” has no heading above it. Put text with commas in quotes, or remove it.',
  ],
  ['too-deep', { most: 8 }, 'This is nested more than 8 deep, which no board needs. Give a flat list of squares.'],
  [
    'bad-syntax',
    { parserMessage: 'Missing }' },
    'This is not valid JSON or YAML: Missing }. Mend it, or write a line for each jump, such as “4 -> 14”.',
  ],
  ['alias', {}, 'This refers to another part of the file. Write it out in full.'],
  [
    'unknown-list',
    { key: 'holes' },
    'I do not know what “holes” holds. Put jumps under “ladders”, “snakes” or “jumps”, or remove it.',
  ],
  ['not-one-value', { key: 'from' }, '“from” must be given once, as one value.'],
  ['fault', { fault }, FAULT],
  ['fault-across-lines', { fault, earlierLines: [1, 3] }, `${FAULT} See also line 1, 3.`],
  ['off-assumed-board', { fault }, `${FAULT} For more, add a line such as “size: 200”.`],
];

const REMARKS = [
  ['sheet-chosen', { name: 'Tiles', sheets: 3 }, 'Of the 3 sheets in the file, only “Tiles” is read.'],
  ['sheets-left-out', { names: ['A', 'B'] }, 'are left out: “A”, “B”.'],
  ['sheet-missing', { name: 'Tiles' }, 'the sheet “Tiles”, which this file does not have'],
  ['sheets-hidden', { names: ['Key'] }, 'Hidden sheets are left out: “Key”.'],
  ['columns-hidden', { names: ['Answer'] }, 'Hidden columns are left out: “Answer”.'],
  ['rows-hidden', { rows: [3, 4, 9] }, 'Hidden rows are left out: 3–4, 9.'],
  ['column-missing', { column: 'Kills' }, 'the column “Kills”, which this table does not have'],
  ['line-as-text', { line: 3, text: 'Any size' }, /Line 3, “Any size”.*players see/],
  ['no-headings', { line: 1, text: 'Foo, Bar' }, /Line 1, “Foo, Bar”.*no heading/],
  ['numbered-past-hidden', {}, /hidden rows get no square/],
  ['may-be-jump', { line: 3, text: 'Swim, then go back 2' }, /Line 3, “Swim, then go back 2”.*makes none/],
  ['uncalculated', { rows: [3, 4] }, 'The formulas on line 3–4 have no saved result'],
  ['art-missing', {}, "The art's picture did not come with the file"],
  ['art-ambiguous', {}, 'Give its folder too.'],
  ['art-kept', {}, 'the board keeps its own'],
  ['art-dropped', {}, 'fitted to another number of squares'],
  ['art-unusable', { fault: 'pictures-too-large' }, 'The art was left out. That picture has over 17 million pixels.'],
  ['art-grid-assumed', { rows: 5, columns: 6 }, 'a grid of 5 by 6'],
  ['drawings-left-out', {}, 'Pictures inside the workbook are left out.'],
  ['pictures-unreadable', { squares: [2] }, 'The pictures for square 2 are damaged or cut short'],
  ['pictures-too-large', { squares: [2] }, 'over 17 million pixels each'],
  ['pictures-too-many', { squares: [2] }, 'over 200 million pixels in all'],
  ['pictures-without-room', { squares: [2] }, 'its limit of 20 MB or 5,000 pictures'],
  [
    'size-assumed',
    { size: 100 },
    'No size is given, so it is 100. To change that, put “size: 60” on the first line, or alone in a new top row of a sheet.',
  ],
  ['title-taken-as-name', { line: 1, text: 'Jungle' }, 'Line 1, “Jungle”, is taken as the name.'],
  ['title-left-out', { line: 2, text: 'Jungle' }, 'Line 2, “Jungle”, is taken as a heading and left out.'],
  [
    'comment-left-out',
    { line: 1, text: '# mine' },
    'Line 1: “# mine” is taken as a comment and left out. To keep it, put the whole text in double quotes.',
  ],
  ['numbered-by-order', {}, /in their order/],
  ['shifted-from-zero', {}, /begin at 0/],
  ['read-as-list', {}, /list of tasks/],
  ['read-as-code', {}, /program code/],
  ['size-from-rows', { size: 48 }, /size is 48/],
  ['pool-task-changed', { line: 4, text: 'a.png' }, /Line 4: “a.png”.*left out/],
  ['pool-unused', { pool: 'easy' }, /No square draws from the pool “easy”/],
  ['rewards-unread', { squares: [2, 3] }, /reward.*left out: 2/],
  ['points-unread', { squares: [2, 3] }, /no whole number.*2/],
  ['row-left-out', { line: 4, text: 'Week 2' }, /Line 4, “Week 2”.*left out/],
  ['count-line', { line: 1, text: '2' }, /Line 1, “2”.*number of lines/],
  ['title-is-jump', { line: 5, text: 'Go back 3' }, /Line 5, “Go back 3”.*jump/],
  ['stop-on-finish', { square: 9 }, /stop on 9.*finish/],
  ...[
    'pictures-missing',
    'pictures-ambiguous',
    'plain-squares',
    'jumps-past-stops',
    'pictures-unusable',
    'titles-cut',
    'counts-unread',
    'kinds-unknown',
  ].map((cause) => [cause, { squares: [1, 2, 3, 7] }, / squares 1–3, 7 /]),
  ['unknown-key', { line: 2, text: 'author' }, 'Line 2, “author”, is no part of a board and is left out.'],
];

test.each(PROBLEMS)('the problem %s', (cause, parameters, sentence) => {
  expect(describeProblem({ line: null, cause, ...parameters })).toEqual(
    sentence instanceof RegExp ? expect.stringMatching(sentence) : sentence,
  );
});

test.each(REMARKS)('the remark %s', (cause, parameters, sentence) => {
  expect(describeRemark({ cause, ...parameters })).toMatch(sentence);
});

test.each([
  [[5], 'on square 5 are'],
  [[3, 4], 'on squares 3 and 4 are'],
])('a remark names the squares %j', (squares, words) => {
  expect(describeRemark({ cause: 'counts-unread', squares })).toContain(words);
});

test('every problem has an example here', () => {
  expect(PROBLEMS.map(([cause]) => cause).sort()).toEqual(Object.keys(PROBLEM_SENTENCES).sort());
});

test('every remark has an example here', () => {
  expect(REMARKS.map(([cause]) => cause).sort()).toEqual(Object.keys(REMARK_SENTENCES).sort());
});

test('a problem that has a line begins with it', () => {
  expect(describeProblem({ line: 7, cause: 'fault', fault })).toBe(`Line 7: ${FAULT}`);
});

test('a fault names at most twelve other lines', () => {
  const earlierLines = Array.from({ length: 20 }, (_, index) => index + 1);
  expect(describeProblem({ line: 21, cause: 'fault-across-lines', fault, earlierLines })).toMatch(/ 11, 12\.$/);
});
