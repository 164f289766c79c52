import { readFileSync } from 'node:fs';
import { getTableColumns, getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import * as schema from '../../src/store/sqlite/schema.js';

const TABLES = Object.values(schema);

test('the privacy policy accounts for every table, and for no other', () => {
  const [stored] = readFileSync('docs/privacy-policy.md', 'utf8').match(/### What we store.*?###/s);
  expect(stored.match(/(?<=`)\w+(?=`)/g).sort()).toEqual(TABLES.map(getTableName).sort());
});

test('every id in a table is of something other than a person, or is one that erasing reaches', () => {
  const people = TABLES.flatMap((table) =>
    Object.keys(getTableColumns(table))
      .filter(
        (name) => /(Id|By)$/.test(name) && !/(game|guild|channel|message|role|proof|task|interaction)Id$/i.test(name),
      )
      .map((name) => `${getTableName(table)}.${name}`),
  );
  expect(people.sort()).toEqual([
    'daily_attempts.userId',
    'daily_streaks.userId',
    'editor_sessions.userId',
    'events.actorId',
    'events.subjectId',
    'favourites.userId',
    'games.hostId',
    'members.userId',
    'proofs.userId',
    'quiet.userId',
    'rivals.rivalId',
    'rivals.userId',
    'seats.userId',
    'tallies.userId',
  ]);
});
