import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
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

test('uncommenting all of .env.example changes nothing from a clone but the schedule', () =>
  expect(read(UNCOMMENTED)).toEqual({ ...read({}), BACKUP_HOURS: 24 }));

test('backups are scheduled in the image, and not elsewhere', () =>
  expect([read(IMAGE).BACKUP_HOURS, read({}).BACKUP_HOURS]).toEqual([24, 0]));

/** What doctor says of the database, with the image's settings and working folder. */
async function inImage(files, settings) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'data'));
  for (const file of files) writeFileSync(join(cwd, file), 'Doctor names a damaged file.');
  const env = Object.fromEntries(Object.entries(IMAGE).map(([name, value]) => [name, value.replace(/^\/data/, cwd)]));
  const { stdout, stderr } = await snl(['doctor'], { cwd, env: { ...env, ...settings } });
  return (stdout + stderr).replaceAll(cwd, '/data');
}

const { DATABASE_URL } = UNCOMMENTED;

test.each([
  [['snl.db'], { DATABASE_URL }, /Database: \/data\/snl\.db is/],
  [['snl.db'], { DATABASE_URL: '' }, /Database: \/data\/snl\.db is/],
  [[], { DATABASE_URL }, /creates it at \/data\/snl\.db/],
  [['data/snl.db'], {}, /Database: data\/snl\.db is/],
  [['snl.db', 'data/snl.db'], { DATABASE_URL }, /\/data\/data\/snl\.db is in use, and \/data\/snl\.db is not/],
  [['snl.db'], { DATABASE_URL: 'data/other.db' }, /creates it at data\/other\.db/],
])('in the image, with %j and %o, no database is opened by mistake', async (files, settings, said) =>
  expect(await inImage(files, settings)).toMatch(said),
);
