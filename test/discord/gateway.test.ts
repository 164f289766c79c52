import { Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../src/app/time.js';
import { Connection } from '../../src/discord/connection.js';
import { CannotConnect } from '../../src/discord/outages.js';
import { startRig } from '../support/discord.js';

const until = (condition) => vi.waitUntil(condition, { interval: 5, timeout: 20_000 });

const serverOnShard = (sim, shard) => sim.addServer({ id: String(BigInt(600 + shard) << 22n) });

/** A second connection to the rig's Discord, which has yet to be opened. */
function anotherConnection({ sim, bot }, token = sim.token) {
  const connection = new Connection({ token, rest: bot.rest.bot, now: bot.app.now, log: bot.app.log });
  onTestFinished(() => connection.close());

  return { connection, open: () => connection.open() };
}

test('it takes as many shards as Discord recommends, and answers on each', async () => {
  const { sim, bot, ana } = await startRig({ shards: 3 });
  expect([bot.connection.connected, sim.gateway.identifies]).toEqual([true, 3]);
  for (const shard of [0, 1, 2]) {
    const channel = sim.addChannel({ server: serverOnShard(sim, shard) });
    expect((await sim.visit(ana.user, channel).command('snl new')).message.onlyFor).toBeNull();
  }
});

test('it takes only the shards that the settings name', async () => {
  const { sim, bot } = await startRig({ settings: { SHARDS: '0,2', SHARD_COUNT: '3' } });
  expect(bot.connection.connected).toBe(true);
  expect([0, 1, 2].map((shard) => sim.gateway.isOnline(serverOnShard(sim, shard)))).toEqual([true, false, true]);
});

test('it is not connected while one shard is away, and that shard resumes with what it missed', async () => {
  const { sim, bot, ana } = await startRig({ shards: 2 });
  const server = serverOnShard(sim, 1);
  sim.gateway.drop(4000, server);
  const missed = sim.visit(ana.user, sim.addChannel({ server })).command('snl new');
  await until(() => !bot.connection.connected);
  expect((await missed).message.onlyFor).toBeNull();
  await until(() => bot.connection.connected);
  expect(sim.gateway).toMatchObject({ identifies: 2, resumes: 1 });
});

test.each([
  [4004, /refused DISCORD_TOKEN/],
  [4010, /Check SHARDS and SHARD_COUNT/],
  [4011, /Raise SHARD_COUNT/],
  [4012, /code 4012\. Upgrade snl/],
  [4013, /code 4013\. Upgrade snl/],
  [4014, /refused the Guilds intent/],
])('close code %d loses the connection, with the fix', async (code, fix) => {
  const { sim, bot } = await startRig();
  sim.gateway.drop(code);
  const failure = await bot.connection.lost;
  expect(failure).toBeInstanceOf(CannotConnect);
  expect(failure.message).toMatch(fix);
  expect(bot.connection.connected).toBe(false);
});

test('opening with a wrong token fails with the fix', async () => {
  const { open } = anotherConnection(await startRig(), 'wrong.token');
  await expect(open()).rejects.toThrow(/refused DISCORD_TOKEN/);
});

test("a connection is not connected until it is opened, and never resumes another's session", async () => {
  const rig = await startRig();
  const { connection, open } = anotherConnection(rig);
  expect(connection.connected).toBe(false);
  await open();
  expect(connection.connected).toBe(true);
  expect(rig.sim.gateway).toMatchObject({ identifies: 2, resumes: 0 });
});

test('closing ends the session, and requests can still be made', async () => {
  const { sim, server, bot } = await startRig();
  await bot.connection.close();
  expect(bot.connection.connected).toBe(false);
  await until(() => !sim.gateway.isOnline(server));
  expect(await bot.rest.bot.get(Routes.currentApplication())).toMatchObject({ name: 'snl' });
});

test('a silent socket is replaced at once, and the session resumes', async () => {
  const rig = await startRig();
  rig.sim.gateway.mute();
  await rig.pass(3 * SECOND);
  await until(() => rig.sim.gateway.resumes === 1);
  expect((await rig.ana.command('snl new')).message.onlyFor).toBeNull();
  expect(rig.sim.gateway.identifies).toBe(1);
});

test.each(['reset', 503])('an outage (%s) is redialled ever more slowly, and keeps the session', async (outage) => {
  const { sim, bot, pauses } = await startRig();
  sim.gateway.outage = outage;
  sim.gateway.drop();
  await until(() => sim.gateway.dials >= 5);
  sim.gateway.outage = undefined;
  await until(() => bot.connection.connected);
  expect(sim.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  for (const [index, longest] of [1000, 2000, 4000, 8000].entries()) {
    expect(pauses[index]).toBeGreaterThanOrEqual(longest / 2);
    expect(pauses[index]).toBeLessThanOrEqual(longest);
  }

  const waited = pauses.length;
  sim.gateway.drop();
  await until(() => sim.gateway.resumes === 2);
  expect(pauses).toHaveLength(waited);
});

test.each([/^\/applications\/@me/, /commands$/, /^\/gateway$/, /^\/gateway\/bot/])(
  'the start waits out 503s of %s',
  async (path) => {
    const rig = await startRig();
    rig.sim.failNext(path, { status: 503 }, 9);
    await rig.restart();
    expect(rig.exchanges.filter(({ status }) => status === 503)).toHaveLength(9);
    expect(rig.logs.filter(({ msg }) => /Discord is not answering/.test(msg))).not.toEqual([]);
    expect((await rig.ana.command('snl new')).message.onlyFor).toBeNull();
  },
);

test('the start waits out a 503 of the gateway itself', async () => {
  const rig = await startRig();
  rig.sim.gateway.outage = 503;
  const starting = rig.restart();
  await until(() => rig.sim.gateway.dials >= 3);
  rig.sim.gateway.outage = undefined;
  await starting;
  expect(rig.bot.connection.connected).toBe(true);
});

test('channels and roles that were deleted while the session was lost are noticed', async () => {
  const rig = await startRig();
  const { sim, server, mo, ana } = rig;
  const [kept, lost] = ['kept', 'lost'].map((name) => ({ id: sim.world.makeId(), name }));
  server.roles.push(kept, lost);
  const [gone, posts] = [sim.addChannel({ server }), sim.addChannel({ server })];
  const [goneThread, archived] = [1, 2].map(() => sim.addChannel({ server, parent: rig.channel }));
  const channels = [rig.channel, gone, goneThread, archived];
  for (const channel of channels) await rig.begin([sim.visit(ana.user, channel)]);
  await mo.command('snl-mod settings', { daily: posts.id, 'moderator-role': lost.id, 'add-starter': kept.id });
  await rig.bot.catchUp();

  sim.gateway.invalidate();
  for (const channel of [gone, goneThread, posts]) sim.deleteChannel(channel);
  server.roles.pop();
  archived.archived = true;
  await until(() => sim.gateway.identifies === 2);
  await mo.command('snl help');
  await rig.bot.catchUp();

  const games = await Promise.all(channels.map((channel) => rig.game(channel)));
  expect(games.map(({ state }) => state.ending)).toEqual([null, 'gone', 'gone', null]);
  const { dailyChannel, moderatorRole, starterRoles } = await rig.bot.app.store.read.servers.getSettings(server.id);
  expect([dailyChannel, moderatorRole, starterRoles]).toEqual([undefined, undefined, [kept.id]]);
});
