import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test, vi } from 'vitest';
import { everythingIn, freshDatabase, queryPostgres } from '../support/databases.js';
import { startDiscord, startRig } from '../support/discord.js';
import { PICTURE, startRace } from '../support/events.js';
import { askForEditor } from '../support/links.js';
import { actAsHost } from '../support/live.js';
import { playOut } from '../support/playing.js';
import { launch, snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';

const ENGINES = inject('postgres') ? ['sqlite', 'postgres'] : ['sqlite'];
const runner =
  ({ env, folder }) =>
  (args, more) =>
    snl(args, { env: { ...env, ...more }, cwd: folder });

test('health and metrics tell what the bot does, with no ids in them', async () => {
  const discord = await startDiscord({ realTime: true });
  const bot = await discord.spawnBot({ PORT: '0' });
  const [address] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const status = async (path) => (await fetch(address + path)).status;
  discord.sim.failNext(/callback/, { status: 429 });
  for (const name of ['new', 'join']) await discord.ana.command(`snl ${name}`);
  expect([await status('/healthz'), await status('/readyz'), await status('/other')]).toEqual([200, 200, 404]);
  const lines = [
    'snl_open_games 1',
    'snl_servers 1',
    'snl_unsent_announcements 0',
    'snl_interactions_total{route="snl join",outcome="refused"} 1',
    'snl_interaction_seconds_count{route="snl new"} 1',
    'snl_discord_rate_limits_total{kind="429"} 1',
  ];
  await vi.waitFor(async () => {
    const metrics = await (await fetch(`${address}/metrics`)).text();
    expect(metrics.split('\n')).toEqual(expect.arrayContaining(lines));
    expect(metrics).not.toMatch(/="[^"]*\d{15}/);
  }, 5000);
  discord.sim.gateway.drop();
  await vi.waitFor(async () => expect([await status('/readyz'), await status('/healthz')]).toEqual([503, 200]), {
    interval: 10,
    timeout: 5000,
  });
  for (const line of bot.output.stdout.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
});

test('doctor says how to fix each thing, changes nothing, and passes once they are fixed', async () => {
  const discord = await startDiscord({ realTime: true });
  const run = runner(discord);
  discord.sim.application.interactions_endpoint_url = 'https://example.test';
  expect(await run(['doctor'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/FIX {2}Intents.*Clear.*\nFIX {2}Commands.*not registered.*snl run/),
  });
  expect(existsSync(discord.env.DATABASE_URL)).toBe(false);
  expect((await run(['doctor'], { DISCORD_TOKEN: 'wrong', DATABASE_URL: '/dev/null/x.db' })).stderr).toMatch(
    /Token: Discord refused.*\n.*Database: Cannot write/,
  );
  discord.sim.application.interactions_endpoint_url = null;
  await discord.spawnBot();
  expect(await run(['doctor'])).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringContaining('sound and current'),
  });
});

describe('doctor --live', () => {
  test('prints a line for each check within the rate limits, and reports no token, name or id', async () => {
    const discord = await startDiscord({ realTime: true, limits: true });
    const { sim, mo, channel, folder, exchanges } = discord;
    await discord.spawnBot();
    actAsHost(discord);
    const { code, stdout, stderr } = await runner(discord)(['doctor', '--live', channel.id]);
    expect([code, stderr, channel.messages]).toEqual([0, '', []]);
    expect(stdout).toMatch(/ok {3}Node.*ok {3}Picture.*Step 3 of 3.*ok {3}Cleanup.*doctor-report\.txt/s);
    expect(exchanges.filter(({ status }) => status === 429)).toEqual([]);
    const report = readFileSync(join(folder, 'data/doctor-report.txt'), 'utf8');
    expect(report).toMatch(/ok {3}Live board.*"last_message_id": "string"/s);
    expect(report).not.toMatch(new RegExp(`${sim.token}|token-|\\b${mo.user.name}\\b|Referee|holiday|general|\\d{17}`));
  });

  test.each(['SIGINT', 'SIGHUP'])('removes its messages after %s', async (signal) => {
    const { env, folder: cwd, channel } = await startDiscord({ realTime: true });
    const doctor = launch(['doctor', '--live', channel.id], { env, cwd });
    await doctor.printed(/Step 1 of 3/);
    expect(await doctor.kill(signal)).toMatchObject({ code: 1, stderr: expect.stringContaining('You stopped') });
    expect(channel.messages).toEqual([]);
  });
});

describe.each(ENGINES)('on %s', (engine) => {
  test('a backup taken under load restores and verifies, and restoring overwrites nothing unasked', async () => {
    const discord = await startDiscord({ realTime: true, engine });
    const { sim, server, folder } = discord;
    const run = runner(discord);
    const bot = await discord.spawnBot();
    let busy = true;
    const load = Array.from({ length: 4 }, async () => {
      const ana = sim.visit(discord.ana.user, sim.addChannel({ server }));
      while (busy) {
        await ana.command('snl new');
        await playOut((await ana.command('snl start')).message, [ana]);
      }
    });
    await vi.waitFor(() => expect(discord.exchanges.length).toBeGreaterThan(200), 20_000);
    expect(await run(['backup', 'saved.db'])).toMatchObject({ code: 0 });
    busy = false;
    await Promise.all(load);
    expect((await run(['backup', 'saved.db'])).stderr).toMatch(/already exists/);
    expect((await run(['restore', 'saved.db', '--replace'])).stderr).toMatch(/Stop it first/);
    await bot.kill('SIGTERM');

    const before = (await run(['export'])).stdout;
    expect((await run(['restore', 'saved.db'])).stderr).toMatch(/Add --replace/);
    const [, kept] = (await run(['restore', 'saved.db', '--replace'])).stdout.match(/is now in (.*)\./);
    expect((await run(['export'], { DATABASE_URL: kept })).stdout).toBe(before);
    const restored = (await run(['export'])).stdout;
    expect(restored).toBe((await run(['export'], { DATABASE_URL: 'saved.db' })).stdout);
    writeFileSync(join(folder, 'games'), restored);
    expect(await run(['verify', 'games'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('follows from the secret'),
    });
  });

  test('two processes start at once with a shard each, and each answers its own servers', async () => {
    const discord = await startDiscord({ realTime: true, engine });
    const { sim } = discord;
    const [even, odd] = [0n, 1n].map((shard) =>
      sim.visit(discord.ana.user, sim.addChannel({ server: sim.addServer({ id: String((1000n + shard) << 22n) }) })),
    );
    const bots = await Promise.all(['0', '1'].map((SHARDS) => discord.spawnBot({ SHARDS, SHARD_COUNT: '2' })));
    for (const visitor of [even, odd]) await visitor.command('snl new', { board: 'sprint' });
    sim.failNext(/^\/channels/, { status: 500 }, 4);
    await playOut((await even.command('snl start')).message, [even]);
    await vi.waitFor(() => expect(discord.exchanges.filter(({ status }) => status === 500)).toHaveLength(4), 20_000);
    await bots[0].kill();
    expect((await odd.command('snl start')).message.content).toContain('Your turn');
    await vi.waitFor(() => expect(discord.said(/🏆/, even.channel)).toHaveLength(1), 30_000);
  });

  test("one process's link to the editor is used at another, and only once", async () => {
    const discord = await startDiscord({ realTime: true, engine });
    const origin = 'https://snl.example.com';
    const web = { SHARD_COUNT: '2', PUBLIC_URL: origin, WEB_PORT: '0', WEB_HOST: '127.0.0.1' };
    const bots = await Promise.all(['0', '1'].map((SHARDS) => discord.spawnBot({ ...web, SHARDS })));
    const { pathname, hash } = new URL(await askForEditor(discord.mo));
    const addresses = bots.map(({ output }) => output.stdout.match(/served at (http:[\d/.:]+)/)[1] + pathname);
    const post = (address, body, cookie = '') => fetch(address, { method: 'POST', body, headers: { origin, cookie } });
    const responses = await Promise.all(addresses.map((address) => post(`${address}session`, hash.slice(1))));
    const winner = responses.findIndex(({ ok }) => ok);
    const cookie = responses[winner].headers.get('set-cookie');
    expect([responses[1 - winner].status, cookie]).toEqual([401, expect.stringContaining('Secure')]);
    const saved = await post(
      `${addresses[1 - winner]}api/save`,
      JSON.stringify({ text: 'name: Far\nsize: 9', rules: 'classic' }),
      cookie,
    );
    expect(await saved.json()).toMatchObject({ name: 'Far' });
  });
});

test('the web port is opened only with PUBLIC_URL', async () => {
  const discord = await startDiscord({ realTime: true });
  const WEB_PORT = new URL(discord.sim.address).port;
  // That port is taken, so a bot that tried it would not start.
  await (await discord.spawnBot({ WEB_PORT })).kill();
  await expect(
    discord.spawnBot({ WEB_PORT, WEB_HOST: '127.0.0.1', PUBLIC_URL: 'https://snl.example.com' }),
  ).rejects.toThrow('Set WEB_PORT to another');
});

test('one process takes as many shards as Discord recommends', async () => {
  const discord = await startDiscord({ realTime: true, shards: 3 });
  await discord.spawnBot();
  expect([discord.sim.gateway.identifies, (await discord.ana.command('snl new')).message.onlyFor]).toEqual([3, null]);
});

test('a damaged database is set aside only when asked, and a damaged backup is refused', async () => {
  const rig = await startRig();
  const run = runner(rig);
  await rig.begin([rig.ana]);
  const [, saved] = (await run(['backup'])).stdout.match(/checked (.*)\./);
  writeFileSync(join(rig.folder, 'broken.db'), 'not a database at all');
  expect((await run(['restore', 'broken.db'], { DATABASE_URL: 'new.db' })).stderr).toMatch(/damaged/);
  expect((await run(['restore', saved], { DATABASE_URL: 'broken.db' })).code).toBe(1);
  expect((await run(['restore', saved, '--replace'], { DATABASE_URL: 'broken.db' })).stdout).toMatch(
    /is now broken\.db\.unusable.*\nCopied 1 game/,
  );
  expect(readdirSync(rig.folder).filter((name) => /tmp|partial/.test(name))).toEqual([]);
});

describe.runIf(inject('postgres'))('with PostgreSQL', () => {
  test('copy moves every row, and the game goes on there', async () => {
    const rig = await startRig();
    const { submit } = await startRace(rig);
    await rig.ana.command('snl roll');
    await submit(rig.ana, { picture: PICTURE });
    const [file, url] = [rig.env.DATABASE_URL, await freshDatabase('postgres')];
    expect((await runner(rig)(['copy', file, url])).stdout).toMatch(/Copied 1 game/);
    const sorted = async (DATABASE_URL) =>
      JSON.parse(await everythingIn({ env: { DATABASE_URL } }))
        .map((rows) => rows.map((row) => JSON.stringify(row)).sort())
        .sort();
    expect(await sorted(url)).toEqual(await sorted(file));
    rig.env.DATABASE_URL = url;
    await rig.restart();
    expect((await rig.mo.command('snl-mod event queue')).message.content).toContain('1 proof waiting');
  });

  test('while the database is away players are told so, and afterwards the game goes on', async () => {
    const rig = await startRig({ engine: 'postgres', errorsExpected: true });
    const name = rig.env.DATABASE_URL.split('/').at(-1);
    await rig.begin([rig.ana]);
    await rig.bot.catchUp();
    await queryPostgres(inject('postgres'), `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await queryPostgres(
      inject('postgres'),
      `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
    );
    expect((await rig.ana.command('snl roll')).message.content).toMatch(/cannot reach its database/);
    await queryPostgres(inject('postgres'), `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await rig.ana.command('snl roll');
    expect((await rig.record()).moves).toHaveLength(1);
  });

  test('a player whose connection breaks during the commit is not told that nothing changed', async () => {
    const rig = await startRig({ engine: 'postgres', errorsExpected: true });
    await rig.begin([rig.ana]);
    await queryPostgres(
      rig.env.DATABASE_URL,
      `CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END';
       CREATE CONSTRAINT TRIGGER cut AFTER INSERT ON events INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cut()`,
    );
    expect((await rig.ana.command('snl roll')).message.content).toMatch(/shows whether that counted/);
  });

  test('a wrong URL gives one line without its password', async () => {
    const { code, stderr } = await runner(await startDiscord())(['run'], {
      DATABASE_URL: inject('postgres').replace('snl@', 'nobody:hunter2@'),
    });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot use the PostgreSQL database \(.*nobody.*\n$/)]);
    expect(stderr).not.toContain('hunter2');
  });
});

test.each(['backup', 'export'])("snl %s names the playground's file to someone who has only that", async (name) => {
  const cwd = scratch();
  const playground = launch(['playground'], { cwd, env: { PORT: '0' } });
  await playground.printed(/Ctrl\+C/).finally(() => playground.kill('SIGTERM'));
  const [, DATABASE_URL] = (await snl([name], { cwd })).stderr.match(/set DATABASE_URL=(.*)\.\n/);
  expect(await snl([name], { cwd, env: { DATABASE_URL } })).toMatchObject({ code: 0, stderr: '' });
});
