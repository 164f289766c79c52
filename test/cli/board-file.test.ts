import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pictureOf, TASK_ROWS, workbookOf, zipOf } from '../support/files.js';
import { snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';

const BOOK = workbookOf({ Notes: [['Be kind']], Tiles: TASK_ROWS });

function analyze(bytes, ...flags) {
  const path = join(scratch(), 'Hunt.bin');
  writeFileSync(path, bytes);
  return snl(['analyze', path, ...flags]);
}

test.each([
  ['a workbook', BOOK],
  ['a zip', zipOf({ 'event/tiles.xlsx': BOOK })],
])('the program reads %s, and says which sheet', async (_, bytes) => {
  const { stdout, stderr } = await analyze(bytes);
  expect([stdout, stderr]).toEqual([expect.stringContaining('Hunt: 4 squares'), expect.stringContaining('“Tiles”')]);
});

test("the program draws a zip's pictures, and says which it cannot read", async () => {
  async function drawn(fish) {
    const [path, out] = ['Hunt.zip', 'board.png'].map((name) => join(scratch(), name));
    writeFileSync(path, zipOf({ 'tiles.xlsx': BOOK, 'fish.png': fish }));
    return { ...(await snl(['draw', path, '--out', out])), data: readFileSync(out) };
  }
  const [whole, damaged] = [await drawn(pictureOf('a')), await drawn('no picture')];
  expect([whole.data.equals(damaged.data), whole.stderr === damaged.stderr]).toEqual([false, false]);
});

test('the program says that a workbook is damaged', async () => {
  expect(await analyze(BOOK.subarray(0, 200))).toMatchObject({ code: 1, stderr: expect.stringContaining('damaged') });
});

test('--sheet and --column choose what is read, and a wrong name lists the right ones', async () => {
  const rows = [['Tile', 'Task', 'Target'], ...[3, '', '', ''].map((to, row) => [row + 1, `Deed ${'abcd'[row]}`, to])];
  const book = workbookOf({ Tiles: TASK_ROWS, Other: rows });
  const jumpsWith = async (...flags) => (await analyze(book, '--sheet', 'other', ...flags)).stdout.includes('1→3');
  expect([await jumpsWith(), await jumpsWith('--column', 'target=jump')]).toEqual([false, true]);
  for (const [flags, words] of [
    [['--sheet', 'None'], /Tiles.*Other/],
    [['--sheet', 'Other', '--column', 'Goal=jump'], /Tile.*Task.*Target/s],
    [['--column', 'Task=heading'], /title.*ignore/],
  ])
    expect(await analyze(book, ...flags)).toMatchObject({ code: 1, stderr: expect.stringMatching(words) });
});

test('points are named among what players see', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'tasks.csv'), 'Tile,Task,Points\n1,Swim,3\n2,Run,5\n');
  expect((await snl(['analyze', 'tasks.csv'], { cwd })).stderr).toMatch(/"Points".*: points, which players see/);
});
