import { expect, test } from 'vitest';
import {
  beginEditing,
  previewUnderOtherRules,
  resumeEditing,
  saveDraft,
  submitText,
} from '../../../src/app/boards/drafts.js';
import { generateBoard } from '../../../src/app/boards/generate.js';
import { importBoard } from '../../../src/app/boards/import.js';
import { changeSettings } from '../../../src/app/server/settings.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { LIMITS } from '../../../src/boards/design.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { attachment, done, startApp } from '../../support/app.js';
import { GORGE, JUNGLE, previewOf, save, sizesIn } from './support.js';

const nameOf = (preview) => preview.course.board.name;

test('a refused text comes back with its faults, also after a restart', async () => {
  const { mo, restart } = await startApp();
  const typed = 'name: Jungle\nsize: 12\nladder 10 7\nsnake 12 8';
  const { draftId, problems } = await mo.does(submitText, (await mo.does(beginEditing)).draftId, typed);
  expect(problems).toMatchObject([
    { line: 3, fault: { cause: 'ladder-not-up' } },
    { line: 4, fault: { cause: 'on-finish' } },
  ]);
  await restart();
  expect(await mo.does(resumeEditing, draftId)).toEqual({ draftId, text: typed });
});

test('a board can be played once it is saved, by its name in any case', async () => {
  const { mo, ana, game } = await startApp();
  const { draftId } = await previewOf(mo, `${JUNGLE}note 3 Mind`);
  expect(await ana.does(openNewGame, { board: 'jungle' })).toEqual({ refused: 'unknown-board', name: 'jungle' });
  await done(mo.does(saveDraft, draftId));
  await done(ana.does(openNewGame, { board: 'JUNGLE' }));
  expect((await game()).setup.board).toMatchObject({ name: 'Jungle', notes: { 3: 'Mind' } });
});

test('a second Save says that the board was saved', async () => {
  const { mo } = await startApp();
  const { draftId } = await previewOf(mo, JUNGLE);
  await done(mo.does(saveDraft, draftId));
  expect(await mo.does(saveDraft, draftId)).toEqual({ refused: 'already-saved', name: 'Jungle' });
});

test("editing begins with the board's text", async () => {
  const { mo } = await startApp();
  await save(mo, JUNGLE);
  expect((await mo.does(beginEditing, 'jungle')).text).toBe(JUNGLE);
});

test('a file over the limit is refused', async () => {
  const { mo } = await startApp();
  expect(await mo.does(importBoard, attachment('big.csv', '#'.repeat(LIMITS.bytes + 1)))).toEqual({
    refused: 'unopenable-file',
    problem: { cause: 'text-too-big' },
  });
});

test('a text that no form holds cannot be edited', async () => {
  const { mo } = await startApp();
  const { draftId, editable } = await previewOf(mo, 'oops 1\n'.repeat(5000));
  expect([editable, await mo.does(resumeEditing, draftId)]).toEqual([false, { refused: 'too-long-to-edit' }]);
});

test('a generated board has the wanted length', async () => {
  const { mo } = await startApp();
  const { analysis } = await mo.does(generateBoard, { size: 60, turns: 20, seed: 'x' });
  expect(Math.abs(analysis.expectedTurns - 20)).toBeLessThanOrEqual(0.4);
});

test('a length out of reach is refused with those in reach', async () => {
  const { mo } = await startApp();
  const { refused, shortest, longest } = await mo.does(generateBoard, { size: 30, turns: 1 });
  expect([refused, shortest > 1, longest > shortest]).toEqual(['out-of-reach', true, true]);
});

test("a board that only the server's rules trap can be previewed and saved under others", async () => {
  const { mo, app } = await startApp();
  await done(mo.does(changeSettings, { rules: 'cascade' }));
  const rejection = await previewOf(mo, GORGE);
  expect(rejection).toMatchObject({ problems: [{ fault: { cause: 'trapped-by-squares' } }], playableUnder: 'classic' });
  const preview = await done(mo.does(previewUnderOtherRules, rejection.draftId));
  expect(preview.course.rules).toEqual(PRESETS.classic);
  await done(mo.does(saveDraft, preview.draftId));
  expect(await sizesIn(app)).toEqual({ Gorge: 20 });
});

test('no other rules are offered for a board that all of them trap', async () => {
  const { mo } = await startApp();
  const { draftId, playableUnder } = await previewOf(mo, GORGE.replace('ladder 2 15\n', ''));
  expect([playableUnder, await mo.does(previewUnderOtherRules, draftId)]).toEqual([
    undefined,
    { refused: 'draft-gone' },
  ]);
});

test('names that differ only after a # are two boards', async () => {
  const { mo, app } = await startApp();
  for (const number of [1, 2]) await save(mo, `name: Week #${number}\nsize: ${number}0`);
  expect(await sizesIn(app)).toEqual({ 'Week #1': 10, 'Week #2': 20 });
});

test("a copy of a built-in board does not take that one's name", async () => {
  const { mo } = await startApp();
  expect((await save(mo, 'name: Carnival\nsize: 9')).name).toBe('Carnival 2');
});

test('a name given at import outlasts every edit that leaves it alone', async () => {
  const { mo } = await startApp();
  await save(mo, JUNGLE);
  let preview = await previewOf(mo, JUNGLE, 'Copy');
  for (const text of [`${JUNGLE}ladder 5 2`, `${JUNGLE}ladder 2 5`]) {
    const form = await mo.does(resumeEditing, preview.draftId);
    preview = await mo.does(submitText, form.draftId, text, form.name);
  }
  expect([nameOf(preview), preview.replaces]).toEqual(['Copy', []]);
});

test.each([
  ['the text has no name', 'size: 9', 'size: 10', 'Copy', 'Copy'],
  ['a form has no field for it', JUNGLE, JUNGLE, undefined, 'Copy'],
  ['broken JSON is mended', '{"name": "Jungle", "size": 9', '{"name": "Jungle", "size": 9}', 'Copy', 'Copy'],
  ['its field is changed', JUNGLE, JUNGLE, 'Desert', 'Desert'],
  ['its field is emptied', JUNGLE, JUNGLE, '', 'Jungle'],
  ["the text's name is changed", JUNGLE, JUNGLE.replace('Jungle', 'Jung'), 'Copy', 'Jung'],
  ['the text gets a name', 'size: 9', 'name: Desert\nsize: 9', 'Copy', 'Desert'],
])('the name of an import called Copy when %s', async (_, file, text, field, name) => {
  const { mo } = await startApp();
  const { draftId } = await previewOf(mo, file, 'Copy');
  expect(nameOf(await mo.does(submitText, draftId, text, field))).toBe(name);
});

test('a form keeps its text and name though its preview was saved meanwhile', async () => {
  const { mo } = await startApp();
  const form = await mo.does(resumeEditing, (await previewOf(mo, JUNGLE, 'Copy')).draftId);
  await done(mo.does(saveDraft, form.draftId));
  expect((await mo.does(submitText, form.draftId, form.text, form.name)).replaces).toEqual(['Copy']);
});
