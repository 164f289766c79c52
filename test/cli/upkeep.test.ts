import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR } from '../../src/app/time.js';
import { BackupSchedule } from '../../src/cli/backup-schedule.js';
import { makeDatedName } from '../../src/cli/paths.js';
import { readSettings } from '../../src/cli/settings.js';
import { openStore } from '../../src/store/open.js';
import { everythingIn } from '../support/databases.js';
import { START, startDiscord } from '../support/discord.js';
import { playOut } from '../support/playing.js';
import { launch, MAIN, snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';

const ENGINES = inject('postgres') ? ['sqlite', 'postgres'] : ['sqlite'];
const ID = '987654321987654321';

/** A database that holds something, and as many megabytes. */
async function makeDatabase(path, megabytes = 1) {
  await (await openStore(path)).close();
  const file = new Database(path);
  for (let name = 0; name < megabytes; name++)
    file.prepare("INSERT INTO proof_files VALUES ('1', ?, '1', randomblob(1048576))").run(name);
  file.close();
}

const unfinishedIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => /unfinished|partial|replaced|before/.test(name));

describe.each(ENGINES)('on %s', (engine) => {
  test('a user is erased while the bot runs, and the others play on with the old buttons', async () => {
    const discord = await startDiscord({ realTime: true, engine });
    const { env, folder: cwd, ana, ben } = discord;
    const zebedee = discord.member('Zebedee', { id: ID });
    await discord.spawnBot();
    await zebedee.command('snl new', { board: 'sprint' });
    for (const other of [ana, ben]) await other.command('snl join');
    const { message: board } = await zebedee.command('snl start');
    const erased = await snl(['erase', ID], { env, cwd });
    expect(erased).toMatchObject({ code: 0, stderr: '' });
    expect(erased.stdout).toMatch(/out of 1 game.\nThey left 1 running game.\n.*does not reach messages/);
    if (engine === 'sqlite')
      for (const ending of ['', '-wal'])
        expect(readFileSync(env.DATABASE_URL + ending).includes('Zebedee')).toBe(false);
    await vi.waitFor(() => expect(discord.said(/Former player/)).toHaveLength(1), 10_000);
    await ana.click(board, 'Roll');
    await playOut((await ana.command('snl board')).message, [ana, ben]);
    expect((await ana.command('snl verify')).message.content).toContain('The dice check out');
    expect(await everythingIn(discord)).not.toMatch(new RegExp(`Zebedee|${ID}`));
    expect((await snl(['erase', ID], { env, cwd })).stdout).toMatch(/^Nothing is stored about/);
  });

  test('a restore leaves out a user who was erased after the backup, but not one who has played since', async () => {
    const discord = await startDiscord({ realTime: true, engine });
    const options = { env: discord.env, cwd: discord.folder };
    const zebedee = discord.member('Zebedee', { id: ID });
    async function playAndBackUp(file) {
      const bot = await discord.spawnBot();
      for (const command of ['snl new', 'snl start']) await zebedee.command(command);
      await bot.kill('SIGTERM');
      await snl(['backup', file], options);
    }
    await playAndBackUp('before.db');
    await snl(['erase', ID], options);
    await playAndBackUp('after.db');

    expect((await snl(['restore', 'before.db', '--replace'], options)).stdout).toContain('Left out 1 user');
    expect(await everythingIn(discord)).not.toMatch(new RegExp(`Zebedee|${ID}`));
    await snl(['restore', 'after.db', '--replace'], options);
    expect(await everythingIn(discord)).toContain('Zebedee');
    if (engine !== 'sqlite') return;

    // On another machine, the list comes along with the first backup.
    const [cwd, list] = [scratch(), join(discord.folder, 'erased.txt')];
    const restore = () => snl(['restore', join(discord.folder, 'before.db'), '--replace'], { cwd });
    const whole = readFileSync(join(discord.folder, 'backups/erased.txt'));
    writeFileSync(list, whole.subarray(0, 40));
    expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringMatching(/Line 1 of .* is damaged/) });
    writeFileSync(list, whole);
    await restore();
    rmSync(list);
    expect((await restore()).stdout).toContain('Left out 1 user');
  });

  test('of two processes one backs up, and that backup restores', async () => {
    const { spawnBot, folder } = await startDiscord({ realTime: true, engine });
    const settings = { BACKUP_HOURS: '24', SHARD_COUNT: '2', DATA_FOLDER: folder };
    const [first, second] = await Promise.all(['0', '1'].map((SHARDS) => spawnBot({ ...settings, SHARDS })));
    const [, file] = await first.printed(/Backed up to (.*?\.db)/);
    await second.printed(/left to the process that has shard 0/);
    expect(readdirSync(join(folder, 'backups'))).toHaveLength(1);
    expect(await snl(['restore', file], { cwd: scratch() })).toMatchObject({ code: 0 });
  });
});

test.each([
  ['Ana', /17 to 20 digits/],
  [`<@${ID}>`, /17 to 20 digits/],
  [ID, /There is no database/],
])('snl erase %s is refused, and makes no database', async (id, message) => {
  const cwd = scratch();
  expect(await snl(['erase', id], { cwd })).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

test('by default there is a backup, and only the owner can read it, the database and older copies', async () => {
  const { spawnBot, folder } = await startDiscord({ realTime: true });
  const data = join(folder, 'data');
  const defaults = { BACKUP_HOURS: '', DATABASE_URL: '' };
  const listOpen = () =>
    readdirSync(data, { recursive: true }).filter((name) => statSync(join(data, name)).mode & 0o077);
  const first = await spawnBot(defaults);
  await first.printed(/Backed up to/);
  expect([statSync(data).mode & 0o777, listOpen()]).toEqual([0o700, []]);

  await first.kill();
  for (const name of ['snl.db.before-1', 'snl.db.unusable-1', 'notes.txt']) writeFileSync(join(data, name), '');
  for (const name of readdirSync(data, { recursive: true })) if (name !== 'backups') chmodSync(join(data, name), 0o644);
  expect(listOpen()).toContain('snl.db-wal');
  await spawnBot(defaults);
  expect(listOpen()).toEqual(['notes.txt']);
});

describe('the schedule', () => {
  async function startSchedule(megabytes) {
    const folder = scratch();
    const [DATABASE_URL, backups] = [join(folder, 'snl.db'), join(folder, 'backups')];
    await makeDatabase(DATABASE_URL, megabytes);
    mkdirSync(backups);
    const settings = readSettings({ DATABASE_URL, BACKUP_HOURS: '24', BACKUP_KEEP: '2' }, 'no such file');
    const [clock, errors] = [{ now: START }, []];
    const log = { info() {}, error: (_, message) => errors.push(message) };
    const restarted = () => new BackupSchedule(settings, log, () => clock.now);
    return { DATABASE_URL, backups, clock, errors, restarted, files: () => readdirSync(backups).sort() };
  }
  const ofDay = (day) => makeDatedName('scheduled-snl', START + day * DAY);

  test('keeps its pace through restarts, and prunes only its own files', async () => {
    const { backups, clock, errors, restarted, files } = await startSchedule();
    const others = [
      makeDatedName('snl', 0),
      makeDatedName('scheduled-snl-test', 0),
      'scheduled-snl-2020',
      `${ofDay(-9)}.gz`,
    ];
    for (const name of others) writeFileSync(join(backups, name), '');
    for (; clock.now < START + 3 * DAY; clock.now += 8 * HOUR) await restarted().catchUp();
    expect([files(), errors]).toEqual([[...others, ofDay(1), ofDay(2)].sort(), []]);
  });

  test('is not held up by files from the future', async () => {
    const { backups, restarted, files } = await startSchedule();
    for (const day of [300, 301]) writeFileSync(join(backups, ofDay(day)), '');
    await restarted().catchUp();
    expect(files()).toEqual([ofDay(0), ofDay(301)]);
  });

  test('logs a failure once an hour, prunes nothing meanwhile, and recovers', async () => {
    const { DATABASE_URL, backups, clock, errors, restarted, files } = await startSchedule();
    for (const day of [-3, -2]) writeFileSync(join(backups, ofDay(day)), '');
    writeFileSync(DATABASE_URL, 'not a database at all');
    const schedule = restarted();
    for (const _ of [1, 2]) await schedule.catchUp();
    expect([files(), errors]).toEqual([[ofDay(-3), ofDay(-2)], [expect.stringMatching(/failed.*is damaged/)]]);
    rmSync(DATABASE_URL);
    await makeDatabase(DATABASE_URL);
    clock.now += DAY;
    await schedule.catchUp();
    expect(files()).toEqual([ofDay(-2), ofDay(1)]);
  });

  test('gives up a backup when the bot stops, and leaves nothing of it', async () => {
    const { backups, errors, restarted, files } = await startSchedule(100);
    const schedule = restarted();
    schedule.start();
    await vi.waitFor(() => expect(unfinishedIn(backups).join()).toMatch(/partial/), { interval: 2, timeout: 30_000 });
    await schedule.stop();
    expect([files(), errors]).toEqual([[], []]);
  });
});

describe('a restore', () => {
  async function prepare() {
    const discord = await startDiscord({ realTime: true });
    const large = join(scratch(), 'large.db');
    await Promise.all([makeDatabase(large, 60), makeDatabase(discord.env.DATABASE_URL)]);
    const options = { env: discord.env, cwd: discord.folder };
    return { ...discord, options, args: ['restore', large, '--replace'], before: await everythingIn(discord) };
  }

  async function freezeWhileWriting({ args, options, env }) {
    const restoring = launch(args, options);
    onTestFinished(() => restoring.kill());
    await vi.waitFor(() => expect(statSync(`${env.DATABASE_URL}-wal`).size).toBeGreaterThan(8e6), {
      interval: 2,
      timeout: 60_000,
    });
    restoring.child.kill('SIGSTOP');
    return restoring;
  }

  test('that fills the disk changes nothing and leaves nothing', async () => {
    const rig = await prepare();
    const command = ['bash', '--norc', '-c', 'trap "" XFSZ; ulimit -f 10000; exec "$@"', '--', process.execPath, MAIN];
    const failed = await snl(rig.args, { ...rig.options, command });
    expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*free space\.\n$/) });
    expect([unfinishedIn(rig.folder), existsSync(`${rig.env.DATABASE_URL}-wal`)]).toEqual([[], false]);
    expect((await everythingIn(rig)) === rig.before).toBe(true);
  });

  test('that is killed changes nothing, and the next start frees its space', async () => {
    const rig = await prepare();
    await (await freezeWhileWriting(rig)).kill();
    expect(unfinishedIn(rig.folder)).not.toEqual([]);
    await rig.spawnBot();
    expect(unfinishedIn(rig.folder)).toEqual([]);
    expect(statSync(`${rig.env.DATABASE_URL}-wal`).size).toBeLessThan(1e6);
    expect(statSync(rig.env.DATABASE_URL).size).toBeLessThan(2e6);
  });

  test('that is under way keeps its files when a backup clears leftovers', async () => {
    const rig = await prepare();
    const restoring = await freezeWhileWriting(rig);
    expect(await snl(['backup'], rig.options)).toMatchObject({ code: 0 });
    restoring.child.kill('SIGCONT');
    expect(await restoring.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/is now in/) });
  });

  test("of the first release's file leaves no copy of it", async () => {
    const [cwd, old] = [scratch(), join(scratch(), 'old.db')];
    writeFileSync(old, readFileSync('test/fixtures/1/snl.db'));
    expect(await snl(['restore', old], { cwd })).toMatchObject({ code: 0 });
    expect(readdirSync(join(cwd, 'data'))).toEqual(['snl.db']);
  });
});
