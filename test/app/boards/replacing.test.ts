import { expect, test } from 'vitest';
import { beginEditing, saveDraft, submitText } from '../../../src/app/boards/drafts.js';
import { generateBoard } from '../../../src/app/boards/generate.js';
import { deleteBoard, listBoards } from '../../../src/app/boards/saved.js';
import { changeSettings } from '../../../src/app/server/settings.js';
import { done, SERVER, startApp } from '../../support/app.js';
import { fill, GORGE, JUNGLE, previewOf, save, sizesIn } from './support.js';

const jungleOf = (size) => `name: Jungle\nsize: ${size}\n`;
const edit = async (moderator, name, text) =>
  moderator.does(submitText, (await done(moderator.does(beginEditing, name))).draftId, text);

/** Jungle is saved, and Di moderates too. */
async function withJungle() {
  const rig = await startApp();
  await save(rig.mo, JUNGLE);
  return { ...rig, di: rig.member('Di', { managesServer: true }) };
}

test('replacing is announced, and returns the old board', async () => {
  const { mo, app } = await withJungle();
  const preview = await previewOf(mo, 'name: JUNGLE\nsize: 20');
  expect(preview).toMatchObject({ replaces: ['Jungle'], newer: [] });
  expect((await mo.does(saveDraft, preview.draftId)).replaced).toEqual([
    { name: 'Jungle', format: 'text', text: JUNGLE },
  ]);
  expect(await sizesIn(app)).toEqual({ JUNGLE: 20 });
});

test("renaming a board to another's name returns both", async () => {
  const { mo, app } = await withJungle();
  await save(mo, 'name: Desert\nsize: 50');
  const { replaced } = await mo.does(saveDraft, (await edit(mo, 'Jungle', 'name: Desert\nsize: 9')).draftId);
  expect([replaced.map(({ name }) => name), await sizesIn(app)]).toEqual([['Jungle', 'Desert'], { Desert: 9 }]);
});

test('a renamed default stays the default', async () => {
  const { mo } = await withJungle();
  await done(mo.does(changeSettings, { board: 'jungle' }));
  const saved = await mo.does(saveDraft, (await edit(mo, 'Jungle', 'name: Desert\nsize: 50')).draftId);
  expect([saved.isDefault, saved.unplayable, (await mo.does(listBoards)).usual]).toEqual([true, undefined, 'Desert']);
});

test('saving says so when it leaves the default unplayable', async () => {
  const { mo } = await withJungle();
  const { draftId } = await previewOf(mo, GORGE, 'Jungle');
  await done(mo.does(changeSettings, { board: 'Jungle', rules: 'cascade' }));
  expect((await mo.does(saveDraft, draftId)).unplayable).toMatchObject({ board: 'Jungle', rules: 'cascade' });
});

test('a preview does not replace a board that took its name later', async () => {
  const { mo } = await startApp();
  const { draftId } = await previewOf(mo, jungleOf(20));
  await save(mo, JUNGLE);
  expect(await mo.does(saveDraft, draftId)).toEqual({ refused: 'name-taken', name: 'Jungle', editable: true });
});

test.each([
  ['an import', (mo) => previewOf(mo, jungleOf(20))],
  ['an edit', (mo) => edit(mo, 'Jungle', jungleOf(20))],
  ['a renaming', (mo) => edit(mo, 'Jungle', 'name: Desert\nsize: 20')],
])('%s does not replace a version that is newer than its preview, however often it is tried', async (_, begin) => {
  const { mo, di, app } = await withJungle();
  const { draftId } = await begin(mo);
  await save(di, jungleOf(30));
  for (const _ of [1, 2])
    expect(await mo.does(saveDraft, draftId)).toEqual({ refused: 'board-changed', name: 'Jungle', editable: true });
  expect(await sizesIn(app)).toEqual({ Jungle: 30 });
});

test('of two moderators who save at once, one is refused', async () => {
  const { mo, di } = await withJungle();
  const [one, other] = [await previewOf(mo, jungleOf(20)), await previewOf(di, jungleOf(30))];
  const outcomes = await Promise.all([mo.does(saveDraft, one.draftId), di.does(saveDraft, other.draftId)]);
  expect(outcomes.flatMap(({ refused }) => refused ?? [])).toEqual(['board-changed']);
});

test('a version saved while the form was open is warned of in every later preview', async () => {
  const { mo, di } = await withJungle();
  const form = await mo.does(beginEditing, 'Jungle');
  await save(di, jungleOf(30));
  const first = await mo.does(submitText, form.draftId, jungleOf(20));
  const second = await mo.does(submitText, first.draftId, jungleOf(21));
  expect([first.newer, second.newer]).toEqual([['Jungle'], ['Jungle']]);
});

test('a newer version is replaced after a preview that warns of it, and is returned', async () => {
  const { mo, di } = await withJungle();
  const { draftId } = await previewOf(mo, jungleOf(20));
  await save(di, jungleOf(30));
  const again = await mo.does(submitText, draftId, jungleOf(20));
  expect(again.newer).toEqual(['Jungle']);
  expect((await mo.does(saveDraft, again.draftId)).replaced).toMatchObject([{ text: jungleOf(30) }]);
});

test('a board that was deleted since the preview is not said to be replaced', async () => {
  const { mo, di } = await withJungle();
  const { draftId } = await edit(mo, 'Jungle', jungleOf(20));
  await done(di.does(deleteBoard, 'Jungle'));
  expect((await mo.does(saveDraft, draftId)).replaced).toEqual([]);
});

test('nothing is replaced where the old board could not be returned', async () => {
  const { mo, app } = await withJungle();
  const { draftId } = await previewOf(mo, jungleOf(20));
  expect(await mo.with({ canAttach: false }).does(saveDraft, draftId)).toEqual({ refused: 'cannot-return-board' });
  expect(await sizesIn(app)).toEqual({ Jungle: 12 });
});

test("a first release's preview still saves, and returns what it replaces", async () => {
  const { mo, app } = await withJungle();
  const design = { board: { name: 'Jungle', size: 20, squares: [] }, tasks: {} };
  const draft = { kind: 'board', text: jungleOf(20), design, replaces: ['Jungle'] };
  await app.store.write(SERVER, ({ drafts }) => drafts.put('1', SERVER, app.now(), draft));
  expect((await mo.does(saveDraft, '1')).replaced).toMatchObject([{ text: JUNGLE }]);
});

test.each([
  ['importing', (mo) => previewOf(mo, JUNGLE, 'B7')],
  ['editing', (mo) => edit(mo, 'B7', 'size: 12')],
  ['typing', (mo) => edit(mo, undefined, 'name: B7\nsize: 12')],
  ['copying a built-in one', (mo) => edit(mo, 'Sprint', 'name: B7\nsize: 12')],
])('one of 100 boards can be replaced by %s', async (_, begin) => {
  const { mo, app } = await startApp();
  await fill(app, 100);
  const { draftId, full } = await begin(mo);
  await done(mo.does(saveDraft, draftId));
  expect([full, (await sizesIn(app)).B7]).toEqual([false, 12]);
});

test.each([
  ['imported', (mo) => previewOf(mo, JUNGLE)],
  ['generated', (mo) => mo.does(generateBoard, { size: 30, turns: 10, seed: 'x' })],
])('a 101st board that is %s waits until there is room', async (_, begin) => {
  const { mo, app } = await startApp();
  await fill(app, 100);
  const { draftId, full } = await begin(mo);
  expect([full, await mo.does(saveDraft, draftId)]).toEqual([true, { refused: 'too-many-boards' }]);
  await done(mo.does(deleteBoard, 'B0'));
  await done(mo.does(saveDraft, draftId));
});

test('a board that is renamed during an edit counts as a newer version', async () => {
  const { mo, di, app } = await withJungle();
  const { draftId } = await done(mo.does(beginEditing, 'Jungle'));
  await done(di.does(saveDraft, (await edit(di, 'Jungle', JUNGLE.replace('Jungle', 'Desert'))).draftId));
  const preview = await mo.does(submitText, draftId, jungleOf(20));
  expect(preview).toMatchObject({ replaces: ['Desert'], newer: ['Desert'] });
  await done(di.does(saveDraft, (await edit(di, 'Desert', JUNGLE.replace('Jungle', 'Oasis'))).draftId));
  expect(await mo.does(saveDraft, preview.draftId)).toMatchObject({ refused: 'board-changed', name: 'Oasis' });
  expect(await sizesIn(app)).toEqual({ Oasis: 12 });
});
