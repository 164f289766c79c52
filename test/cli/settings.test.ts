import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { parse } from 'dotenv';
import { expect, onTestFinished, test } from 'vitest';
import { checkNode } from '../../src/cli/doctor.js';
import { readSettings } from '../../src/cli/settings.js';
import { startRig } from '../support/discord.js';
import { snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';

const read = (environment) => readSettings(environment, 'no such file');

test.each([
  [{ PRIVACY_URL: 'http://example.test' }, /^PRIVACY_URL must be an https:\/\/ address\.$/],
  [{ TERMS_URL: 'example.test/terms' }, /^TERMS_URL must be an https/],
  [{ SUPPORT_URL: 'https://me:secret@example.test' }, /no user or password/],
  [{ SUPPORT_URL: `https://example.test/${'é'.repeat(60)}` }, /at most 300/],
  [{ BACKUP_HOURS: 'daily' }, /BACKUP_HOURS must be a whole number/],
  [{ BACKUP_KEEP: '0' }, /BACKUP_KEEP must be at least 1/],
])('%o is refused with its fix', (environment, message) => expect(() => read(environment)).toThrow(message));

test('help shows the links that are set, and only those', async () => {
  const settings = { PRIVACY_URL: 'https://example.test/a (b)>', SUPPORT_URL: 'https://example.test/help' };
  const { message } = await (await startRig({ settings })).ana.command('snl help');
  expect(message.content.split('\n').at(-1)).toBe(
    '-# [Privacy policy](<https://example.test/a%20%28b%29%3E>) · [Support](<https://example.test/help>)',
  );
});

test('help with the longest links is one plain message, and with none ends as it is', async () => {
  const long = 'https://example.test/'.padEnd(300, 'a');
  const settings = { PRIVACY_URL: long, TERMS_URL: long, SUPPORT_URL: long };
  expect((await (await startRig({ settings })).ana.command('snl help')).message.content).toContain('[Support]');
  expect((await (await startRig()).ana.command('snl help')).message.content).toMatch(/events\.$/);
});

const UNCOMMENTED = parse(readFileSync('.env.example', 'utf8').replace(/^# (?=\w+=)/gm, ''));
const IMAGE = parse(
  readFileSync('Dockerfile', 'utf8')
    .match(/^ENV (.*)/m)[1]
    .replaceAll(' ', '\n'),
);

test('uncommenting all of .env.example changes nothing', () => expect(read(UNCOMMENTED)).toEqual(read({})));

test('backups are scheduled in the image and elsewhere', () =>
  expect([read(IMAGE).BACKUP_HOURS, read({}).BACKUP_HOURS]).toEqual([24, 24]));

/** A working folder as in the image. Each file is a database that holds its own name, with a log not yet folded in. */
function imageWith(files, settings) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'data'));
  const open = files.map((file) => {
    const database = new Database(join(scratch(), 'source.db'));
    database.exec(`PRAGMA journal_mode = WAL; CREATE TABLE mark AS SELECT '${file}' AS name`);
    for (const ending of ['', '-wal']) copyFileSync(database.name + ending, join(cwd, file + ending));
    return database;
  });
  for (const database of open) database.close();
  const env = Object.fromEntries(Object.entries(IMAGE).map(([name, value]) => [name, value.replace(/^\/data/, cwd)]));
  const listMarks = () =>
    Object.fromEntries(
      readdirSync(cwd, { recursive: true })
        .filter((file) => /\.db(\.unused-\d+)?$/.test(file))
        .map((file) => {
          const database = new Database(join(cwd, file));
          onTestFinished(() => database.close());
          return [file.replace(/-\d+$/, ''), database.prepare('SELECT name FROM mark').pluck().get()];
        }),
    );
  return { cwd, listMarks, doctor: () => snl(['doctor'], { cwd, env: { ...env, ...settings } }) };
}

const { DATABASE_URL } = UNCOMMENTED;

test.each([
  [['snl.db'], { DATABASE_URL }, { 'snl.db': 'snl.db' }],
  [['data/snl.db'], { DATABASE_URL }, { 'snl.db': 'data/snl.db' }],
  [['data/snl.db'], {}, { 'snl.db': 'data/snl.db' }],
  [['snl.db', 'data/snl.db'], { DATABASE_URL }, { 'snl.db': 'data/snl.db', 'snl.db.unused': 'snl.db' }],
  [['snl.db', 'data/snl.db'], {}, { 'snl.db': 'snl.db', 'data/snl.db': 'data/snl.db' }],
  [['data/snl.db'], { DATABASE_URL: 'data/other.db' }, { 'data/snl.db': 'data/snl.db' }],
])(
  'in the image, with %j and %o, the database in use ends up whole at /data/snl.db',
  async (files, settings, marks) => {
    const { doctor, listMarks } = imageWith(files, settings);
    await doctor();
    expect((await doctor()).stderr).not.toContain('Moved');
    expect(listMarks()).toEqual(marks);
  },
);

test('a database that another process has open is not moved', async () => {
  const { cwd, doctor, listMarks } = imageWith(['data/snl.db'], { DATABASE_URL });
  const marks = listMarks();
  expect(await doctor()).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop any bot') });
  expect([existsSync(join(cwd, 'snl.db')), listMarks()]).toEqual([false, marks]);
});

test.each([[{ DATABASE_URL }], [{ DATABASE_URL: '' }]])('in the image, %o means /data/snl.db', async (settings) => {
  const { cwd, doctor } = imageWith([], settings);
  expect((await doctor()).stdout).toContain(`creates it at ${cwd}/snl.db`);
});

test.each(['20.18.3', '20.19.0', '22.20.1', '24.18.9', '24.19.0', '24.21.2', '24.22.0', '25.20.0'])(
  'doctor judges Node %s',
  (version) => expect(checkNode(version).ok).toBe(!['20.18.3', '24.19.0', '24.21.2'].includes(version)),
);
