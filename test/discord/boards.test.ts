import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/boards/design.js';
import { FILE_LIMITS } from '../../src/boards/files/model.js';
import { fill, GORGE, JUNGLE } from '../app/boards/support.js';
import { expectRefused, startRig } from '../support/discord.js';
import { labelsOf } from '../support/playing.js';

const importText = async (mo, text, name) =>
  (await mo.command('snl-mod board import', { file: { name: 'board.txt', data: Buffer.from(text) }, name })).message;
const save = async (mo, text) => mo.click(await importText(mo, text), 'Save');
const valuesOf = (modal) => modal.components.map(({ component }) => component.value);
const filesOf = (sim, { attachments }) => attachments.map(({ id }) => String(Buffer.from(sim.cdn.read(id).data)));
const suggested = async (visitor, typed) => (await visitor.complete('snl new', 'board', typed)).choices;

test('a refused form comes back with its text, and its message turns into the preview and then the receipt', async () => {
  const { mo, ana } = await startRig();
  const typed = 'name: Jungle\nladder 10 7';
  const { message } = await mo.submit((await mo.command('snl-mod board create')).modal, { board: typed });
  expect(labelsOf(message)).toEqual(['Edit']);
  const { modal } = await mo.click(message, 'Edit');
  expect(valuesOf(modal)).toEqual([typed]);
  const preview = (await mo.submit(modal, { board: JUNGLE })).message;
  expect([preview.id, labelsOf(preview)]).toEqual([message.id, ['Save', 'Edit']]);
  const receipt = (await mo.click(preview, 'Save')).message;
  expect([receipt.id, labelsOf(receipt), await suggested(ana, 'jun')]).toEqual([message.id, [], ['Jungle']]);
});

test("an import's name is in its form, where it can be changed", async () => {
  const { mo } = await startRig();
  const { modal } = await mo.click(await importText(mo, JUNGLE, 'Copy'), 'Edit');
  expect(valuesOf(modal)).toEqual([JUNGLE, 'Copy']);
  await mo.click((await mo.submit(modal, { name: 'Desert' })).message, 'Save');
  expect(await suggested(mo, 'desert')).toEqual(['Desert']);
});

test('replacing a board attaches the old one', async () => {
  const { mo, sim } = await startRig();
  await save(mo, JUNGLE);
  const { modal } = await mo.command('snl-mod board edit', { board: 'Jungle' });
  const preview = (await mo.submit(modal, { board: 'name: Desert\nsize: 50' })).message;
  expect(filesOf(sim, (await mo.click(preview, 'Save and replace')).message)).toEqual([JUNGLE]);
});

test('a refused Save leaves its preview to be edited', async () => {
  const { mo } = await startRig();
  const older = await importText(mo, JUNGLE);
  await save(mo, JUNGLE);
  await expectRefused(mo.click(older, 'Save'), { refused: 'name-taken', name: 'Jungle', editable: true });
  expect(valuesOf((await mo.click(older, 'Edit')).modal)).toEqual([JUNGLE]);
});

test('a rejection turns into a preview under other rules', async () => {
  const { mo } = await startRig();
  await mo.command('snl-mod settings', { rules: 'cascade' });
  const message = await importText(mo, GORGE);
  const preview = (await mo.click(message, 'Preview under classic rules')).message;
  expect([preview.id, labelsOf(preview)]).toEqual([message.id, ['Save', 'Edit']]);
});

test('deleting a board attaches it', async () => {
  const { mo, sim } = await startRig();
  await save(mo, JUNGLE);
  expect(filesOf(sim, (await mo.command('snl-mod board delete', { board: 'Jungle' })).message)).toEqual([JUNGLE]);
});

test("an export's attachment imports again", async () => {
  const { mo, sim } = await startRig();
  const [exported] = (await mo.command('snl-mod board export', { board: 'carnival', format: 'csv' })).message
    .attachments;
  await mo.click((await mo.command('snl-mod board import', { file: sim.cdn.read(exported.id) })).message, 'Save');
  expect([exported.filename, await suggested(mo, 'carn')]).toEqual(['Carnival.csv', ['Carnival', 'Carnival 2']]);
});

test('a large file is refused before it is fetched', async () => {
  const { mo, sim } = await startRig();
  const serve = vi.spyOn(sim.cdn, 'serve');
  const file = { name: 'big.csv', data: Buffer.alloc(FILE_LIMITS.bytes + 1, '#') };
  await expectRefused(mo.command('snl-mod board import', { file }), {
    refused: 'file-too-big',
    limit: FILE_LIMITS.bytes,
  });
  expect(serve).not.toHaveBeenCalled();
});

test('a text file has a lower limit than a zip', async () => {
  const { mo } = await startRig();
  const file = { name: 'big.csv', data: Buffer.alloc(LIMITS.bytes + 1, 'a') };
  const refusal = { refused: 'unopenable-file', problem: { cause: 'text-too-big' } };
  await expectRefused(mo.command('snl-mod board import', { file }), refusal);
});

test('more faults than a message holds come as a file', async () => {
  const { mo } = await startRig();
  const message = await importText(mo, 'ladder 1\n'.repeat(5000));
  expect([labelsOf(message), message.attachments[0].filename]).toEqual([[], 'faults.txt']);
});

test('100 boards fit the suggestions, and the list turns its pages in place', async () => {
  const { mo, bot, server } = await startRig();
  await fill(bot.app, 100, server.id);
  expect(await suggested(mo, 'b')).toHaveLength(25);
  const { message } = await mo.command('snl-mod board list');
  const last = (await mo.click(message, 'Last')).message;
  const disabled = last.components[0].components.map((button) => button.disabled);
  expect([last.id, disabled]).toEqual([message.id, [false, false, true, true]]);
});

test('each option of the settings reaches its setting', async () => {
  const { mo, bot, server, channel } = await startRig();
  const stored = () => bot.app.store.read.servers.getSettings(server.id);
  server.roles.push({ id: '71', name: 'One' }, { id: '72', name: 'Two' });
  const defaults = { board: 'Sprint', rules: 'party', style: 'picture', theme: 'dark' };
  const lists = { 'add-channel': channel.id, 'add-starter': '72' };
  await mo.command('snl-mod settings', { ...defaults, ...lists, clock: '1m', 'moderator-role': '71' });
  expect(await stored()).toEqual({
    ...defaults,
    clock: 60_000,
    discordLocale: 'en-US',
    moderatorRole: '71',
    channels: [channel.id],
    starterRoles: ['72'],
  });
  const removals = { 'remove-channel': channel.id, 'remove-starter': '72', reset: 'moderator-role' };
  const { message } = await mo.command('snl-mod settings', removals);
  expect(await stored()).toMatchObject({ channels: [channel.id], starterRoles: ['72'] });
  for (const label of ['Allow every channel', 'Let everyone open games']) await mo.click(message, label);
  expect(await stored()).toEqual({
    ...defaults,
    clock: 60_000,
    discordLocale: 'en-US',
    channels: [],
    starterRoles: [],
  });
});

test('a thread counts as its channel', async () => {
  const { mo, ana, sim, server, channel } = await startRig();
  await mo.command('snl-mod settings', { 'add-channel': channel.id });
  const { message } = await sim.visit(ana.user, sim.addChannel({ server, parent: channel })).command('snl new');
  expect(labelsOf(message)).toContain('Join');
});

test('deleting the only allowed channel allows none, until the list is reset', async () => {
  const { mo, ana, sim, server } = await startRig();
  const allowed = sim.addChannel({ server });
  await mo.command('snl-mod settings', { 'add-channel': allowed.id });
  sim.deleteChannel(allowed);
  await vi.waitFor(() => expectRefused(ana.command('snl new'), { refused: 'wrong-channel', channels: [] }), 20_000);
  await mo.command('snl-mod settings', { reset: 'channels' });
  expect(labelsOf((await ana.command('snl new')).message)).toContain('Join');
});

test('odds are exact for the present position', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben], { rules: 'plain' });
  expect((await rig.cy.click(board, 'Odds')).message.content).toMatch(/Ana.* 50\.8%.* 39 .*\n.*Ben.* 49\.2%/);
});
