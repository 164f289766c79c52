import { describe, expect, test } from 'vitest';
import { readDesign } from '../../src/boards/read.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { READING_SHEET, TIERED_SHEET, TIERS } from '../support/sheets.js';

// Choices, pools and points, in lines and in columns.

const read = (text, options) => readDesign(text, { rules: PRESETS.quick, die: DICE.standard }, options);
const use = (name, chosen) => ({ columns: [{ column: name, use: chosen }] });
const listSuggestions = ({ columns }) =>
  columns.flatMap(({ heading, suggestion }) => (suggestion ? [[heading, suggestion]] : []));

const LINES = `size 10
task 2 Catch a fish
task-points 2 10
option 2 Bake a pie
option-count 2 3
option 2 "Brew # tea"
option-text 2 Any kind
option-points 2 0
choose 2 2
pool easy Pick a flower
pool Easy Walk a mile
pool-points easy 4
pool "very hard" Climb a hill
pool-picture "very hard" https://example.test/hill.png
draw 5 easy 2
draw 6 "Very hard"`;

test('the lines give a choice, two pools and points', () => {
  const { design, remarks } = read(LINES);
  expect([design.tasks, design.pools, remarks]).toEqual([
    {
      2: {
        title: 'Catch a fish',
        points: 10,
        choose: 2,
        options: [
          { title: 'Bake a pie', count: 3, points: 10 },
          { title: 'Brew # tea', text: 'Any kind', points: 0 },
        ],
      },
      5: { title: 'Square 5', draw: { pool: 'easy', amount: 2 } },
      6: { title: 'Square 6', draw: { pool: 'very hard', amount: 1 } },
    },
    [
      { name: 'easy', tasks: [{ title: 'Pick a flower' }, { title: 'Walk a mile', points: 4 }] },
      { name: 'very hard', tasks: [{ title: 'Climb a hill', picture: 'https://example.test/hill.png' }] },
    ],
    [],
  ]);
});

test.each([
  ['task 2 Fish\nchoose 2 2', 'choose-too-many'],
  ['task 2 Fish\ntask-points 2 many', 'bad-points'],
  ['task 2 Fish\noption-count 2 3', 'part-without-task'],
  ['pool easy Fish\ndraw 2 easy\ndraw 3 esay', 'empty-pool'],
  ['pool easy Fish\ndraw 2 easy 11', 'bad-amount'],
  ['pool easy Fish\ndraw 2 easy\ntask 2 Bake', 'task-and-draw'],
  ['pool easy Fish\npool hard Hunt\ndraw 2 easy\ndraw 2 hard', 'second-pool'],
  [`task 2 Fish${'\noption 2 Bake'.repeat(10)}`, 'too-many-options'],
  [`draw 2 easy${'\npool easy Fish'.repeat(1001)}`, 'too-many-pooled'],
])('faulty lines %# are refused as %s', (lines, cause) => {
  expect(read(`size 10\n${lines}`).problems.map((problem) => problem.cause)).toEqual([cause]);
});

test('in a plain list of tasks, words that look like these lines are tasks', () => {
  const titles = ['Draw 3 cats', 'Pool party with friends', 'Choose 2 books', 'Bake a pie'];
  expect(Object.values(read(titles.join('\n')).design.tasks).map(({ title }) => title)).toEqual(titles);
});

test('two rows with one number are a fault until they are declared a choice', () => {
  const unsure = read('Square,Task\n1,Swim\n2,Run\n2,Fly\n4,Dig');
  expect([unsure.problems, listSuggestions(unsure)]).toMatchObject([
    [{ cause: 'repeated-square', square: 2, line: 4, earlierLine: 3 }],
    [['Square', 'choice']],
  ]);
  expect(read('Square,Task,Choose\n1,Swim,\n2,Run,2\n2,Fly,\n2,Dig,').design.tasks[2]).toEqual({
    title: 'Run',
    choose: 2,
    options: [{ title: 'Fly' }, { title: 'Dig' }],
  });
});

test.each(['Difficulty', 'Schwierigkeit', 'Dificultad', 'Niveau'])(
  'a column "%s" is offered as pools, and not taken',
  (heading) => {
    const reading = read(TIERED_SHEET.replace('Difficulty', heading));
    expect([reading.design.pools, listSuggestions(reading)]).toEqual([undefined, [[heading, 'pool']]]);
  },
);

test('one pool may be typed in several ways, and so may points', () => {
  const { pools } = read('Task,Pool,Points\nSwim,Very easy,１２\nRun,very\u00a0 EASY.,\nFly,Ｖｅｒｙ easy,3').design;
  expect(pools).toEqual([
    { name: 'Very easy', tasks: [{ title: 'Swim', points: 12 }, { title: 'Run' }, { title: 'Fly', points: 3 }] },
  ]);
});

test('a stated size spreads the pools over the board in their order', () => {
  const { tasks, pools } = read(`size,16\n${TIERED_SHEET.replace('Difficulty', 'Pool')}`).design;
  expect(Object.values(tasks).map(({ draw }) => draw.pool)).toEqual(TIERS.flatMap((tier) => [tier, tier]));
  expect(pools.map((pool) => pool.tasks.length)).toEqual(TIERS.map(() => 6));
});

describe.each(Object.keys(FORMATS))('an export as %s', (format) => {
  test.each([
    ['the lines', () => read(LINES)],
    ['a sheet of choices', () => read(READING_SHEET, use('square', 'choice'))],
    ['a sheet of difficulties', () => read(TIERED_SHEET, use('difficulty', 'pool'))],
  ])('of %s reads back the same', (_, reading) => {
    const { design } = reading();
    expect(design.pools ?? design.tasks[1].options).not.toHaveLength(0);
    expect(read(writeDesign(design, format)).design).toEqual(design);
  });
});
