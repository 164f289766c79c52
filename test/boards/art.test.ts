import { expect, test } from 'vitest';
import { readUpload } from '../../src/boards/files/sheets.js';
import { writeZip } from '../../src/boards/files/write.js';
import { listPictures } from '../../src/boards/pictures.js';
import { readDesign } from '../../src/boards/read.js';
import { writeDesign } from '../../src/boards/write.js';
import { findSpot, NO_MARGINS } from '../../src/engine/art.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { unpackFile } from '../../src/workers/unpack.js';
import { artOf } from '../support/art.js';
import { claiming, zipOf } from '../support/files.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };
const read = (text, options) => readDesign(text, PLAY, { files: ['map.png'], ...options });
const causes = (found = []) => found.map(({ cause }) => cause);
const SPOTS = { 1: [0.05, 0.95], 2: [0.5, 0.5], 3: [1, 0] };

test.each([
  [
    'bottom-left',
    undefined,
    [
      [25, 75],
      [75, 75],
      [75, 25],
      [25, 25],
    ],
  ],
  [
    'bottom-right',
    undefined,
    [
      [75, 75],
      [25, 75],
      [25, 25],
      [75, 25],
    ],
  ],
  [
    'top-left',
    true,
    [
      [25, 25],
      [75, 25],
      [25, 75],
      [75, 75],
    ],
  ],
  [
    'top-right',
    true,
    [
      [75, 25],
      [25, 25],
      [75, 75],
      [25, 75],
    ],
  ],
])('a grid from the %s, straight %s', (corner, straight, percents) => {
  const art = { grid: { rows: 2, columns: 2, corner, straight, margins: NO_MARGINS } };
  expect([1, 2, 3, 4].map((square) => findSpot(art, square).map((share) => share * 100))).toEqual(percents);
  expect(findSpot(art, 5)).toBeUndefined();
});

test('margins go clockwise from the top, and a spot wins over the grid', () => {
  const { art } = read('art map.png\nart-grid 1 2\nart-margins 10% 20% 30% 40%\nspot 2 0.9 0.1').design.board;
  expect(findSpot(art, 1).map((share) => share.toFixed(2))).toEqual(['0.50', '0.40']);
  expect(findSpot(art, 2)).toEqual([0.9, 0.1]);
});

test.each([
  'art map.png\nspot 1 0.05 0.95\nspot 2 0.5 0.5\nspot 3 1 0',
  'Art: "Map.PNG"\r\nSpot 1: 5% 95%\r\nSpot 2: 50 % 50 %\r\nSpot 3: 100% 0%\r\n',
  'art map.png\nspot 1 0,05; 0,95\nspot 2 0,5 0,5\nspot 3 1 0',
  '# My map\nart map.png\nspot 1 0.05,0.95\nspot 2 .5, .5 # the lake\nspot 3 1 0',
  'art,map.png\nSquare,Spot\n1,0.05 0.95\n2,0.5 0.5\n3,1 0',
  'art: map.png\nspots:\n  1: [0.05, 0.95]\n  2: [0.5, 0.5]\n  3: [1, 0]',
  '{"art": "map.png", "spots": {"1": [0.05, 0.95], "2": [0.5, 0.5], "3": [1, 0]}}',
])('spots as people type them: %j', (text) => {
  expect(read(text).design.board).toMatchObject({ size: 3, art: { file: 'map.png', spots: SPOTS } });
});

test.each([
  ['size: 3\nart map.png\nspot 1 0.1 0.1', 'spots-missing'],
  ['size: 10\nart map.png\nart-grid 3 3', 'spots-missing'],
  ['size: 4\nart-grid 2 2\nspot 1 120 400', 'bad-spot'],
  ['size: 4\nart-grid 2 2\nspot 1 0.5', 'bad-spot'],
  ['size: 4\nart-grid 2 2\nspot 1 -0.5 0.5', 'bad-spot'],
  ['size: 4\nart-grid 2 2\nspot 5 0.5 0.5', 'spot-off-board'],
  ['size: 4\nart-grid 2 2\nspot 1 0.5 0.5\nspot 1 0.6 0.5', 'second-art-line'],
  ['size: 4\nart-grid 2 2 middle', 'bad-art-line'],
  ['size: 4\nart-grid 0 2', 'bad-art-line'],
  ['size: 4\nart-margins 50% 5%', 'bad-art-line'],
  ['size: 4\nart-margins 5', 'bad-art-line'],
  ['size: 4\nart-hide everything', 'bad-art-line'],
])('%j is refused as %s', (text, cause) => {
  expect(causes(read(text).problems)).toEqual([cause]);
});

test('tasks that begin with these words stay tasks', () => {
  const { board, tasks } = read('Art gallery visit\nSpot 3 birds\nArt project with a friend').design;
  expect([board.art, Object.keys(tasks).length]).toEqual([undefined, 3]);
});

test('without its picture, a board keeps its spots and says so', () => {
  const { design, remarks } = read('size: 4\nart other.png\nart-grid 2 2');
  expect([Object.keys(design.board.art), causes(remarks)]).toEqual([['grid'], ['art-missing']]);
});

test("a file without art keeps its last version's, unless that no longer fits", () => {
  const art = { file: 'map.png', spots: SPOTS };
  const found = [3, 4, 2].map((size) => read(`size: ${size}`, { art }));
  expect(found.map(({ design, remarks }) => [design.board.art, ...causes(remarks)])).toEqual([
    [art, 'art-kept'],
    [undefined, 'art-dropped'],
    [undefined, 'art-dropped'],
  ]);
});

const FULL =
  'name: Isle\nsize: 12\nart map.png\nart-grid 3 4 top-right straight\nart-margins 0.1 0 0.05 0.2\nart-hide jumps tasks\nspot 2 0.5 0.25\nladder 2 9\npath 3 4 6\ntask 2 Swim\ntask-picture 2 map.png';

test.each(['text', 'csv', 'json'])('art reads back from %s', (format) => {
  const everySpot = Array.from({ length: 40 }, (_, index) => `spot ${index + 1} ${index / 40} 1`).join('\n');
  for (const text of [FULL, `art map.png\n${everySpot}`]) {
    const { design } = read(text);
    expect(read(writeDesign(design, format))).toMatchObject({ design, remarks: [] });
  }
});

async function unzip(bytes) {
  const { stored, ...upload } = await unpackFile(bytes, PLAY);
  return { ...readUpload(upload, PLAY), stored };
}

test('a zip carries art and a task picture from one file, and its export reads back the same', async () => {
  const first = await unzip(zipOf({ 'board.txt': FULL, 'pictures/map.png': artOf(3000, 1500) }));
  expect(listPictures(first.design)).toEqual([
    expect.stringMatching(/-art\.webp$/),
    expect.stringMatching(/^\w+\.jpg$/),
  ]);
  const again = await unzip(await writeZip(first.design, first.stored));
  expect([again.design, again.stored]).toEqual([first.design, first.stored]);
});

test('art past the limit is left out, with the reason', async () => {
  const { design, remarks } = await unzip(
    zipOf({ 'board.txt': 'size: 4\nart map.png\nart-grid 2 2', 'map.png': claiming(5000, 5000) }),
  );
  expect([design.board.art.file, remarks]).toEqual([
    undefined,
    [{ cause: 'art-unusable', fault: 'pictures-too-large' }],
  ]);
});
