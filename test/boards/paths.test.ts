import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDesign } from '../../src/boards/read.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { anyCourse, anyForkedBoard } from '../support/arbitraries.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };
const PATHS = { 3: [4, 6], 5: [8] };

const read = (text, options) => readDesign(text, PLAY, options);

const sheet = (heading, fork, join = '8', other = () => '') =>
  `Tile,Task,${heading}\n${Array.from({ length: 9 }, (_, index) => `${index + 1},Deed ${index + 1},"${{ 3: fork, 5: join }[index + 1] ?? other(index + 1)}"`).join('\n')}`;

test.each([
  'size 9\npath 3 4 6\npath 5 8',
  'size 9\nPath 3 6 4 4 # the fork\npath 5 8\npath 5 8\npath 1 2',
  'size: 9\n- fork 3 -> 4 or 6\n- join 5 -> 8',
  'size 9\npath 3: 4, 6\npath from 5 to 8',
  'size 9\nSnakes:\npath 3 → 4/6\npath ５ ８',
  '{"size": 9, "paths": {"3": [4, 6], "5": 8}}',
  'size 9\n3 -> 4 or 6\npath 5 8',
  '{"size": 9, "path": {"3": "4 or 6", "5": 8}}',
  '{"size": 9, "paths": [[3, 4, 6], [5, 8]]}',
  'size: 9\npaths:\n  3: [4, 6]\n  5: [8]',
  ...['4, 6', '4,6', '4 6', '4 or 6', '4/6', '6; 4', '4 | 6', 'Tile 4 or Tile 6', '#4, #6', '4\n6'].map((fork) =>
    sheet('Next', fork),
  ),
  ...['next square', 'Next tile(s)', 'Siguiente', 'Nächstes Feld', 'Case suivante'].map((name) => sheet(name, '4, 6')),
  sheet('Next', '4, 6', '8', (square) => (square < 9 ? square + 1 : '-')),
  'square,next\n3,4 or 6\n5,8\n9,',
])('%j gives its paths', (text) => {
  const { design, problems } = read(text);
  expect(problems).toBeUndefined();
  expect(design.board.paths).toEqual(PATHS);
  expect(design.board.squares).toEqual([]);
});

test('a sheet that counts from 0 has its paths moved up too', () => {
  const { design } = read('Tile,Task,Next\n0,A,1 or 2\n1,B,3\n2,C,\n3,D,');
  expect(design.board.paths).toEqual({ 1: [2, 3], 2: [4] });
});

test('a Next column without a fork could hold jumps, so it is only offered', () => {
  const text = sheet('Next', '7', '');
  expect(read(text).design.board.paths).toBeUndefined();
  expect(read(text).columns.at(-1)).toMatchObject({ use: 'ignore', suggestion: 'next' });
  expect(read(text, { columns: [{ column: 'Next', use: 'next' }] }).design.board.paths).toEqual({ 3: [7] });
});

test('a task that begins like a path stays a task', () => {
  const { design } = read('Catch a fish\nJoin 5 vs 5\nFork 3 repos\nBake a pie');
  expect([design.board.paths, Object.keys(design.tasks).length]).toEqual([undefined, 4]);
});

const TANGLE = Array.from({ length: 9 }, (_, index) => `path ${10 * index + 1} ${10 * index + 2} ${200 + index}`);

test.each([
  ['size 9\npath 3', 2, 'unreadable-path'],
  ['size 9\npath 3 4 six', 2, 'unreadable-path'],
  ['size 9\npath 3 4\npath 3 6', 3, 'second-path'],
  ['size 9\nsnake 8 1\npath 3 2 6', 3, 'path-not-forward'],
  ['size 9\npath 3 4 60', 2, 'path-off-board'],
  [sheet('Next', '4, 6', '2'), 6, 'path-not-forward'],
  ['size 9\nfork 3 6', 2, 'unreadable-path'],
  ...['4.6', '04-Jun', '4-5 or 6-7'].map((fork) => [sheet('Next', fork), 4, 'not-squares']),
  [sheet('Next', '4, 6', '8.9'), 6, 'not-squares'],
  [sheet('Next', '4, 6', '04-Jun'), 6, 'not-squares'],
  [['size 300', ...TANGLE].join('\n'), 9, 'too-many-lanes'],
])('%j is refused on line %i as %s', (text, line, cause) => {
  expect(read(text).problems.map((problem) => [problem.line, problem.fault?.cause ?? problem.cause])).toEqual([
    [line, cause],
  ]);
});

test.each(Object.keys(FORMATS))('a board with forks reads back from %s', (format) => {
  fc.assert(
    fc.property(anyCourse(anyForkedBoard()), fc.boolean(), ({ board, ...play }, hasTasks) => {
      const tasks = hasTasks ? { [Object.keys(board.paths)[0]]: { title: 'Deed' } } : {};
      expect(readDesign(writeDesign({ board, tasks }, format), play).design).toEqual({ board, tasks });
    }),
  );
});
