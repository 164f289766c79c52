import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '../../src/boards/csv.js';
import { readDesign } from '../../src/boards/read.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { getNumbers } from '../../src/engine/square.js';

const read = (text, hints) =>
  readDesign(text, { rules: PRESETS.quick, die: DICE.standard }, { name: 'Sheet', ...hints });
const causesOf = ({ remarks }) => remarks.map(({ cause }) => cause);
const squaresOf = ({ design }) =>
  design.board.squares.map((square) => `${square.kind} ${getNumbers(square).join(' ')}`);
const titlesOf = ({ design, problems }) =>
  problems ?? Object.entries(design.tasks).map(([at, { title }]) => `${at} ${title}`);

const choosing = (uses) => ({ columns: Object.entries(uses).map(([column, use]) => ({ column, use })) });

const THREE = ['1 Slay a troll', '2 Mine ore', '3 Brew tea'];
const rows = (heading, ...cells) =>
  [heading, ...['Slay a troll', 'Mine ore', 'Brew tea'].map((title, row) => cells[row].replace('T', title))]
    .join('\n')
    .trim();

test.each([
  ['numbers with a hash', rows('tile,task', '#1,T', '#2,T', '#3,T')],
  ['a hash for a heading', rows('#;To do', '1;T', '2;T', '3;T')],
  ['numbers with a word', rows('Where,What', 'Day 1,T', 'Day 2,T', 'Day 3,T')],
  ['numbers from 0', rows('id,label', 'step0,T', 'step1,T', 'step2,T')],
  [
    'numbers that fall',
    rows('Tile,Name', '1,T', '2,T', '3,T')
      .split('\n')
      .toSpliced(1, 3, '3,Brew tea', '2,Mine ore', '1,Slay a troll')
      .join('\n'),
  ],
  ['no numbers', rows('Activity,Points', 'T,10', 'T,20', 'T,30')],
  ['points that rise like squares', rows('Points,Quest', '2,T', '3,T', '4,T')],
  ['no headings', rows('', '1\tT', '2\tT', '3\tT')],
  ['headings in another language', rows('Feld;Aufgabe', '1;T', '2;T', '3;T')],
  ['a banner and empty columns', rows(',Autumn race,,\n,,,\n,Nr,Name,', ',1,T,', ',2,T,', ',3,T,')],
  ['a markdown table', rows('| # | Goal |\n|---|---|', '| 1 | T |', '| 2 | T |', '| 3 | T |')],
  ['a last row called Finish', rows('Tile,Goal', '1,T', '2,T', 'Finish,T')],
  ['a plain list', rows('', 'T', 'T', 'T')],
  ['one column with a heading', rows('Tasks', '"T"', 'T', 'T')],
  ['bullets', rows('# Autumn', '- T', '- [ ] T', '• T')],
  ['a numbered list', rows('', '1. T', '2) T', 'tile 3: T')],
  ['a list whose every number is 1', rows('', '1. T', '1. T', '1. T')],
  ['a list of objects', `[${rows('', '{"label": "T"},', '{"label": "T"},', '{"label": "T"}')}]`],
  [
    'objects by their squares',
    `{"tiles": {${rows('', '"t0": {"item": "T"},', '"t1": {"item": "T"},', '"t2": {"item": "T"}')}}}`,
  ],
  ['a list of texts', `[${rows('', '"T",', '"T",', '"T"')}]`],
])('%s gives three squares with their tasks', (_, text) => {
  const reading = read(text);
  expect([titlesOf(reading), reading.design?.board.size]).toEqual([THREE, 3]);
});

const FULL = toCsv([
  ['Tile #', 'Boss', 'Objective', 'Details', 'Drops needed', 'Icon', 'Must stop?', 'Type', 'Move to', 'Done'],
  [
    0,
    'Troll',
    'Slay a troll',
    'Any troll under any bridge',
    '5x',
    'https://example.com/a.png',
    'no',
    'Start',
    '',
    'no',
  ],
  [1, 'Troll', 'Mine ore', 'Two lines,\nand a comma in them', '', 'Ore.PNG', 'YES', 'Normal', '', 'yes'],
  [2, 'Troll', 'Brew tea', 'Green or black will do', 'lots', 'tea.png', '', 'Ladder', 4, 'no'],
  [3, 'Imp', 'Sing', 'In front of everyone', '1,000', 'see chat', '', 'Boss', 'go back 2', 'no'],
  [4, 'Imp', 'Dance', 'For a whole minute', 1, '', '', 'Checkpoint', '', 'no'],
  [5, 'Imp', 'Rest', 'You have earned it', 1, '', 'TRUE', 'Finish', '', 'no'],
]);

test('a column is used where its heading says so and its cells agree', () => {
  const reading = read(FULL, { files: ['icons/ore.jpg'] });
  expect(reading.columns.map(({ use }) => use).join(' ')).toBe(
    'square ignore title text count picture stop kind jump ignore',
  );
  expect(squaresOf(reading)).toEqual(['stop 2', 'ladder 3 5', 'snake 4 2', 'stop 5']);
  expect(reading.design.tasks).toMatchObject({
    1: { count: 5, picture: 'https://example.com/a.png' },
    2: { text: 'Two lines,\nand a comma in them', file: 'icons/ore.jpg' },
    4: { count: 1000 },
  });
  expect(reading.remarks).toEqual(
    expect.arrayContaining([
      { cause: 'shifted-from-zero' },
      { cause: 'stop-on-finish', square: 6 },
      { cause: 'pictures-missing', squares: [3] },
      { cause: 'pictures-unusable', squares: [4] },
      { cause: 'counts-unread', squares: [3] },
    ]),
  );
});

test('a chosen title takes the place of the task, which becomes its text', () => {
  const { design } = read(FULL, choosing({ ' BOSS': 'title', Details: 'ignore', 'Drops needed': 'ignore' }));
  expect(design.tasks[1]).toEqual({ title: 'Troll', text: 'Slay a troll', picture: 'https://example.com/a.png' });
});

test.each(Object.keys(FORMATS))('counts, stops and pictures are exported as %s, and read back', (format) => {
  const hints = { files: ['icons/ore.jpg'] };
  const { design } = read(FULL, hints);
  expect(read(writeDesign(design, format), hints)).toMatchObject({ design, remarks: [] });
});

test.each([
  ['square,task', '#REF!,T', 'error-cell'],
  ['No.,Goal', '#N/A,T', 'error-cell'],
  ['No.,Goal', '2,#VALUE!', 'error-cell'],
  ['No.,Goal', 'two,T', 'not-a-number'],
  ['No.,Goal', '1,T', 'repeated-square'],
])('under %j the row %j is a fault of its line', (heading, row, cause) => {
  expect(read(rows(heading, '1,T', row, '3,T')).problems).toMatchObject([{ line: 3, cause }]);
});

test("a workbook's rows are counted, and not its lines", () => {
  expect(read('No.,Goal\n1,"Two\nlines"\n#REF!,Mine\n3,Brew', { byRows: true }).problems).toMatchObject([{ line: 3 }]);
});

test('a table that makes no board gets one message, and can be corrected', () => {
  const text = `Gold,Kills,Deaths\n${Array.from({ length: 30 }, (_, row) => `${row + 5},${row + 9},3.5`).join('\n')}`;
  expect(read(text).problems).toEqual([{ line: null, cause: 'unreadable-table' }]);
  expect(squaresOf(read(text, choosing({ Gold: 'square', Kills: 'jump' })))).toContain('ladder 5 9');
});

test('a title that is too long is cut, and stands whole in the text', () => {
  const long = 'Walk very far '.repeat(10).trim();
  const { design } = read(`Mine ore\n${long}`);
  expect(design.tasks[2]).toEqual({ title: expect.stringMatching(/^Walk.{80,95}…$/), text: long });
});

test('a list keeps the jumps and the texts in it', () => {
  const reading = read(
    'Autumn\n1. Slay 10 trolls\n  Any kind\n2. Mine ore\n3. Go back 2 squares\n4. Brew tea\nladder 2 4',
  );
  expect([reading.design.board.name, squaresOf(reading)]).toEqual(['Autumn', ['ladder 2 4', 'snake 3 1']]);
  expect(reading.design.tasks[1]).toEqual({ title: 'Slay 10 trolls', text: 'Any kind' });
});

test.each([
  ['counts above', '1\n20 3\n2\n5 15\n8 30\n2\nAna\nBen', 100],
  [
    'JavaScript',
    'const SIZE = 40;\nexport const snakeHeads = new Map([\n  [20, 3], /* ouch */\n]);\nlet ladders = {5: 15, "8": 30};',
    40,
  ],
  ['Python', 'LADDERS = {\n  5: 15,  # short\n  8: 30\n}\nSNAKES_AND_LADDERS = {20: 3}', 100],
  [
    'Java',
    'Map<Integer, Integer> snakes = new HashMap<>();\nsnakes.put(20, 3);\nladders.put(5, 15);\nmoves[8] = 30;',
    100,
  ],
  [
    'code that names either end first',
    'const jumps = [\n{ to: 15, from: 5 },\n{ from: 8, to: 30 }, { from: 20, to: 3 }\n];',
    100,
  ],
  ['instructions', 'Tile 5: move forward 10\n8 - advance to square 30\nOn square 20, go back 17 spaces.', 100],
  ['rows and columns', 'rows: 6\ncolumns: 7\n5 15\n8 30\n20 3', 42],
  ['a width and a height', '{"width": 6, "height": 6, "jumps": [[5, 15], [8, 30], [20, 3]]}', 36],
])('jumps are read from %s', (_, text, size) => {
  const reading = read(text);
  expect([reading.problems ?? squaresOf(reading).sort(), reading.design?.board.size]).toEqual([
    ['ladder 5 15', 'ladder 8 30', 'snake 20 3'],
    size,
  ]);
});

test.each([
  ['a count that is wrong', '3\n20 3\n5 15'],
  ['misspelt jumps', 'laddr 5 15\nladdr 8 30\nsnaek 20 3'],

  ['"up" that may mean "up to"', '5 up 15'],
])('%s is refused, and not guessed at', (_, text) => expect(read(text).problems).toBeDefined());

const NOISE = [
  '',
  '#',
  '#REF!',
  '#7',
  '-',
  '0',
  '12',
  '3.5',
  'TRUE',
  'x',
  'a.png',
  'https://a.test/b',
  'Tile 4',
  '"',
  'go back 3',
  '=1+1',
  'stop',
  'name',
  'size',
  '🐍',
  '١٢',
  'a,b',
  '\t',
];
test('a sheet with any of its characters changed gets an answer', () => {
  const edits = fc.array(
    fc.tuple(fc.nat(FULL.length), fc.nat(30), fc.oneof(fc.constantFrom(...NOISE, '\n', ','), fc.string())),
  );
  const check = (changes) => {
    const text = changes.reduce((sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut), FULL);
    const { design, problems } = read(text);
    expect(design ? design.board.size : problems.length).toBeGreaterThan(0);
  };
  fc.assert(fc.property(edits, check), { numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
});

test('what was assumed is said', () => {
  expect(causesOf(read(rows('Activity,About', 'T,Any', 'T,Some', 'T,All')))).toEqual([
    'numbered-by-order',
    'size-from-rows',
  ]);
});

test.each([
  'snake_heads = [54, 17]\nsnake_tails = [34, 7]',
  'const snakeTails = [34, 7];\nconst snakeHeads = [\n  54, // long\n  17,\n];',
  'int starts[2] = {54, 17};\nint ends[2] = {34, 7};',
  'int[] from = new int[] {54, 17}, to = new int[] {34, 7};',
  'snake_tops = np.array([54, 17])\nsnake_bottoms = np.array([34, 7])',
  '{"size": 60, "snakes": {"tops": [54, 17], "bottoms": [34, 7]}}',
  'from: [54, 17]\nto: [34, 7]',
  'from: 54, 17\nto: 34, 7',
  'Snake heads: 54, 17\nSnake tails: 34, 7',
  'heads:\n  - 54\n  - 17\ntails:\n  - 34\n  - 7',
])('the lists in %j are paired', (text) => {
  const reading = read(text);
  expect(reading.problems ?? squaresOf(reading)).toEqual(['snake 54 34', 'snake 17 7']);
});

test('paired lists may stand beside other jumps', () => {
  const text = 'bottoms = [4, 9]\ntops = [14, 31]\nsnakes = {17: 7}';
  expect(squaresOf(read(text))).toEqual(['snake 17 7', 'ladder 4 14', 'ladder 9 31']);
});

test.each(['snake_heads = [54, 17]\nsnake_tails = [34]', 'snake_heads = [54, 17]'])('%j lacks a tail', (text) => {
  expect(read(text).problems).toContainEqual({ line: 1, cause: 'needs-two-numbers', kind: 'snake', found: '17' });
});

test.each([
  'int[][] snakes = {{17,7},{54,34}};\nint[][] ladders = {{4,14}};',
  'int snakes[2][2] = {{17,7},{54,34}};\nint ladders[1][2] = {{4,14}};',
  'std::map<int, int> snakes = {{17,7},{54,34}};\nstd::map<int, int> ladders = {{4,14}};',
  'snakes := map[int]int{17: 7, 54: 34}\nladders := map[int]int{4: 14}',
  'val snakes = mapOf(17 to 7, 54 to 34)\nval ladders = mapOf(4 to 14)',
  '$snakes = [17 => 7, 54 => 34];\n$ladders = [4 => 14];',
])('the declarations %j are jumps', (text) => {
  const reading = read(text);
  expect(reading.problems ?? squaresOf(reading)).toEqual(['snake 17 7', 'snake 54 34', 'ladder 4 14']);
});

test('code without jumps is refused, and tasks that begin like code are not', () => {
  expect(read('void main() {\n  setUp();\n  play(board);\n}').problems).toBeDefined();
  expect(titlesOf(read('public speaking\nlet the dog out'))).toEqual(['1 public speaking', '2 let the dog out']);
});

test.each([
  ...['Optional', 'Bonus', 'Skippable', 'Done', 'Outdoors', 'Optional stop', 'Not required'].map((one) => [one, []]),
  ...['Checkpoint', 'Required', 'Mandatory (yes/no)'].map((one) => [one, ['stop 1']]),
])('yes and no under %j give the stops %j', (heading, stops) => {
  const text = `Day\tPrompt\tHost\t${heading}\n1\tSwim\tAna\tyes\n2\tRun\tBen\tno\n3\tRide\tCy\tno\n4\tRow\tDi\tyes`;
  expect(squaresOf(read(text))).toEqual(stops);
});

test.each([3, 4])('a number that is repeated before %i is named with its lines', (last) => {
  expect(read(`1\tSwim\t2\n2\tRun\t1\n2\tRide\t1\n${last}\tRow\t3`).problems).toMatchObject([
    { line: 3, cause: 'repeated-square', square: 2, earlierLine: 2 },
  ]);
});

test.each(['12345', '01234', '11111'])(
  'a jump among tasks numbered %s is remarked on, and has its square',
  (numbers) => {
    const titles = ['Swim', 'Run', 'Row', 'Go back 3 squares', 'Sit'];
    const reading = read(titles.map((title, place) => `${numbers[place]}. ${title}`).join('\n'));
    expect([squaresOf(reading), reading.design.board.size]).toEqual([['snake 4 1'], 5]);
    expect(reading.remarks).toContainEqual({ cause: 'title-is-jump', line: 4, text: 'Go back 3 squares' });
  },
);

test.each(['size: 60', 'size: 60,'])('%j in the top row of a sheet is its size', (top) => {
  for (const heading of ['square,task', 'Day,Prompt'])
    expect(read(rows(`${top}\n${heading}`, '1,T', '2,T', '3,T')).design.board.size).toBe(60);
});

test('a count that a spreadsheet wrote with an exponent is a count', () =>
  expect(read('Tile,Challenge,Amount\n1,Fish,1E+00\n2,Mine,1.2E+01').design.tasks[2]).toEqual({
    title: 'Mine',
    count: 12,
  }));

test.each(['Snake/Ladder →', 'Snake or ladder', 'Snakes & Ladders to', 'Ladder/Snake', 'Leiter/Schlange'])(
  'under "%s" the direction of a jump says what it is',
  (heading) => {
    const targets = { 6: 9, 12: 8 };
    const body = Array.from({ length: 15 }, (_, index) => `${index + 1},Deed ${index},${targets[index + 1] ?? ''}`);
    expect(squaresOf(read([`Tile,Task,${heading}`, ...body].join('\n')))).toEqual(['ladder 6 9', 'snake 12 8']);
  },
);

const NUMBERS = [9, 2, 3, 1, 8, 5];
const withColumn = (heading, cells) =>
  toCsv([
    ['Tile', 'Task', heading],
    ...Array.from({ length: 10 }, (_, row) => [row + 1, `Deed ${row + 1}`, cells[row]]),
  ]);
const PLAIN = read(withColumn('', [])).design;

test.each([
  ['Target', [50, 3, 9, 5, 50, 3, 9, 5, 2, 2], 'count'],
  ['Target', [undefined, 7], 'jump'],
  ['Minutes to finish', NUMBERS, 'count'],
  ['Top score', [undefined, 7], undefined],
  ['End', [...NUMBERS, 2, 3], 'count'],
  ['Move', [3, undefined, -2], 'jump'],
  ['Word count', [1, 1, 500, 1, 1, 1], 'count'],
  ['Surprise', [undefined, 'go back 1'], 'jump'],
  ['Outdoors', ['yes', 'no', 'no'], 'stop'],
  ['Type', ['Spring', 'Summer', 'Autumn', 'Winter'], 'text'],
  ['Notes', ['The answer is 7'], 'text'],
  ['Description (staff only)', ['The answer is 7'], undefined],
  ['Mod notes', ['An easy one'], undefined],
  ['Answer', ['Seven'], undefined],
  ['Name', ['Ana', 'Ben'], 'title'],
  ['Proof', ['https://example.com/a.png'], 'picture'],
  ['', ['Seven'], 'text'],
])('the column %j with %j is left out, and offered as %s', (heading, cells, suggestion) => {
  const { design, columns } = read(withColumn(heading, cells));
  expect([design, columns[2].use, columns[2].suggestion]).toEqual([PLAIN, 'ignore', suggestion]);
});

test.each([
  ['Goes to', [0, 7, 0, '-', 'none', 0, 0, 3, 0, 0]],
  ['To', [1, 7, 3, 4, 5, 6, 7, 3, 9, 10]],
  ['Move', [undefined, '+5', ...Array(5), -5]],
  ['Effect', [undefined, 'Advance to 7', ...Array(5), 'Move 5 spaces back']],
  ['Description', ['Any', 'Jump ahead to square 7', ...Array(5), '🐍 Go back 5!']],
])('the column %j with %j gives two jumps', (heading, cells) =>
  expect(squaresOf(read(withColumn(heading, cells)))).toEqual(['ladder 2 7', 'snake 8 3']),
);

test.each(['Oh no, a snake! Slide back to square 1', 'Advance to 1', 'Go back two spaces', 'Ladder'])(
  '%j makes no jump, and gets a remark',
  (text) => {
    const reading = read(withColumn('Description', ['Kill 5 snakes', 'Go to 3 shops', text]));
    expect([squaresOf(reading), reading.remarks.filter(({ line }) => line)]).toEqual([
      [],
      [{ cause: 'may-be-jump', line: 4, text }],
    ]);
  },
);

test.each([
  'square,to\n1,0\n2,4\n3,0\n4,0\n5,0',
  'from,to\n1,\n2,4\n3,\n4,\n5,',
  '1,0\n2,4\n3,0\n4,0\n5,0',
  '{"1": 0, "2": 4, "3": 0, "4": 0, "5": 0}',
])('in %j a 0 or a blank is no jump', (text) =>
  expect(read(text).design.board).toEqual({ name: 'Sheet', size: 5, squares: [{ kind: 'ladder', at: 2, to: 4 }] }),
);

test.each(['17 -> 0', 'snake 17 0', 'kind,from,to\nsnake,17,0', 'Square 17: back to start', '{"snakes": {"17": 0}}'])(
  '%j is a snake to the start',
  (text) => expect(squaresOf(read(text))).toEqual(['snake 17 0']),
);

test.each([
  ['size: 30\nladder 4 14\nsprng 12\nfreez 9', [3, 4]],
  ['4-14\n17-7\nCatch a fish\nBake a cake\n20-3', [3, 4]],
  ['There is a ladder from 4 up to 14\nThere is a snake from 17 down to 7', [1, 2]],
  ['Swim\nRun\n#REF!\nRow\n#N/A', [3, 5]],
])('%j has faults on the lines %j', (text, lines) =>
  expect(read(text).problems.map(({ line }) => line)).toEqual(lines),
);

test.each([
  ['a kind in a second column', rows('', 'T,normal', 'T,wall', 'T,normal')],
  ['YAML under any key', rows('books:', '- code: a\n  title: T', '- code: b\n  title: T', '- code: c\n  title: T')],
  ['lines that begin with "Task"', 'Task 1: Slay a troll\nTask 2: Mine ore\nTask 3: Brew tea'],
  ['objects in a program', `const tiles = [${rows('', '{ task: "T" },', '{ task: "T" },', "{ task: 'T' },")}];`],
  ['a row for the start', rows('Tile,Task\n0,Start', '1,T', '2,T', '3,T')],
  ['subheadings', rows('Tile,Task\nWeek 1,', '1,T', '2,T\nWeek 2,', '3,T')],
  ['unticked boxes below', rows('Task,Stop', 'T,FALSE', 'T,FALSE', 'T,FALSE\n,FALSE\n,FALSE')],
  ['a description alone', rows('Tile,Description', '1,T', '2,T', '3,T')],
])('%s gives the same three', (_, text) => {
  const reading = read(text);
  expect([titlesOf(reading), reading.design?.board.size]).toEqual([THREE, 3]);
});

test('of two columns that are equally plain, neither is the title until one is chosen', () => {
  const text = 'Tile,Task,Task\n1,Swim,Run\n2,Row,Sit';
  expect(read(text).problems).toEqual([{ line: null, cause: 'unreadable-table' }]);
  expect(titlesOf(read(text, choosing({ 'Task (2)': 'title' })))).toEqual(['1 Run', '2 Sit']);
});

test('a choice for a column that is gone is named', () =>
  expect(read(withColumn('', []), choosing({ Kills: 'count' })).remarks).toContainEqual({
    cause: 'column-missing',
    column: 'Kills',
  }));

const FILES = ['event/easy/1.png', 'event/hard/1.png', 'event/hard/2.jpg', '3.png'];

test.each([
  ['hard\\1.png', 'event/hard/1.png'],
  ['./Hard/1.PNG', 'event/hard/1.png'],
  ['event/easy/1.png', 'event/easy/1.png'],
  ['2.png', 'event/hard/2.jpg'],
  ['C:\\Art\\3.png', '3.png'],
  ['1.png', 'pictures-ambiguous'],
  ['easy/2.jpg', 'pictures-missing'],
])('the picture %s is %s', (cell, found) => {
  const { design, remarks } = read(withColumn('Image', [cell]), { files: FILES });
  expect(design.tasks[1].file ?? remarks.at(-1).cause).toBe(found);
});
