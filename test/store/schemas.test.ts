import Database from 'better-sqlite3';
import { expect, inject, test } from 'vitest';
import { openStore } from '../../src/store/open.js';
import { freshDatabase, queryPostgres } from '../support/databases.js';

test.runIf(inject('postgres'))('the two engines end up with the same tables, columns and indexes', async () => {
  const [path, url] = [await freshDatabase('sqlite'), await freshDatabase('postgres')];
  for (const database of [path, url]) await (await openStore(database)).close();
  const file = new Database(path);
  const inSqlite = (text) => file.prepare(text).pluck().all().sort();
  const inPostgres = async (text) => (await queryPostgres(url, text)).map(({ line }) => line).sort();

  const columns = inSqlite(
    `SELECT t.name || '.' || c.name || ' ' || lower(c.type) || iif(c."notnull" OR c.pk, ' required', '') FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'`,
  );
  expect(columns.length).toBeGreaterThan(80);
  expect(columns).toEqual(
    await inPostgres(
      `SELECT table_name || '.' || column_name || ' ' || replace(replace(data_type, 'bigint', 'integer'), 'bytea', 'blob') || CASE is_nullable WHEN 'NO' THEN ' required' ELSE '' END AS line FROM information_schema.columns WHERE table_schema = 'public'`,
    ),
  );
  const plain = (list) =>
    list.map((text) => text.toLowerCase().replace(/public\.|using btree|::text|"\w+"\.|["`()\s]/g, '')).sort();
  expect(plain(inSqlite("SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"))).toEqual(
    plain(
      await inPostgres(
        "SELECT indexdef AS line FROM pg_indexes WHERE schemaname = 'public' AND indexname !~ '_pk(ey)?$'",
      ),
    ),
  );
  file.close();
});
