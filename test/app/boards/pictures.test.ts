import { expect, test } from 'vitest';
import { beginEditing, saveDraft, submitText } from '../../../src/app/boards/drafts.js';
import { importBoard } from '../../../src/app/boards/import.js';
import { readPictures } from '../../../src/app/boards/pictures.js';
import { reviseDraft } from '../../../src/app/boards/revise.js';
import { deleteBoard, exportBoard, exportPacked } from '../../../src/app/boards/saved.js';
import { saveTask } from '../../../src/app/events/race/edit-task.js';
import { readTask } from '../../../src/app/events/race/tasks.js';
import { join } from '../../../src/app/play/actions.js';
import { deleteExpired } from '../../../src/app/server/expiry.js';
import { DAY } from '../../../src/app/time.js';
import { FILE_LIMITS } from '../../../src/boards/files/model.js';
import { openDriver } from '../../../src/store/open.js';
import { Store } from '../../../src/store/store.js';
import { transfer } from '../../../src/store/transfer.js';
import { attachment, done, SERVER } from '../../support/app.js';
import { causeOf, startServer } from '../../support/community.js';
import { freshDatabase } from '../../support/databases.js';
import { claiming, pictureOf, TASK_CSV, TASK_ROWS, workbookOf, zipOf } from '../../support/files.js';

const zipWith = (seed = '', more = {}) =>
  zipOf({
    'tiles.csv': TASK_CSV,
    'art/fish.png': pictureOf(`fish${seed}`, 600, 600),
    'art/cake.jpg': pictureOf(`cake${seed}`, 40, 20, 'jpeg'),
    'art/fire.png': pictureOf(`fire${seed}`),
    ...more,
  });

const preview = (mo, bytes, name = 'Hunt') => done(mo.does(importBoard, attachment('file.bin', bytes), name));
const save = async (mo, bytes, name) => done(mo.does(saveDraft, (await preview(mo, bytes, name)).draftId));
const tasksOf = async ({ app }, name = 'Hunt', guildId = SERVER) =>
  (await app.store.read.boards.get(guildId, name)).tasks;
const storedIn = async ({ app }, guildId = SERVER) =>
  [...(await app.store.read.boardPictures.listSizes(guildId)).keys()].sort();
const aboutPictures = ({ remarks }) => remarks.filter(({ cause }) => cause.startsWith('pictures'));

async function expireAfter(rig, days) {
  rig.clock.now += days * DAY;
  await deleteExpired(rig.app);
  return (await storedIn(rig)).length;
}

test("a zip's pictures are stored once, for their server, and only those that it names", async () => {
  const rig = await startServer();
  for (const name of ['Hunt', 'Again']) await save(rig.mo, zipWith('', { 'logo.png': pictureOf('logo') }), name);
  const names = Object.values(await tasksOf(rig)).flatMap(({ file }) => file ?? []);
  expect([names.length, names.toSorted()]).toEqual([3, await storedIn(rig)]);
  expect((await readPictures(rig.app.store.read, SERVER, names)).size).toBe(3);
  expect((await readPictures(rig.app.store.read, '999', names)).size).toBe(0);
});

test('a bad picture is a remark, and its task stays', async () => {
  const rig = await startServer();
  const shown = await preview(
    rig.mo,
    zipOf({ 'a.csv': TASK_CSV, 'fish.png': 'text', 'cake.jpg': claiming(9000, 9000) }),
  );
  expect(aboutPictures(shown)).toEqual([
    { cause: 'pictures-unreadable', squares: [1] },
    { cause: 'pictures-too-large', squares: [2] },
    { cause: 'pictures-missing', squares: [3] },
  ]);
  await rig.mo.does(saveDraft, shown.draftId);
  expect((await tasksOf(rig))[1]).toEqual({ title: 'Catch a fish' });
});

test('another sheet can be chosen, with its pictures', async () => {
  const rig = await startServer();
  const book = workbookOf({ Short: TASK_ROWS.slice(0, 3).with(1, [1, 'Swim', 'lake.png']), Long: TASK_ROWS });
  const first = await preview(rig.mo, zipOf({ 'a.xlsx': book, 'lake.png': pictureOf('lake') }));
  expect(first.sheets).toEqual({ names: ['Short', 'Long'], chosen: 1 });
  expect(await causeOf(rig.mo.does(reviseDraft, first.draftId, { sheet: 2 }))).toBe('draft-gone');
  await rig.mo.does(saveDraft, (await rig.mo.does(reviseDraft, first.draftId, { sheet: 0 })).draftId);
  expect((await tasksOf(rig))[1]).toEqual({ title: 'Swim', file: (await storedIn(rig))[0] });
});

test('editing a preview or a saved board keeps its pictures', async () => {
  const rig = await startServer();
  const { mo } = rig;
  const { draftId } = await preview(mo, zipWith());
  await mo.does(saveDraft, (await mo.does(submitText, draftId, TASK_CSV.replace('Catch', 'Cook'))).draftId);
  const before = await tasksOf(rig);
  const editing = await mo.does(beginEditing, 'Hunt');
  await done(mo.does(saveDraft, (await mo.does(submitText, editing.draftId, editing.text)).draftId));
  expect([before[1], await tasksOf(rig)]).toEqual([{ title: 'Cook a fish', file: expect.any(String) }, before]);
});

test.each(['text', 'csv', 'json', 'xlsx', 'zip'])('an export as %s finds its pictures again', async (format) => {
  const rig = await startServer();
  await save(rig.mo, zipWith());
  const { text, data } = await rig.mo.does(
    ['xlsx', 'zip'].includes(format) ? exportPacked : exportBoard,
    'Hunt',
    format,
  );
  await save(rig.mo, text ?? data, 'Copy');
  expect(await tasksOf(rig, 'Copy')).toEqual(await tasksOf(rig));

  const elsewhere = await preview(rig.mo.with({ guildId: '999' }), text ?? data);
  expect([aboutPictures(elsewhere), await storedIn(rig, '999')]).toEqual(
    format === 'zip' ? [[], await storedIn(rig)] : [[{ cause: 'pictures-missing', squares: [1, 2, 3] }], []],
  );
});

test('pictures go with the last draft, and a week after the last board', async () => {
  const rig = await startServer();
  await preview(rig.mo, zipWith('drafted'));
  await save(rig.mo, zipWith());
  expect([await expireAfter(rig, 6), await expireAfter(rig, 2), await expireAfter(rig, 6)]).toEqual([6, 3, 3]);
  await rig.mo.does(deleteBoard, 'Hunt');
  expect([await expireAfter(rig, 6), await expireAfter(rig, 1)]).toEqual([3, 0]);
});

test('an open race keeps its pictures, and a removed server none', async () => {
  const rig = await startServer();
  await save(rig.mo, zipWith());
  await rig.launch('race', { board: 'Hunt' });
  await rig.mo.does(deleteBoard, 'Hunt');
  expect(await expireAfter(rig, 8)).toBe(3);
  await rig.end();
  expect(await expireAfter(rig, 8)).toBe(0);

  await save(rig.mo, zipWith());
  await rig.app.store.write(SERVER, ({ servers }) => servers.markPresent([SERVER]));
  await rig.app.store.write(SERVER, ({ servers }) => servers.markRemoved(SERVER, rig.clock.now));
  expect(await expireAfter(rig, 31)).toBe(0);
});

test('a copy of the database has the pictures', async () => {
  const rig = await startServer();
  await save(rig.mo, zipWith());
  const [from, to] = [await openDriver(rig.env.DATABASE_URL), await openDriver(await freshDatabase('sqlite'))];
  await transfer(from, to);
  const names = await storedIn(rig);
  const copied = await readPictures(new Store(to).read, SERVER, names);
  await Promise.all([from.close(), to.close()]);
  expect([copied.size, copied]).toEqual([3, await readPictures(rig.app.store.read, SERVER, names)]);
});

/** Saves a board called Full, whose one picture leaves this many bytes of room. */
const fillUp = ({ app }, room) =>
  app.store.write(SERVER, async ({ boards, boardPictures }) => {
    const file = `${'0'.repeat(20)}.png`;
    await boardPictures.add(SERVER, file, Buffer.alloc(FILE_LIMITS.storedBytes - room), app.now());
    await boards.add(SERVER, { board: { name: 'Full', size: 9, squares: [] }, tasks: { 1: { title: 'Deed', file } } });
  });

test('a full server says so, and has room once a board is deleted', async () => {
  const rig = await startServer();
  await fillUp(rig, 0);
  expect(aboutPictures(await preview(rig.mo, zipWith()))).toEqual([
    { cause: 'pictures-without-room', squares: [1, 2, 3] },
  ]);
  await rig.mo.does(deleteBoard, 'Full');
  expect([aboutPictures(await preview(rig.mo, zipWith())), (await storedIn(rig)).length]).toEqual([[], 3]);
});

test('the oldest preview makes way for new pictures', async () => {
  const rig = await startServer();
  const [oldest, newer] = [await preview(rig.mo, zipWith('a')), await preview(rig.mo, zipWith('b'))];
  const sizes = await rig.app.store.read.boardPictures.listSizes(SERVER);
  await fillUp(rig, [...sizes.values()].reduce((sum, bytes) => sum + bytes) + 5000);
  expect(aboutPictures(await preview(rig.mo, zipWith('c')))).toEqual([]);
  expect(await causeOf(rig.mo.does(saveDraft, oldest.draftId))).toBe('draft-gone');
  await done(rig.mo.does(saveDraft, newer.draftId));
});

test("a task's picture is shown with it, and is as hidden as it is", async () => {
  const rig = await startServer();
  await save(rig.mo, zipWith());
  await rig.launch('race', { board: 'Hunt', hidden: true });
  await rig.ana.does(join);
  await rig.rolls(rig.ana, 1);
  expect((await rig.ana.does(readTask)).picture.name).toBe((await tasksOf(rig))[1].file);
  expect(await rig.ana.does(readTask, 2)).toEqual({ refused: 'task-hidden' });
});

test('editing a task keeps its picture and its count, and a link is shown in place of the picture', async () => {
  const rig = await startServer();
  await save(rig.mo, zipWith('', { 'tiles.csv': 'size: 9\ntask 1 Fish\ntask-picture 1 fish.png\ntask-count 1 5' }));
  const { game } = await rig.launch('race', { board: 'Hunt' });
  await rig.mo.does(saveTask, game.id, 1, { title: 'Trout', count: '5' });
  const { file } = (await tasksOf(rig))[1];
  expect(await rig.ana.does(readTask, 1)).toMatchObject({
    task: { title: 'Trout', file, count: 5 },
    picture: { name: file },
  });
  await rig.mo.does(saveTask, game.id, 1, { title: 'Trout', picture: 'https://example.com/a.png' });
  expect((await rig.ana.does(readTask, 1)).picture).toBeUndefined();
});
