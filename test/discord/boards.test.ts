import { expect, test } from 'vitest';
import { expectRefusal, startRig } from '../support/discord.js';
import { labelsOf, playOut, textOf } from '../support/playing.js';

const JUNGLE = 'name: Jungle\nsize: 12\nladder 7 10\nsnake 11 8\n';
const file = (name, text) => ({ file: { name, data: Buffer.from(text) } });

async function save(mo, text) {
  const { message } = await mo.command('snl-mod board import', file('board.txt', text));
  return (await mo.click(message, 'Save')).message;
}

test('a refused board comes back with its text and faults, and a mended one is previewed, saved and played', async () => {
  const rig = await startRig();
  const { mo, ana } = rig;
  const notes = [1, 2, 3, 4, 5, 6].map((square) => `note ${square} Mind **the** @everyone`).join('\n');
  const typed = `name: Jungle\nsize: 12\nladder 10 7\nsnake 12 8\n${notes}`;
  const refused = (await mo.submit((await mo.command('snl-mod board create')).modal, { board: typed })).message;
  expect(refused.content).toMatch(/2 faults.*\n- Line 3.*10→7 does not go up.*\n- Line 4.*starts on 12/);
  await rig.restart();
  const { modal } = await mo.click(refused, 'Edit');
  expect(modal.components[0].component.value).toBe(typed);
  const preview = (await mo.submit(modal, { board: JUNGLE + notes })).message;
  expect(textOf(preview)).toMatch(/turns on average[\s\S]*bites most: 11→8[\s\S]*Not saved yet/);
  await expectRefusal(ana.command('snl new', { board: 'jungle' }), /no board called/);
  await mo.click(preview, 'Save');
  await expectRefusal(mo.click(preview, 'Save'), /already used/);
  expect((await ana.complete('snl new', 'board', 'jun')).choices).toEqual(['Jungle']);
  const board = await rig.begin([ana], { board: 'JUNGLE' });
  expect((await ana.click(board, 'Roll')).message.content).toContain('\n> Mind \\*\\*the\\*\\* @\u200beveryone');
});

test("editing, renaming or deleting a board touches no game, and a server's boards are its own", async () => {
  const rig = await startRig();
  const { mo, ana, sim } = rig;
  await save(mo, JUNGLE);
  await mo.command('snl-mod settings', { board: 'jungle' });
  const stranger = sim.visit(mo.user, sim.addChannel({ server: sim.addServer() }));
  expect((await stranger.complete('snl new', 'board', 'jun')).choices).toEqual([]);
  for (const verb of ['show', 'export', 'edit', 'delete'])
    await expectRefusal(stranger.command(`snl-mod board ${verb}`, { board: 'Jungle' }), /no board called/);

  const board = await rig.begin([ana]);
  const { modal } = await mo.command('snl-mod board edit', { board: 'Jungle' });
  expect(modal.components[0].component.value).toBe(JUNGLE);
  const preview = (await mo.submit(modal, { board: 'name: Desert\nsize: 50' })).message;
  expect(textOf(preview)).toContain('Saving replaces Jungle');
  await mo.click(preview, 'Save');
  expect((await mo.command('snl-mod board list')).message.content).toMatch(
    /Boards\*\*\n- \*\*Desert\*\*, 50 squares \(the default\)\n- \*\*Classic/,
  );
  const deleted = (await mo.command('snl-mod board delete', { board: 'Desert' })).message;
  expect(String(Buffer.from(sim.cdn.read(deleted.attachments[0].id).data))).toBe('name: Desert\nsize: 50\n');
  await playOut(board, [ana]);
  expect((await rig.record()).board).toMatchObject({ name: 'Jungle', size: 12 });
  expect((await ana.command('snl new')).message.content).toContain('Classic');
});

test('an exported board imports again, and Save replaces only what its preview named', async () => {
  const { mo, sim } = await startRig();
  const exported = (await mo.command('snl-mod board export', { board: 'carnival', format: 'csv' })).message
    .attachments[0];
  const previews = [];
  for (const _ of [1, 2])
    previews.push((await mo.command('snl-mod board import', { file: sim.cdn.read(exported.id) })).message);
  expect((await mo.click(previews[0], 'Save')).message.content).toContain('**Carnival 2** is saved');
  await expectRefusal(mo.click(previews[1], 'Save'), /has since saved/);
});

test('a large file is refused before it is fetched, and the 101st board before it is read', async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  let fetched = 0;
  const serve = sim.cdn.serve.bind(sim.cdn);
  sim.cdn.serve = (url) => ++fetched && serve(url);
  await expectRefusal(
    mo.command('snl-mod board import', file('big.csv', '#'.repeat(256 * 1024 + 1))),
    /limit is 256 KB/,
  );
  const many = (await mo.command('snl-mod board import', file('many.txt', 'oops 1\n'.repeat(5000)))).message;
  expect([labelsOf(many), many.attachments[0].filename, fetched]).toEqual([[], 'faults.txt', 1]);
  await rig.bot.app.store.write('', async ({ boards }) => {
    for (let number = 0; number < 100; number++)
      await boards.add(server.id, { board: { name: `B${number}`, size: 9, squares: [] }, tasks: {} });
  });
  await expectRefusal(mo.command('snl-mod board import', file('one.txt', JUNGLE)), /100 boards/);
  expect(fetched).toBe(1);
  expect((await mo.complete('snl new', 'board', 'b')).choices).toHaveLength(25);
  expect((await mo.click((await mo.command('snl-mod board list')).message, 'Last')).message.content).toContain(
    'page 6 of 6',
  );
});

test('a generated board is previewed at the wanted length, or the possible lengths are named', async () => {
  const { mo } = await startRig();
  expect(textOf((await mo.command('snl-mod board generate', { size: 60, turns: 20, seed: 'x' })).message)).toMatch(
    /needs (19\.[6-9]|20\.[0-4]) turns/,
  );
  await expectRefusal(
    mo.command('snl-mod board generate', { size: 30, turns: 1 }),
    /run from about [\d.]+ to [\d.]+ turns/,
  );
});

test('settings decide the defaults, the channels, who may open a game and who moderates', async () => {
  const rig = await startRig();
  const { mo, ana, ben, sim, server, channel } = rig;
  const [helper, starter] = ['Helper', 'Starter'].map((name) => ({ id: sim.world.newId(), name }));
  server.roles.push(helper, starter);
  ana.user.roles.push(helper.id);
  await expectRefusal(ana.command('snl-mod board list'), /for moderators/);
  await expectRefusal(mo.command('snl-mod settings', { 'moderator-role': server.id }), /every member/);
  expect((await mo.command('snl-mod settings', { 'moderator-role': helper.id })).message.content).toContain(
    'Integrations',
  );
  await expectRefusal(ana.command('snl-mod settings', { 'moderator-role': starter.id }), /Manage Server/);
  await ana.command('snl-mod settings', {
    board: 'sprint',
    rules: 'party',
    clock: '2h',
    'add-channel': channel.id,
    'add-starter': starter.id,
  });

  await expectRefusal(ben.command('snl new'), new RegExp(`only <@&${starter.id}>`));
  ben.user.roles.push(starter.id);
  await expectRefusal(
    sim.visit(ben.user, sim.addChannel({ server })).command('snl new'),
    new RegExp(`Go to <#${channel.id}>`),
  );
  const inThread = await sim.visit(ben.user, sim.addChannel({ server, parent: channel })).command('snl new');
  expect(inThread.message.content).toMatch(/Sprint[\s\S]*party rules[\s\S]*2 hours a turn/);
  expect((await ana.command('snl-mod settings', { reset: 'channels' })).message.content).toMatch(
    /party[\s\S]*every channel/,
  );
});

test('odds are exact for the present position', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben], { rules: 'plain' });
  expect((await rig.cy.click(board, 'Odds')).message.content).toMatch(
    /Ana\*\* 50\.8%, about 39 turns.*\n.*Ben\*\* 49\.2%/,
  );
});

test('any listed channel or role will do until it is taken off, and a bad setting changes nothing', async () => {
  const { mo, ana, sim, server, channel, member } = await startRig();
  const set = async (values) => (await mo.command('snl-mod settings', values)).message.content;
  const other = sim.addChannel({ server });
  server.roles.push({ id: '71', name: 'One' }, { id: '72', name: 'Two' });
  await set({ 'add-channel': channel.id, 'add-starter': '71' });
  const before = await set({ 'add-channel': other.id, 'add-starter': '72', 'moderator-role': '71' }).then(() => set());
  await expectRefusal(mo.command('snl-mod settings', { clock: 'soon', rules: 'party' }), /will not do/);
  await expectRefusal(mo.command('snl-mod settings', { board: 'Nope', rules: 'party' }), /no board called/);
  const deputy = member('Deputy', { roles: ['71'] });
  await expectRefusal(
    deputy.command('snl-mod settings', { reset: 'moderator-role' }),
    /Only a member with Manage Server/,
  );
  expect(await set()).toBe(before);

  expect((await member('Starter', { roles: ['72'] }, other).command('snl new')).message.onlyFor).toBeNull();
  await set({ 'remove-channel': channel.id });
  await expectRefusal(ana.command('snl new'), /not allowed in this channel/);
});
