import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { verify } from '../../src/library/index.js';
import { expectRefused, startDiscord } from '../support/discord.js';
import { labelsOf, playOut, resultsIn } from '../support/playing.js';
import { MAIN, snl } from '../support/program.js';

const exported = async ({ env, folder }) =>
  (await snl(['export'], { env, cwd: folder })).stdout.trim().split('\n').map(JSON.parse);

test('after SIGKILL in mid-game the same game goes on with its old buttons, and its export verifies', async () => {
  const discord = await startDiscord({ realTime: true });
  const { ana, ben, folder, sim } = discord;
  const first = await discord.spawnBot();
  expect(first.output.stdout).toMatch(/discord\.com\/oauth2\/authorize\?client_id=\d+/);
  await ana.command('snl new', { rules: 'plain' });
  await ben.command('snl join');
  const { message: board } = await ana.command('snl roll');
  await first.kill();
  const [running] = await exported(discord);
  expect(running).toMatchObject({
    players: [ana.user.id, ben.user.id],
    channelId: discord.channel.id,
    winner: null,
    proof: { secret: null },
  });

  const second = await discord.spawnBot();
  expect((await ben.command('snl board')).message.content).toBe(board.content);
  await playOut(board, [ana, ben]);
  expect(await second.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  const [finished] = await exported(discord);
  expect(finished.moves[0]).toEqual(running.moves[0]);
  expect(resultsIn(discord.channel).map(({ pinged }) => pinged)).toEqual([[finished.winner]]);
  writeFileSync(join(folder, 'all.jsonl'), JSON.stringify(finished));
  expect((await snl(['verify', 'all.jsonl'], { cwd: folder })).code).toBe(0);
  expect(verify(finished)).toMatchObject({ ok: true, dice: 'checked' });
  expect(first.output.stdout + second.output.stdout).not.toContain(sim.token);
});

test('SIGTERM finishes a reply that is in flight', async () => {
  const discord = await startDiscord({ realTime: true });
  const bot = await discord.spawnBot();
  discord.sim.fault = () => {
    discord.sim.fault = () => undefined;
    bot.kill('SIGTERM');
    return { status: 429, delay: 200 };
  };
  expect(labelsOf((await discord.ana.command('snl new')).message)).toContain('Join');
  expect((await bot.ended).code).toBe(0);
});

test('SIGTERM ends a bot that is waiting to reconnect', async () => {
  const discord = await startDiscord({ realTime: true });
  const bot = await discord.spawnBot({ PORT: '0' });
  const [address] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
  discord.sim.gateway.drop();
  await vi.waitFor(async () => expect((await fetch(`${address}/readyz`)).status).toBe(503), {
    interval: 10,
    timeout: 5000,
  });
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});

test('a full disk gets an honest private answer and changes nothing', async () => {
  const discord = await startDiscord({ realTime: true });
  // The shell's limit on a file's size stands in for the disk's.
  await discord.spawnBot(
    {},
    { command: ['bash', '-c', 'trap "" XFSZ; ulimit -f 500; exec "$@"', '--', process.execPath, MAIN] },
  );
  await discord.ana.command('snl new', { board: 'odyssey', dice: 'sluggish' });
  await discord.ana.command('snl start');
  let shown = -1;
  let message;
  do {
    shown++;
    ({ message } = await discord.ana.command('snl roll'));
  } while (!message.onlyFor);
  const [reference] = message.content.match(/\b[0-9a-f]{8}\b/);
  // To SQLite, that limit is a failed write rather than a full disk.
  await expectRefused({ message }, { refused: 'storage', trouble: 'unavailable', reference });
  expect((await exported(discord))[0].moves).toHaveLength(shown);
});

test('a token that is reset while the bot runs ends it with one line', async () => {
  const discord = await startDiscord({ realTime: true });
  const bot = await discord.spawnBot();
  discord.sim.gateway.drop(4004);
  expect(await bot.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Discord refused DISCORD_TOKEN.*\n$/),
  });
});

test.each([
  [{ DISCORD_TOKEN: '' }, /DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: 'wrong.secret.token' }, /Discord refused DISCORD_TOKEN/],
  [{ DISCORD_TOKEN: 'wrong secret' }, /DISCORD_TOKEN holds a space/],
  [{ DATABASE_URL: '/dev/null/snl.db' }, /Cannot write the database/],
  [{ DATABASE_URL: 'mysql://secret@x' }, /file path or a postgres/],
  [{ RATE_LIMIT: 'lots' }, /RATE_LIMIT must be a whole number/],
  [{ SHARDS: '2', SHARD_COUNT: '2' }, /SHARD_COUNT above/],
])('%o gives one clear line and a non-zero exit', async (wrong, line) => {
  const { env, folder } = await startDiscord();
  const { code, stdout, stderr } = await snl(['run'], { env: { ...env, ...wrong }, cwd: folder });
  expect([code, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(line);
  expect(stderr).not.toContain('secret');
});

test('settings come from .env as Windows saves it', async () => {
  const { env, folder, spawnBot, sim } = await startDiscord({ realTime: true });
  writeFileSync(join(folder, '.env'), `\ufeffDISCORD_TOKEN="${env.DISCORD_TOKEN}"\r\nPORT=\r\n`, 'utf16le');
  await spawnBot({ DISCORD_TOKEN: '' });
  await vi.waitFor(() => expect(sim.gateway.identifies).toBe(1));
});

test.each([
  [/damaged/, (path) => writeFileSync(path, readFileSync(path).fill(7, 4096, statSync(path).size - 4096))],
  [/damaged/, (path) => writeFileSync(path, 'not a database, but a letter')],
  [/newer release/, (path) => new Database(path).exec('INSERT INTO snl_migrations VALUES (9999999999999)').close()],
  [/another program/, (path) => new Database(path).exec('DROP TABLE snl_migrations').close()],
])('a file that is %s is refused at start and left untouched', async (line, spoil) => {
  const { env, folder, spawnBot } = await startDiscord({ realTime: true });
  await (await spawnBot()).kill('SIGTERM');
  spoil(env.DATABASE_URL);
  const before = readFileSync(env.DATABASE_URL);
  expect(await snl(['run'], { env, cwd: folder })).toMatchObject({ code: 1, stderr: expect.stringMatching(line) });
  expect(readFileSync(env.DATABASE_URL).equals(before)).toBe(true);
});
