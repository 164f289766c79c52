import { expect, test } from 'vitest';
import { expectRefused, startRig } from '../support/discord.js';
import { pictureOf, TASK_CSV, TASK_ROWS, workbookOf, zipOf } from '../support/files.js';
import { textOf } from '../support/playing.js';

const importFile = async (mo, file, name) => (await mo.command('snl-mod board import', { file, name })).message;
const savedAs = (rig, name) => rig.bot.app.store.read.boards.get(rig.server.id, name);

test('both templates import, and so does an export as a workbook or a zip', async () => {
  const rig = await startRig();
  const { mo, sim } = rig;
  async function saveEach({ message }) {
    for (const { id, filename } of message.attachments)
      await mo.click(await importFile(mo, sim.cdn.read(id), filename), 'Save');
  }
  await saveEach(await mo.command('snl-mod board template'));
  await mo.click(await importFile(mo, { name: 'Hunt.csv', data: Buffer.from(TASK_CSV) }), 'Save');
  for (const format of ['xlsx', 'zip'])
    await saveEach(await mo.command('snl-mod board export', { board: 'Hunt', format }));
  const names = ['template.xlsx', 'template.csv', 'Hunt.xlsx', 'Hunt.zip'];
  expect(await Promise.all(names.map(async (name) => (await savedAs(rig, name)).board.size))).toEqual([20, 20, 4, 4]);
});

test('the list of sheets turns a preview into a rejection, and back', async () => {
  const rig = await startRig();
  const data = workbookOf({ Faulty: [['ladder 9 2']], Tiles: TASK_ROWS });
  const pick = async (message, place) => {
    const list = message.components.flatMap((row) => row.components).find((one) => /^draft-sheet/.test(one.custom_id));
    return (await rig.mo.click(message, list.custom_id, place)).message;
  };
  const message = await importFile(rig.mo, { name: 'Hunt.csv', data });
  expect(textOf(message)).toContain('“Tiles”');
  const rejection = await pick(message, '0');
  expect([rejection.id, textOf(rejection)]).toEqual([message.id, expect.stringContaining('1 fault')]);
  await rig.mo.click(await pick(rejection, '1'), 'Save');
  expect((await savedAs(rig, 'Hunt')).board.size).toBe(4);
});

test('an old workbook is refused with its fix', async () => {
  const { mo } = await startRig();
  const file = { name: 'tiles.xls', data: Buffer.from('d0cf11e0a1b11ae1', 'hex') };
  const refusal = { refused: 'unopenable-file', problem: { cause: 'old-or-locked-workbook' } };
  await expectRefused(mo.command('snl-mod board import', { file }), refusal);
});

test("a race's task comes with its picture", async () => {
  const { mo, ana, sim, server } = await startRig();
  const data = zipOf({ 'tiles.csv': TASK_CSV, 'fish.png': pictureOf('fish') });
  await mo.click(await importFile(mo, { name: 'Hunt.zip', data }), 'Save');
  const review = sim.addChannel({ server }).id;
  const plan = await mo.command('snl-mod event race', { board: 'Hunt', teams: 'Red, Blue', review });
  const create = plan.message.components
    .flatMap((row) => row.components)
    .find((one) => /^event-create/.test(one.custom_id));
  await mo.click(plan.message, create.custom_id);
  const { attachments } = (await ana.command('snl task', { square: 1 })).message;
  expect(attachments.map(({ filename }) => filename)).toEqual([expect.stringMatching(/^\w{20}\.png$/)]);
});

const HEADED = 'Tile\tTask\tDetails\r\n1\tCatch a fish\t"Any fish,\nany size"\r\n2\tBake a cake\t\r\n3\tGo home\t\r\n';
const BARE = HEADED.slice(HEADED.indexOf('1'));

test.each([
  ['with headings, over the lines of the form', false, HEADED],
  ['without headings, over the lines of the form', false, BARE],
  ['with headings, below the lines of the form', true, HEADED],
  ['without headings, below the lines of the form', true, BARE],
])('cells are pasted %s', async (_, below, cells) => {
  const rig = await startRig();
  const { modal } = await rig.mo.command('snl-mod board create');
  const board = (below ? modal.components[0].component.value : '') + cells;
  let { message } = await rig.mo.submit(modal, { board });
  if (cells === BARE) ({ message } = await rig.mo.click(message, "Use “Column 3” as the task's text"));
  await rig.mo.click(message, 'Save');
  const saved = await savedAs(rig, below ? 'My board' : 'Untitled');
  expect(saved.board.size).toBe(3);
  expect(saved.tasks).toEqual({
    1: { title: 'Catch a fish', text: 'Any fish,\nany size' },
    2: { title: 'Bake a cake' },
    3: { title: 'Go home' },
  });
});
