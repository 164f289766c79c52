import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { breaks } from './breaks.js';

// A release's file is written once, from that release, and never again.
const FOLDER = 'test/fixtures/names';

/** Only what the manual shows is promised. It shows every command, flag and setting, but no control ids. */
const LIBRARY_WORDS = new Set(
  ['README.md', 'docs/library.md'].flatMap((path) => readFileSync(path, 'utf8').match(/\w+/g)),
);
const isPromised = (name) =>
  name.startsWith('export ') ? LIBRARY_WORDS.has(name.split(' ').at(-1)) : !name.startsWith('control ');
const releasedIn = (file) =>
  Object.fromEntries(
    Object.entries(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))).filter(([name]) => isPromised(name)),
  );

/** Changes from which users gain. The changelog has the upgrade step of each. */
const IN_THE_CHANGELOG = ['setting BACKUP_HOURS changed its default'];

test('every released command, flag, setting and documented export still works', () => {
  const today = JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/names.ts'], { encoding: 'utf8' }),
  );
  for (const file of readdirSync(FOLDER))
    expect(
      breaks(releasedIn(file), today).filter((one) => !IN_THE_CHANGELOG.includes(one)),
      file,
    ).toEqual([]);
});

const first = releasedIn('1.json');
const breaksOf = (name, facts) => breaks(first, { ...first, [name]: { ...first[name], ...facts } });

test.each(['export Game playTurn', '/snl new board', 'snl play --json', 'setting PORT'])(
  'removing %s is a break',
  (name) => {
    const { [name]: _removed, ...rest } = first;
    expect(breaks(first, rest)).toEqual([`${name} is gone`]);
  },
);

test.each([
  ['/snl new board', { type: 'Integer' }, 'changed its type'],
  ['/snl new board', { required: true }, 'became required'],
  ['/snl new board', { accepts: ['classic'] }, 'accepts only some values'],
  ['/snl new board', { max: 99 }, 'has a lower maximum'],
  ['/snl new board', { min: 2 }, 'has a higher minimum'],
  ['/snl new colour', { required: true }, 'is new and required'],
  ['snl draw --theme', { accepts: ['light'] }, 'no longer accepts dark'],
  ['setting RATE_LIMIT', { default: 5 }, 'changed its default'],
])('%s with %o is a break', (name, facts, change) => {
  expect(breaksOf(name, facts)).toEqual([`${name} ${change}`]);
});

test.each([
  ['/snl new colour', { type: 'String' }],
  ['/snl dance partner', { required: true }],
  ['/snl new board', { max: 200 }],
  ['/snl new rules', { accepts: undefined, max: 100 }],
  ['snl draw --theme', { accepts: ['light', 'dark', 'sepia'] }],
  ['snl draw --out', { required: undefined }],
])('%s with %o is none', (name, facts) => {
  expect(breaksOf(name, facts)).toEqual([]);
});
