import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { makeItem } from '../../src/engine/items.js';
import { drawTaskBoard } from '../../src/pictures/board-canvas.js';
import { GridLayout } from '../../src/pictures/grid-layout.js';
import { measureText } from '../../src/pictures/pen.js';
import { fitTitle, toDrawableTitle } from '../../src/pictures/task-board.js';
import { THEMES } from '../../src/pictures/theme.js';
import { makePreviewPicture } from '../../src/views/play/pictures.js';
import { pictureOf } from '../support/files.js';

const BOARD = { name: 'Quest', size: 16, squares: [] };
const LONG = 'Read a book that was translated from another language and published before you were born, any genre';

/** The pixels of one part of square 2. */
async function partOf(name, task, { tokens = [], files = new Map() } = {}) {
  const canvas = await drawTaskBoard(
    { ...makePreviewPicture(BOARD, 'light', { 2: task }), isPreview: false, tokens },
    THEMES.light,
    files,
  );
  const layout = new GridLayout(BOARD, true);
  const { x, y, width, height } = layout.getPart(2, name);
  const { data } = canvas.getContext('2d').getImageData(...[x, y, width, height].map((side) => side * layout.scale));
  return Buffer.from(data).toString('base64');
}

test('a square shows its title, count and picture, and none of them stays for the next drawing', async () => {
  const [task, other] = [{ title: 'Fish', count: 5, file: 'a' }, { title: 'Cake' }];
  const files = new Map([['a', pictureOf('a')]]);
  for (const part of ['title', 'count', 'picture']) {
    const before = await partOf(part, other);
    expect((await partOf(part, task, { files })) === before).toBe(false);
    expect((await partOf(part, other)) === before).toBe(true);
  }
});

test('each item that a task gives has its own sign', async () => {
  const signs = new Set();
  for (const kind of ['shield', 'boost', 'push', 'swap'])
    signs.add(await partOf('count', { title: 'Fish', reward: makeItem(kind) }));
  expect(signs.size).toBe(4);
});

test('a picture that cannot be decoded is left out', async () => {
  const files = new Map([['a', Buffer.from('no picture')]]);
  const shown = await partOf('picture', { title: 'Fish', file: 'a' }, { files });
  expect(shown === (await partOf('picture', { title: 'Fish' }))).toBe(true);
});

test.each([1, 4, 12])('%i tokens on a square leave its title as it is', async (length) => {
  const tokens = Array.from({ length }, (_, seat) => ({ seat, name: 'Red', avatar: null, position: 2 }));
  for (const part of ['title', 'tokens']) {
    const same = (await partOf(part, { title: LONG }, { tokens })) === (await partOf(part, { title: LONG }));
    expect(same).toBe(part === 'title');
  }
});

function fitted(size, title) {
  const [layout, pen] = [new GridLayout({ size }, true), createCanvas(1, 1).getContext('2d')];
  const box = layout.getPart(1, 'title');
  const fit = fitTitle(pen, title, box, 13 / layout.scale);
  for (const line of fit.lines)
    expect(measureText(pen, line.replace('…', ''), fit.size)).toBeLessThan(box.width * 1.05);
  expect(fit.lines.length * fit.size).toBeLessThan(box.height);
  return { text: fit.lines.join(' '), pixels: fit.size * layout.scale };
}

test('on 100 squares a title of 100 characters is whole, and on 1,000 it is cut rather than made tiny', () => {
  expect(fitted(100, LONG).text).toBe(LONG);
  expect(fitted(100, LONG).pixels).toBeGreaterThan(16);
  expect(fitted(1000, LONG)).toEqual({ text: expect.stringMatching(/^Read a book .*…$/), pixels: expect.closeTo(13) });
  expect(fitted(100, 'W'.repeat(100)).text).toMatch(/^W+( W+)+…$/);
});

test('no picture is wider than 3,456 pixels', () => {
  const layouts = Array.from({ length: 999 }, (_, index) => new GridLayout({ size: index + 2 }, true));
  expect(Math.max(...layouts.map(({ width, scale }) => width * scale))).toBeCloseTo(3456);
});

test.each([
  ['🐟 Catch a fish', 'Catch a fish'],
  ['Read 読書 の book', 'Read 読書 の book'],
  ['Read մեկ գիրք book', 'Read … book'],
  ['本をգիրք読む', '本を…読む'],
  ['գիրք', ''],
])('of the title %s, the fonts draw "%s"', (title, shown) => {
  expect(toDrawableTitle(title)).toBe(shown);
});
