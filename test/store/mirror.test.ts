import { eq, isNotNull, sql } from 'drizzle-orm';
import { getTableConfig, PgDialect } from 'drizzle-orm/pg-core';
import {
  blob,
  check,
  foreignKey,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import { expect, test } from 'vitest';
import { mirror } from '../../src/store/postgres/mirror.js';

const parents = sqliteTable('parents', { id: text('id').primaryKey() });
const mirrored = (columns, extras) => getTableConfig(mirror(sqliteTable('things', columns, extras)));

test('types, defaults, keys and indexes are carried over', () => {
  const { columns, primaryKeys, indexes } = mirrored(
    { gameId: text('game_id').notNull(), seat: integer('seat').default(0), data: blob('data', { mode: 'buffer' }) },
    (t) => [
      primaryKey({ name: 'things_key', columns: [t.gameId, t.seat] }),
      uniqueIndex('things_by_seat').on(t.seat).where(isNotNull(t.seat)),
    ],
  );
  expect(columns.map((column) => [column.name, column.getSQLType(), column.notNull, column.default])).toEqual([
    ['game_id', 'text', true, undefined],
    ['seat', 'bigint', false, 0],
    ['data', 'bytea', false, undefined],
  ]);
  expect(primaryKeys).toMatchObject([{ name: 'things_key', columns: [{ name: 'game_id' }, { name: 'seat' }] }]);
  expect(indexes).toMatchObject([{ config: { name: 'things_by_seat', unique: true, columns: [{ name: 'seat' }] } }]);
  expect(new PgDialect().sqlToQuery(indexes[0].config.where).sql).toBe('"seat" is not null');
});

test.each([
  ['the type SQLiteReal', real('it')],
  ['the type SQLiteBoolean', integer('it', { mode: 'boolean' })],
  ['the type SQLiteTimestamp', integer('it', { mode: 'timestamp' })],
  ['the type SQLiteTextJson', text('it', { mode: 'json' })],
  ['the type SQLiteBigInt', blob('it', { mode: 'bigint' })],
  ['a length', text('it', { length: 5 })],
  ['auto-increment', integer('it').primaryKey({ autoIncrement: true })],
  ['a unique constraint', text('it').unique()],
  ['a generated value', integer('it').generatedAlwaysAs(sql`1`)],
  ['a default in SQL', integer('it').default(sql`(unixepoch())`)],
  ['a default function', integer('it').$defaultFn(Date.now)],
  ['an update function', integer('it').$onUpdateFn(Date.now)],
])('a column with %s is refused by name', (feature, it) => {
  expect(() => mirrored({ it })).toThrow(`The column things.it has ${feature},`);
});

test.each([
  ['The table things has a foreign key', (t) => foreignKey({ columns: [t.it], foreignColumns: [parents.id] })],
  ['The table things has a check', (t) => check('filled', sql`${t.it} <> ''`)],
  ['The table things has a unique constraint', (t) => unique().on(t.it)],
  ['The index open_things has a bound parameter', (t) => index('open_things').on(t.it).where(eq(t.it, 'open'))],
])('"%s" is an error', (message, extra) => {
  expect(() => mirrored({ it: text('it') }, (t) => [extra(t)])).toThrow(message);
});

test('so is a foreign key that is written on its column', () => {
  expect(() => mirrored({ it: text('it').references(() => parents.id) })).toThrow('has a foreign key');
});
