import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const PAGES = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md')];
const CATALOGUES = filesIn('locales', '.ftl');

/** Each match's first group, with the file that it is in. */
const foundIn = (paths, pattern) =>
  paths.flatMap((path) => [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, text]) => ({ path, text })));

test('the reference is what the definitions give', () => {
  expect(readFileSync('docs/reference.md', 'utf8')).toBe(
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/reference.ts'], { encoding: 'utf8' }),
  );
});

test('every command that the manual or the bot mentions exists, in every language', () => {
  const paths = [...PAGES, ...CATALOGUES, ...filesIn('src/views', '.ts')];
  // A translated name would not match a pattern of English letters, and so pass unseen.
  const mentioned = foundIn(paths, /`\/(snl[\p{L} -]*?)(?: [\p{L}-]+:[^`]*)?\\?`/gu);
  expect(mentioned.map(({ path }) => path)).toContain(join('locales', 'en.ftl'));
  expect(mentioned.filter(({ text }) => !COMMANDS.some(({ name }) => `${name} `.startsWith(`${text} `)))).toEqual([]);
});

test('every page that the manual links exists', () => {
  const links = foundIn(PAGES, /\]\((?!http|#)([^)#]+)/g);
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ path, text }) => !existsSync(join(dirname(path), text)))).toEqual([]);
});
