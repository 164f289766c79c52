import { expect, test } from 'vitest';
import { readDesign } from '../../src/boards/read.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';

// Files whose likeliest reading could show players something private, or change play unnoticed.

const read = (text, options) => readDesign(text, { rules: PRESETS.quick, die: DICE.standard }, options);
const usesOf = ({ columns }) => columns.map(({ use, suggestion }) => (suggestion ? `${suggestion}?` : use));

test("a list's footer is left out, and a line that becomes a task's text is quoted", () => {
  const { design, remarks } = read('1. Swim\nAny stroke\nAny pool\n2. Run\n3. Fly\n\nMods only: the answer is 7');
  expect(design.tasks).toEqual({
    1: { title: 'Swim', text: 'Any stroke\nAny pool' },
    2: { title: 'Run' },
    3: { title: 'Fly' },
  });
  expect(remarks.flatMap(({ cause, line }) => (line ? [[line, cause]] : []))).toEqual([
    [2, 'line-as-text'],
    [3, 'line-as-text'],
    [7, 'row-left-out'],
  ]);
});

test('single words beside sentences are no titles without a heading, and the first row is named', () => {
  const reading = read('Wer,Lesung\nAlice,Read a classic\nBob,Read a memoir\nCy,Read a play');
  expect(reading.problems).toMatchObject([{ cause: 'unreadable-table' }]);
  expect(reading.remarks).toContainEqual({ cause: 'no-headings', line: 1, text: 'Wer, Lesung' });
});

test.each(['Square,Task\n1,A classic\n2,A debut\n3,A play', 'A classic\nA debut\nA play'])(
  '"A debut" is a task in %j',
  (text) => {
    const { design } = read(text);
    expect([design.board.squares, design.tasks[2]]).toEqual([[], { title: 'A debut' }]);
  },
);

test.each([
  ['Goes to', '3', 'TBD', 'not-a-number'],
  ['Checkpoint', 'yes', 'maybe', 'not-yes-or-no'],
])('under "%s", one good cell and one bad one name the bad one', (heading, good, bad, cause) => {
  const { problems } = read(`Tile,Task,${heading}\n1,Swim,${good}\n2,Run,${bad}\n3,Fly,\n4,Rest,`);
  expect(problems).toEqual([{ line: 3, cause, text: bad }]);
});

test.each([
  ['Public,,Staff only,\nTile,Task,Description,Image'],
  [',,Staff only,\nTile,Task,Description,Image'],
  ['Tile,Task,Staff only,\nTile,Task,Description,Image'],
])('columns under a private group heading are left out: %j', (top) => {
  const { design } = read(`${top}\n1,Swim,Secret,https://example.test/a.png\n2,Run,Secret,https://example.test/b.png`);
  expect(design.tasks).toEqual({ 1: { title: 'Swim' }, 2: { title: 'Run' } });
});

test("a sheet's title that says who it is for hides no column", () => {
  expect(usesOf(read('Members only race\nTile,Task,Description\n1,Swim,Far\n2,Run,Fast'))).toEqual([
    'square',
    'title',
    'text',
  ]);
});

test('a column that was left out is not shown under a new name, but offered', () => {
  const columns = [{ column: 'Description', use: 'ignore' }];
  expect(usesOf(read('Tile,Task,Details\n1,Swim,Secret\n2,Run,Secret', { columns }))).toEqual([
    'square',
    'title',
    'text?',
  ]);
});

test('hidden rows among unnumbered ones are said to move the others', () => {
  expect(read('Task,Goes to\nSwim,3\nRun,\nFly,\nRest,', { hiddenRows: 1 }).remarks).toContainEqual({
    cause: 'numbered-past-hidden',
  });
});

test('a "to" on most rows is jumps if those rows have no task', () => {
  expect(usesOf(read('square,task,to\n1,,4\n2,,4\n3,,4\n4,Catch a fish,'))).toEqual(['square', 'title', 'jump']);
});
