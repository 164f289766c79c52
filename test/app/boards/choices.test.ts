import { expect, test } from 'vitest';
import { beginEditing, resumeEditing, saveDraft, submitText } from '../../../src/app/boards/drafts.js';
import { importBoard } from '../../../src/app/boards/import.js';
import { reviseDraft } from '../../../src/app/boards/revise.js';
import { exportBoard } from '../../../src/app/boards/saved.js';
import { importSheet, previewSheet } from '../../../src/app/events/race/sheet.js';
import { attachment, done, SERVER } from '../../support/app.js';
import { startServer } from '../../support/community.js';
import { workbookOf } from '../../support/files.js';

// A moderator's choices of sheet and columns.

const rowsOf = (length, word) => [
  ['Tile', 'Task', 'Kills'],
  ...Array.from({ length }, (_, row) => [row + 1, `${word} ${'abcdefghijkl'[row]}`, row + 2]),
];
/** The longer sheet is shown first. */
const bookWith = (autumn = rowsOf(8, 'Deed')) =>
  attachment('Hunt.xlsx', workbookOf({ Autumn: autumn, Spring: rowsOf(12, 'Chore') }));

/** Imports the workbook, and chooses its first sheet and the counts. */
async function previewChosen(mo) {
  let preview = await done(mo.does(importBoard, bookWith()));
  expect(preview.tasks[1]).toEqual({ title: 'Chore a' });
  for (const change of [{ sheet: 0 }, { column: 2, use: 'count' }])
    preview = await done(mo.does(reviseDraft, preview.draftId, change));
  return preview;
}

async function startWithRace() {
  const rig = await startServer();
  await done(rig.mo.does(saveDraft, (await previewChosen(rig.mo)).draftId));
  await rig.create('race', { board: 'Hunt' });
  return rig;
}

test('they survive Edit', async () => {
  const { mo } = await startServer();
  const { draftId, text } = await done(mo.does(resumeEditing, (await previewChosen(mo)).draftId));
  const { tasks } = await done(mo.does(submitText, draftId, text.replace('Deed a', 'Swim')));
  expect(tasks[1]).toEqual({ title: 'Swim', count: 2 });
});

test('they are saved with the board, stay through an edit, and read its next version', async () => {
  const { mo, app } = await startServer();
  await done(mo.does(saveDraft, (await previewChosen(mo)).draftId));
  const { draftId, text } = await done(mo.does(beginEditing, 'Hunt'));
  await done(mo.does(saveDraft, (await mo.does(submitText, draftId, text)).draftId));
  expect((await app.store.read.boards.get(SERVER, 'Hunt')).source).toEqual({
    sheet: 'Autumn',
    columns: [{ column: 'Kills', use: 'count' }],
  });
  expect((await mo.does(importBoard, bookWith())).tasks[1]).toEqual({ title: 'Deed a', count: 2 });
});

test("they outlast an import of the board's own export", async () => {
  const { mo } = await startServer();
  await done(mo.does(saveDraft, (await previewChosen(mo)).draftId));
  const { text } = await done(mo.does(exportBoard, 'Hunt', 'csv'));
  await done(mo.does(saveDraft, (await done(mo.does(importBoard, attachment('Hunt.csv', text)))).draftId));
  expect((await mo.does(importBoard, bookWith())).tasks[1]).toEqual({ title: 'Deed a', count: 2 });
});

test('a title that was chosen brings in the columns that describe its tasks', async () => {
  const { mo } = await startServer();
  const { draftId } = await done(
    mo.does(importBoard, attachment('Hunt.csv', 'Tile,Thing to try,Pts\n1,Swim,3\n2,Run,5')),
  );
  const { tasks } = await done(mo.does(reviseDraft, draftId, { column: 1, use: 'title' }));
  expect(tasks[2]).toEqual({ title: 'Run', points: 5 });
});

test('a new version says which parts of the saved board it lacks', async () => {
  const { mo } = await startServer();
  const preview = (lines) => done(mo.does(importBoard, attachment('Hunt.txt', `size 30\ntask 1 Swim\n${lines}`)));
  await done(mo.does(saveDraft, (await preview('path 4 5 8\npath 7 11\nladder 2 9')).draftId));
  expect([(await preview('')).loses, (await preview('snake 9 2')).loses]).toEqual([['forks', 'jumps'], ['forks']]);
});

test("a race's corrected sheet is read by them, also when its columns have moved", async () => {
  const { mo } = await startWithRace();
  const corrected = rowsOf(8, 'Deed').with(3, [3, 'Swim', 4]);
  const { tasks } = await done(mo.does(previewSheet, { file: bookWith(corrected.map((row) => row.toReversed())) }));
  expect(tasks).toMatchObject([{ square: 3, after: { title: 'Swim', count: 4 } }]);
});

test('a race can change them, and keeps the change', async () => {
  const { mo } = await startWithRace();
  const file = bookWith(rowsOf(8, 'Deed').with(0, ['Tile', 'Deed', 'Bosses']));
  let preview = await done(mo.does(previewSheet, { file }));
  expect(preview).toMatchObject({
    problems: [{ cause: 'unreadable-table' }],
    remarks: expect.arrayContaining([{ cause: 'column-missing', column: 'Kills' }]),
  });
  preview = await done(mo.does(reviseDraft, preview.draftId, { column: 1, use: 'title' }));
  expect(preview.tasks).toHaveLength(8);
  await done(mo.does(importSheet, preview.draftId));
  expect((await mo.does(previewSheet, { file })).tasks).toEqual([]);
});

test('a corrected workbook without the chosen sheet says so', async () => {
  const { mo } = await startWithRace();
  const file = attachment('Hunt.xlsx', workbookOf({ Spring: rowsOf(8, 'Chore') }));
  expect((await mo.does(previewSheet, { file })).remarks).toContainEqual({ cause: 'sheet-missing', name: 'Autumn' });
});

test.each(['csv', 'json'])("they do not apply to the board's own export as %s", async (format) => {
  const rig = await startServer();
  const { mo } = rig;
  const first = await done(mo.does(importBoard, attachment('Hunt.csv', 'Boss,task\nTroll,Slay it\nImp,Catch it')));
  const { draftId, tasks } = await done(mo.does(reviseDraft, first.draftId, { column: 0, use: 'title' }));
  await done(mo.does(saveDraft, (await mo.does(reviseDraft, draftId, { column: 1, use: 'text' })).draftId));
  await rig.create('race', { board: 'Hunt' });
  const file = attachment('Hunt', (await mo.does(exportBoard, 'Hunt', format)).text);
  expect((await mo.does(importBoard, file)).tasks).toEqual(tasks);
  expect((await mo.does(previewSheet, { file })).tasks).toEqual([]);
});
