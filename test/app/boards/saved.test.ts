import { expect, test } from 'vitest';
import { findDesign } from '../../../src/app/boards/course.js';
import { beginEditing } from '../../../src/app/boards/drafts.js';
import {
  analyzeSavedBoard,
  deleteBoard,
  exportBoard,
  listBoards,
  suggestBoards,
} from '../../../src/app/boards/saved.js';
import { changeSettings } from '../../../src/app/server/settings.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { done, SERVER, startApp } from '../../support/app.js';
import { fill, JUNGLE, save, sizesIn } from './support.js';

async function withJungle() {
  const rig = await startApp();
  await save(rig.mo, JUNGLE);
  return rig;
}

test("a board is suggested to its own server's members alone", async () => {
  const { ana } = await withJungle();
  expect(await ana.does(suggestBoards, 'jun')).toEqual(['Jungle']);
  expect(await ana.with({ guildId: '101' }).does(suggestBoards, 'jun')).toEqual([]);
});

test.each([
  ['show', analyzeSavedBoard, [{ board: 'Jungle' }]],
  ['export', exportBoard, ['Jungle', 'text']],
  ['edit', beginEditing, ['Jungle']],
  ['delete', deleteBoard, ['Jungle']],
])("another server's moderator cannot %s a board", async (_, useCase, values) => {
  const { mo } = await withJungle();
  expect(await mo.with({ guildId: '101' }).does(useCase, ...values)).toEqual({
    refused: 'unknown-board',
    name: 'Jungle',
  });
});

test('the list ends with the built-in boards', async () => {
  const { mo, app } = await startApp();
  await fill(app, 100);
  const { page, pages, items } = await mo.does(listBoards, 99);
  expect([page, pages, items.map(({ builtIn }) => builtIn)]).toEqual([6, 6, new Array(5).fill(true)]);
});

test('a deleted board is returned as a file, once', async () => {
  const { mo } = await withJungle();
  const outcomes = await Promise.all([mo.does(deleteBoard, 'jungle'), mo.does(deleteBoard, 'jungle')]);
  expect(outcomes).toEqual([
    { file: { name: 'Jungle', format: 'text', text: JUNGLE } },
    { refused: 'unknown-board', name: 'jungle' },
  ]);
});

test('deleting the default board names the one that new games then take', async () => {
  const { mo, ana, game } = await withJungle();
  await done(mo.does(changeSettings, { board: 'Jungle' }));
  const { newDefault } = await mo.does(deleteBoard, 'Jungle');
  await done(ana.does(openNewGame, {}));
  expect([newDefault, (await game()).setup.board.name]).toEqual(['Classic', 'Classic']);
});

test('nothing is deleted where the board could not be returned', async () => {
  const { mo, app } = await withJungle();
  expect(await mo.with({ canAttach: false }).does(deleteBoard, 'Jungle')).toEqual({ refused: 'cannot-return-board' });
  expect(await sizesIn(app)).toEqual({ Jungle: 12 });
});

test('a built-in board cannot be deleted', async () => {
  const { mo } = await startApp();
  expect(await mo.does(deleteBoard, 'classic')).toEqual({ refused: 'built-in-board' });
});

test('a game keeps its board when that is replaced and deleted', async () => {
  const { mo, ana, game, restart } = await withJungle();
  await done(ana.does(openNewGame, { board: 'Jungle' }));
  await save(mo, 'name: Jungle\nsize: 50');
  await done(mo.does(deleteBoard, 'Jungle'));
  await restart();
  expect((await game()).setup.board).toMatchObject({ name: 'Jungle', size: 12 });
});

const LARGE = `name: Week #2 🐍🪜\nsize: 1000\n${Array.from(
  { length: 1000 },
  (_, index) => `task-text ${index + 1} ${JSON.stringify(`\`\`\`\n${'Any fish.\n'.repeat(25)}\`\`\``)}`,
).join('\n')}`;

test.each([
  ['text', (mo, name) => mo.does(exportBoard, name, 'text')],
  ['CSV', (mo, name) => mo.does(exportBoard, name, 'csv')],
  ['JSON', (mo, name) => mo.does(exportBoard, name, 'json')],
  ['file from deleting it', async (mo, name) => (await mo.does(deleteBoard, name)).file],
  ['file from replacing it', async (mo, name) => (await save(mo, JUNGLE, name)).replaced[0]],
])("a large board's %s imports as the same board", async (_, fileOf) => {
  const { mo, app } = await startApp();
  const { name } = await save(mo, LARGE);
  const before = await app.store.read.boards.get(SERVER, name);
  const { text } = await fileOf(mo, name);
  await save(mo.with({ guildId: '101' }), text);
  expect(await app.store.read.boards.get('101', name)).toEqual(before);
});

test('a board that was saved before a built-in one took its name is still the one that is meant', async () => {
  const { mo, app } = await startApp();
  const board = { name: 'Crossroads', size: 12, squares: [] };
  await app.store.write(SERVER, ({ boards }) => boards.add(SERVER, { board, tasks: {} }));
  expect(await mo.does(suggestBoards, 'cross')).toEqual(['Crossroads']);
  expect((await findDesign(app.store.read, mo, 'crossroads')).board).toEqual(board);
  await done(mo.does(deleteBoard, 'Crossroads'));
  expect((await findDesign(app.store.read, mo, 'crossroads')).board.size).toBe(80);
  expect(await mo.does(deleteBoard, 'Crossroads')).toEqual({ refused: 'built-in-board' });
});
