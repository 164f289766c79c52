import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { openDriver } from '../../src/store/open.js';
import { scratch } from './scratch.js';

export async function queryPostgres(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The URL of a database that nothing has used. */
export async function freshDatabase(engine, folder = scratch()) {
  if (engine === 'sqlite') return join(folder, 'snl.db');
  const name = `test_${randomUUID().slice(0, 8)}`;
  await queryPostgres(inject('postgres'), `CREATE DATABASE ${name}`);
  return inject('postgres').replace(/postgres$/, name);
}

let migratedFile;

/** Gives a new SQLite file its tables by copying one that was migrated earlier. */
export async function migrateQuickly(url) {
  if (url.startsWith('postgres')) return url;
  if (migratedFile) writeFileSync(url, migratedFile, { mode: 0o600 });
  else {
    await (await openDriver(url)).close();
    migratedFile = readFileSync(url);
  }
  return url;
}

/** A fresh database for a test that needs only tables. Hundreds of whole databases would take gigabytes. */
export async function freshTables(engine) {
  if (engine === 'sqlite') return migrateQuickly(await freshDatabase(engine));
  const name = `test_${randomUUID().slice(0, 8)}`;
  await queryPostgres(inject('postgres'), `CREATE SCHEMA ${name}`);
  return `${inject('postgres')}?options=-csearch_path=${name}`;
}

/** Every row of every table, as text. */
export async function everythingIn({ env }) {
  const driver = await openDriver(env.DATABASE_URL);
  const { db, tables } = driver.reader;
  const rows = await Promise.all(Object.values(tables).map((table) => db.select().from(table)));
  await driver.close();
  return JSON.stringify(rows);
}
