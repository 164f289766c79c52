import { Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CannotConnect, Connection } from '../../src/discord/connection.js';
import { startRig } from '../support/discord.js';

const until = (condition) => vi.waitUntil(condition, { interval: 5, timeout: 20_000 });

const serverOnShard = (sim, shard) => sim.addServer({ id: String(BigInt(600 + shard) << 22n) });

/** A second connection to the rig's Discord, which has yet to be opened. */
function anotherConnection({ sim, env, bot }, token = sim.token) {
  const connection = new Connection({ token, apiUrl: env.DISCORD_API_URL });
  onTestFinished(() => connection.close());
  const ignore = () => {};
  return { connection, open: () => connection.open(bot.app, ignore, ignore) };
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
  expect(await bot.connection.rest.get(Routes.currentApplication())).toMatchObject({ name: 'snl' });
});
