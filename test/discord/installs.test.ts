import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.js';
import { BOT_PERMISSIONS } from '../../src/simulator/world.js';
import { everythingIn } from '../support/databases.js';
import { startRig } from '../support/discord.js';
import { labelsOf, textOf } from '../support/playing.js';

// The ways in which a place can have the app: with its bot user, with its commands alone, or through a member.

/** Ana and Mo in a channel of a new server, or of a group DM. */
function visit({ sim, ana, mo }, serverFields) {
  const channel = sim.addChannel({ server: serverFields && sim.addServer(serverFields) });
  return { channel, ana: sim.visit(ana.user, channel), mo: sim.visit(mo.user, channel) };
}

const COMMANDS_ONLY = { hasBot: false, commandsOnly: true };
const holds = async (rig, { id }) => (await everythingIn(rig)).includes(id);

test('a server that has only the commands keeps its games across a restart', async () => {
  const rig = await startRig();
  const { channel, ana, mo } = visit(rig, COMMANDS_ONLY);
  await mo.command('snl-mod settings', { rules: 'plain' });
  await rig.begin([ana]);
  await rig.restart();
  expect((await rig.game(channel)).state.phase).toBe('playing');
});

test('a server that has only the commands is never posted to', async () => {
  const rig = await startRig();
  await rig.begin([visit(rig, COMMANDS_ONLY).ana], { clock: '1m' });
  await rig.pass(MINUTE);
  expect(rig.exchanges.filter(({ status }) => status === 403)).toEqual([]);
});

test.each([
  ['has only the commands', COMMANDS_ONLY],
  ['has the app only through a member', { hasBot: false }],
])('the data of a server that %s stays while it is used, and goes after 90 idle days', async (_, fields) => {
  const rig = await startRig();
  const { channel, ana } = visit(rig, fields);
  await rig.begin([ana]);
  await rig.pass(80 * DAY);
  await ana.command('snl stats');
  await rig.pass(89 * DAY);
  expect(await holds(rig, channel)).toBe(true);
  await rig.pass(DAY);
  expect([await holds(rig, channel), await holds(rig, channel.server)]).toEqual([false, false]);
});

test('a server that has the bot keeps its data however idle it is', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  for (const _ of [1, 2]) await rig.pass(200 * DAY);
  expect(await holds(rig, rig.channel)).toBe(true);
});

test('a server that removed the bot keeps its data while members play on with their own install', async () => {
  const rig = await startRig();
  rig.sim.setBotPresent(rig.server, false);
  await rig.ana.command('snl help');
  await rig.pass(20 * DAY);
  await rig.begin([rig.ana]);
  await rig.pass(20 * DAY);
  expect((await rig.game()).state.phase).toBe('playing');
});

test('a game in a DM goes 90 days after its end', async () => {
  const rig = await startRig();
  const { channel, ana } = visit(rig);
  await rig.begin([ana]);
  await ana.command('snl stop');
  await rig.pass(89 * DAY);
  expect(await holds(rig, ana.user)).toBe(true);
  await rig.pass(DAY);
  expect([await holds(rig, channel), await holds(rig, ana.user)]).toEqual([false, false]);
});

test('where external apps are denied, a lobby says that nobody else sees it, and its buttons still work in place', async () => {
  const rig = await startRig();
  const { ana } = visit(rig, { hasBot: false, deniesExternalApps: true });
  const lobby = (await ana.command('snl new')).message;
  expect(textOf(lobby)).toContain('Use External Apps');
  expect((await ana.click(lobby, 'Add bot')).message.id).toBe(lobby.id);
});

test('a server that has the app is not said to deny it', async () => {
  const { ana } = visit(await startRig(), { deniesExternalApps: true });
  expect(textOf((await ana.command('snl new')).message)).not.toContain('Use External Apps');
});

/** A server with a channel for each set of permissions, which then invites the bot. */
async function invite(rig, permissions, system) {
  const ids = permissions.map(() => rig.sim.world.makeId());
  const server = rig.sim.addServer({ hasBot: false, systemChannelId: ids[system] });
  const channels = ids.map((id, index) => rig.sim.addChannel({ id, server, permissions: permissions[index] }));
  rig.sim.setBotPresent(server, true);
  await rig.ana.command('snl help');
  await rig.bot.catchUp();
  return { server, channels, posted: () => channels.map(({ messages }) => messages.length) };
}

test.each([
  ['its system channel', [BOT_PERMISSIONS, BOT_PERMISSIONS], 1, [0, 1]],
  ['the first channel where it may post', [Permission.ViewChannel, BOT_PERMISSIONS, BOT_PERMISSIONS], 0, [0, 1, 0]],
  ['no channel, if it may post in none', [Permission.ViewChannel, Permission.SendMessages], 0, [0, 0]],
])('a server that invites the bot is welcomed in %s', async (_, permissions, system, expected) => {
  const rig = await startRig();
  expect((await invite(rig, permissions, system)).posted()).toEqual(expected);
  expect(rig.exchanges.filter(({ status }) => status === 403)).toEqual([]);
});

test("the welcome's Play button opens a lobby", async () => {
  const rig = await startRig();
  const [channel] = (await invite(rig, [BOT_PERMISSIONS])).channels;
  expect(labelsOf((await rig.sim.visit(rig.ana.user, channel).click(channel.messages[0], 'Play')).message)).toContain(
    'Join',
  );
});

test('neither a restart nor the end of an outage welcomes a server again', async () => {
  const rig = await startRig();
  const { server, posted } = await invite(rig, [BOT_PERMISSIONS]);
  await rig.restart(DAY);
  for (const available of [false, true]) rig.sim.setAvailable(server, available);
  await rig.ana.command('snl help');
  await rig.bot.catchUp();
  expect(posted()).toEqual([1]);
});
