import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { prepareBundle } from '../../src/boards/files/bundle.js';
import { findStoredNames } from '../../src/boards/pictures.js';
import { readDesign } from '../../src/boards/read.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { describeFileProblem } from '../../src/views/boards/findings.js';
import { openBundle, preparePictures, unpackFile } from '../../src/workers/unpack.js';
import { claiming, pictureOf, TASK_CSV, TASK_ROWS, workbookOf, workbookParts, zipOf } from '../support/files.js';
import { seeded } from '../support/random.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };
const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const unpackPicture = (bytes) => unpackFile(zipOf({ 'tiles.csv': TASK_CSV, 'fish.png': bytes }), PLAY);

test.each([
  [40, 20, 'png', [40, 20]],
  [1024, 512, 'webp', [256, 128]],
])('a picture of %i by %i becomes a small %s, and stays transparent', async (width, height, type, size) => {
  const [[name, data]] = (await unpackPicture(pictureOf('fish', width, height))).stored;
  const image = await loadImage(Buffer.from(data));
  const context = createCanvas(...size).getContext('2d');
  context.drawImage(image, 0, 0);
  const alphas = [2, size[0] - 2].map((x) => context.getImageData(x, 5, 1, 1).data[3]);
  expect([name.split('.')[1], [image.width, image.height], alphas]).toEqual([type, size, [255, 0]]);
});

test.each([
  ['JPEG', pictureOf('fish', 40, 20, 'jpeg')],
  ['WebP', pictureOf('fish', 40, 20, 'webp')],
  ['GIF', GIF],
])('a %s is read whatever it is called', async (_, bytes) => {
  expect((await unpackPicture(bytes)).stored.size).toBe(1);
});

test('a photo is kept as a JPEG, which its export brings back unchanged', async () => {
  const [[name, data]] = (await unpackPicture(pictureOf('fish', 300, 300, 'jpeg'))).stored;
  const sheet = `Tile,Task,Picture\n1,Fish,${name}\n9,Rest,`;
  const { stored } = await unpackFile(zipOf({ 'tiles.csv': sheet, [name]: data }), PLAY);
  expect([findStoredNames(sheet), [...stored]]).toEqual([[expect.stringMatching(/\.jpg$/)], [[name, data]]]);
});

test('many pictures are prepared in batches, each keeps its own result, and progress is told between them', async () => {
  const paths = Array.from({ length: 250 }, (_, index) => `art${1000 + index}.png`);
  const sheet = `Tile,Task,Picture\n${paths.map((path, index) => `${index + 1},Deed,${path}`).join('\n')}`;
  const files = Object.fromEntries(
    paths.map((path, index) => [path, index === 120 ? 'no picture' : pictureOf(path, 4, 4)]),
  );
  const progress = [];
  const bundle = await openBundle(zipOf({ 'tiles.csv': sheet, ...files }), PLAY);
  const { pictures } = await prepareBundle(bundle, preparePictures, (...counts) => progress.push(counts));
  expect(progress).toEqual([
    [100, 249],
    [200, 249],
  ]);
  const [{ name }] = await preparePictures([{ path: '', original: files[paths[249]] }]);
  expect([pictures[120], pictures[249]]).toEqual([
    { path: paths[120], fault: 'pictures-unreadable' },
    { path: paths[249], name },
  ]);
});

const wideFrame = Buffer.from(GIF).fill(0x7f, 32, 36);

test.each([
  ['text', 'pictures-unreadable', 'no picture'],
  ['an SVG', 'pictures-unreadable', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
  ['a header alone', 'pictures-unreadable', pictureOf('fish').subarray(0, 33)],
  ...['png', 'jpeg', 'webp'].map((type) => {
    const whole = pictureOf('fish', 400, 400, type);
    return [`a ${type} that is cut short`, 'pictures-unreadable', whole.subarray(0, Math.floor(whole.length * 0.8))];
  }),
  ['a huge PNG', 'pictures-too-large', claiming(30_000, 30_000)],
  ['a GIF whose frame is larger than it says', 'pictures-too-large', wideFrame],
])('%s is left out as %s', async (_, fault, bytes) => {
  expect((await unpackPicture(bytes)).pictures).toEqual([{ path: 'fish.png', fault }]);
});

test('pixels are counted over all the pictures that are named, and only those', async () => {
  const names = Array.from({ length: 13 }, (_, number) => `art${number + 10}.png`);
  const sheet = `Tile,Task,Picture\n${names.map((name, index) => `${index + 1},Deed,${name}`).join('\n')}`;
  const files = Object.fromEntries(['unnamed.png', ...names].map((name) => [name, claiming(4000, 4000)]));
  const { pictures } = await unpackFile(zipOf({ 'tiles.csv': sheet, ...files }), PLAY);
  expect(pictures.map(({ fault }) => fault === 'pictures-too-many')).toEqual([...Array(12).fill(false), true]);
});

const PIECES = [
  '<',
  '>',
  '"',
  '&#0;',
  '</row>',
  '<c r="ZZZ999999999">',
  '<v>1e999</v>',
  ' t="s"',
  ' s="-1"',
  '<![CDATA[',
];

/** One to three changes: a cut, a changed byte, a piece taken out, or a piece of XML put in. */
function damage(given, random) {
  const below = (limit) => Math.floor(random() * limit);
  let bytes = Buffer.from(given);
  for (let changes = 1 + below(3); changes > 0; changes--) {
    const at = below(bytes.length);
    const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
    const changed = [Buffer.of(below(256)), tail.subarray(1)];
    const ways = [[], changed, changed, changed, [tail.subarray(below(30))], [Buffer.from(PIECES[below(10)]), tail]];
    bytes = Buffer.concat([head, ...ways[below(ways.length)]]);
  }
  return bytes;
}

const BOOK = workbookParts(
  { Board: [...TASK_ROWS, ['<c s="1"><v>5</v></c>', '<c t="s"><v>0</v></c>']], Notes: [['Be kind']] },
  {
    'xl/sharedStrings.xml': '<sst><si><t>Rest</t></si></sst>',
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[&gt;1]#,##0;[Red]d/m"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>',
  },
);
const BUNDLE = {
  'tiles.xlsx': workbookOf({ Board: TASK_ROWS }),
  'fish.png': pictureOf('fish'),
  'cake.jpg': pictureOf('cake', 40, 20, 'jpeg'),
  'fire.webp': pictureOf('fire', 40, 20, 'webp'),
  'home.gif': GIF,
};
const ROUNDS = Number(process.env.FUZZ_RUNS ?? 300);

test.each([
  ['workbook', BOOK],
  ['zip', BUNDLE],
])('a %s with damaged bytes is refused, or says what it lost', async (seed, parts) => {
  const random = seeded(seed);
  const { contents: whole } = await unpackFile(zipOf(parts), PLAY);
  for (let round = 0; round < ROUNDS; round++) {
    const unpacked = await unpackFile(damage(zipOf(parts), random), PLAY);
    if (unpacked.cause) expect(describeFileProblem(unpacked)).toMatch(/\.$/);
    else {
      const { sheets, leftOut } = unpacked.contents;
      expect(whole.sheets.map(({ text }) => text)).toEqual(expect.arrayContaining(sheets.map(({ text }) => text)));
      expect(sheets.length + leftOut.length).toBe(whole.sheets.length);
    }
  }
});

test.each([
  ['workbook', BOOK],
  ['zip', BUNDLE],
])('a sound %s with a damaged part never crashes its reader', async (seed, parts) => {
  const random = seeded(`${seed} part`);
  const paths = Object.keys(parts);
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    const path = paths[round % paths.length];
    const unpacked = await unpackFile(zipOf({ ...parts, [path]: damage(parts[path], random) }), PLAY);
    outcomes.add(unpacked.cause ?? 'opened');
    for (const { text, byRows } of unpacked.contents?.sheets ?? []) {
      const reading = readDesign(text, PLAY, { name: 'Quest', byRows });
      expect(reading.design ?? reading.problems[0]).toBeDefined();
    }
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['opened', 'damaged']));
});
