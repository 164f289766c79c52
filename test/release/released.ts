import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import pg from 'pg';
import { inject } from 'vitest';
import { readMigrations } from '../../src/store/driver.js';
import { openPostgres } from '../../src/store/postgres/driver.js';
import { everythingIn, freshDatabase } from '../support/databases.js';
import { scratch } from '../support/scratch.js';

// What each release stored. A folder is written once, by that release, and never again.

const FOLDER = 'test/fixtures';

/** The folders that hold such a file. */
export const releasesWith = (name) => readdirSync(FOLDER).filter((release) => existsSync(join(FOLDER, release, name)));

export const fixture = (release, name) => readFileSync(join(FOLDER, release, name), 'utf8');

/** Opening a database changes it, so only copies are opened. */
export function releasedFile(release) {
  const path = join(scratch(), 'released.db');
  copyFileSync(join(FOLDER, release, 'snl.db'), path);
  return path;
}

/** Every table's rows, with the columns that the release had. */
export function releasedRows(release) {
  const file = new Database(releasedFile(release));
  const names = file.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  const tables = names.map((name) => [name, file.prepare(`SELECT * FROM ${name}`).all()]);
  file.close();
  return Object.fromEntries(tables);
}

/** The same rows under only the migrations that the release had, as it would have left them there. */
export async function keptInPostgres(release) {
  const { snl_migrations: applied, ...tables } = releasedRows(release);
  const url = await freshDatabase('postgres');
  await (await openPostgres(url, readMigrations('postgres').slice(0, applied.length))).close();
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const [table, rows] of Object.entries(tables).filter(([, rows]) => rows.length > 0)) {
      const columns = Object.keys(rows[0]).map((column) => `"${column}"`);
      const slots = rows.map((_, row) => `(${columns.map((_, column) => `$${row * columns.length + column + 1}`)})`);
      await client.query(`INSERT INTO "${table}" (${columns}) VALUES ${slots}`, rows.flatMap(Object.values));
    }
  } finally {
    await client.end();
  }
  return url;
}

/** How to get a release's database on each engine that is installed. */
export const ENGINES = [['SQLite', releasedFile], ...(inject('postgres') ? [['PostgreSQL', keptInPostgres]] : [])];

/** After migrating, in an order that does not depend on the engine. */
export const rowsIn = async (DATABASE_URL) =>
  JSON.parse(await everythingIn({ env: { DATABASE_URL } }))
    .flatMap((rows) => rows.map((row) => JSON.stringify(row)))
    .sort();
