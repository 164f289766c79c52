import { expect, test, vi } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/app/time.js';
import { startDiscord, startRig } from '../support/discord.js';
import { playOut } from '../support/playing.js';

// Nobody is charged for time in which they could not roll.

const TIMED = { clock: '30s', rules: 'plain' };
const timeouts = async (rig, channel) =>
  (await rig.record(channel)).events.filter(({ type }) => type === 'missed').length;

/** Resolves once the bot has heard of it. */
async function setAvailable(rig, available) {
  rig.sim.setAvailable(rig.server, available);
  await rig.sim.visit(rig.ana.user, rig.sim.addChannel()).command('snl help');
  await rig.bot.catchUp();
}

test("a server's outage stops its clocks, and gives back the time that was left", async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], TIMED);
  await rig.pass(10 * SECOND);
  await setAvailable(rig, false);
  for (let turn = 0; turn < 6; turn++) await rig.pass(MINUTE);
  await setAvailable(rig, true);
  await rig.pass(19 * SECOND);
  expect([await timeouts(rig), (await rig.game()).state.phase]).toEqual([0, 'playing']);
  await rig.pass(SECOND);
  expect(await timeouts(rig)).toBe(1);
});

test("a server's outage stops no other's clock", async () => {
  const rig = await startRig();
  const channel = rig.sim.addChannel({ server: rig.sim.addServer() });
  await rig.begin([rig.sim.visit(rig.ana.user, channel)], TIMED);
  await setAvailable(rig, false);
  await rig.pass(30 * SECOND);
  expect(await timeouts(rig, channel)).toBe(1);
});

test("a server's outage outlasts a restart of the bot", async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], TIMED);
  await setAvailable(rig, false);
  await rig.restart(SECOND);
  await rig.pass(HOUR);
  await setAvailable(rig, true);
  expect(await timeouts(rig)).toBe(0);
});

test('a bot that is stopped behind a rate limit ends, and sends the rest at its next start', async () => {
  const { sim, ana, spawnBot, said } = await startDiscord({ realTime: true });
  const bot = await spawnBot();
  const limited = new Promise((resolve) => sim.on('exchange', ({ status }) => status === 429 && resolve()));
  sim.failNext(/^\/channels\//, { status: 429, retryAfter: 600 });
  await ana.command('snl new', { board: 'sprint', rules: 'quick' });
  await playOut((await ana.command('snl start')).message, [ana]);
  await limited;
  await bot.kill('SIGTERM');
  await spawnBot();
  await vi.waitFor(() => expect(said(/🏆/)).toHaveLength(1), 20_000);
});

test('a socket that dies silently counts no miss, and gives back the time that was left', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], TIMED);
  await rig.pass(10 * SECOND);
  rig.sim.gateway.mute();
  for (let ticks = 0; ticks < 2; ticks++) {
    rig.clock.now += 7 * SECOND;
    await rig.bot.catchUp();
  }
  expect(rig.bot.connection.connected).toBe(false);
  rig.clock.now += MINUTE;
  rig.sim.gateway.drop();
  await rig.cy.command('snl help');
  await rig.bot.catchUp();
  await rig.pass(19 * SECOND);
  expect(await timeouts(rig)).toBe(0);
  await rig.pass(SECOND);
  expect(await timeouts(rig)).toBe(1);
});

test('SIGTERM logs no failure of the work that it cuts short', async () => {
  const { sim, ana, spawnBot } = await startDiscord({ realTime: true });
  const bot = await spawnBot();
  const held = new Promise((resolve) => {
    // The win's answer comes just after the three seconds that the bot waits.
    sim.fault = ({ path }) => (/messages$/.test(path) ? resolve() || { delay: 3250 } : undefined);
  });
  await ana.command('snl new', { board: 'sprint', rules: 'quick' });
  await playOut((await ana.command('snl start')).message, [ana]);
  await held;
  const { code, stdout } = await bot.kill('SIGTERM');
  expect([code, stdout.split('\n').filter((line) => /"level":"(warn|error)"/.test(line))]).toEqual([0, []]);
});
