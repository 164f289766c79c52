import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import type { Driver } from '../driver.js';
import { CannotOpen, Conflict, codeOf, StorageError } from '../errors.js';
import { type Migration, pendingMigrations } from '../migrations.js';
import * as tables from './schema.js';

/** Short enough to tell the player within Discord's three seconds. */
const LOCK_PATIENCE_MS = 1000;

export function openSqlite(path: string): Driver {
  const writer = explainingFailure(path, () => prepare(path));
  const reader = new Database(path, { readonly: true, timeout: 100 });
  // SQLite would wait for a lock by blocking the whole process. `begin` waits without blocking.
  writer.pragma('busy_timeout = 0');
  const connection = { db: drizzle(writer), tables };
  const [beginNow, commit] = [writer.prepare('BEGIN IMMEDIATE'), writer.prepare('COMMIT')];

  async function begin(): Promise<unknown> {
    for (const giveUp = performance.now() + LOCK_PATIENCE_MS; ; await sleep(5)) {
      try {
        return beginNow.run();
      } catch (error) {
        if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > giveUp) throw error;
      }
    }
  }

  return {
    reader: { db: drizzle(reader), tables },
    serial: true,
    async transaction(work) {
      await begin();
      try {
        const result = await work(connection);
        commit.run();
        return result;
      } finally {
        if (writer.inTransaction) writer.exec('ROLLBACK');
      }
    },
    explain(error) {
      const code = codeOf(error);
      if (/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)/.test(code)) return new Conflict(code, { cause: error });
      if (code === 'SQLITE_FULL') return new StorageError('full', error);
      if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return new StorageError('locked', error);
      return /^SQLITE_(IOERR|READONLY|CANTOPEN|CORRUPT)/.test(code)
        ? new StorageError('unavailable', error)
        : undefined;
    },
    async close() {
      reader.close();
      writer.close();
    },
  };
}

function prepare(path: string): Database.Database {
  if (existsSync(path)) {
    inspect(path);
    accessSync(path, constants.W_OK);
  }
  mkdirSync(dirname(path), { recursive: true });
  const file = new Database(path, { timeout: 30_000 });
  try {
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = FULL');
    // What is pending is read under the write lock, so that processes which start together migrate once.
    file.transaction(() => migrate(file, pendingIn(file, path))).immediate();
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Refuses a damaged, foreign or newer file. It only reads, so a refused file stays as it was. */
function inspect(path: string): void {
  const file = new Database(path, { readonly: true, fileMustExist: true, timeout: 30_000 });
  try {
    if (file.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(path);
    pendingIn(file, path);
  } finally {
    file.close();
  }
}

function pendingIn(file: Database.Database, path: string): Migration[] {
  const names = file.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  if (names.length === 0) return pendingMigrations('sqlite', []);
  if (!names.includes('snl_migrations')) {
    throw new CannotOpen(`${path} is another program's database. Point DATABASE_URL at a new file.`);
  }
  return pendingMigrations('sqlite', file.prepare<[], number>('SELECT id FROM snl_migrations').pluck().all());
}

function migrate(file: Database.Database, pending: Migration[]): void {
  file.exec('CREATE TABLE IF NOT EXISTS snl_migrations (id INTEGER PRIMARY KEY)');
  for (const { id, statements } of pending) {
    for (const statement of statements) file.exec(statement);
    file.prepare('INSERT INTO snl_migrations VALUES (?)').run(id);
  }
}

const damaged = (path: string) =>
  new CannotOpen(
    `${path} is damaged or is no database, and was left untouched. Put a backup in its place with snl restore.`,
  );

function explainingFailure<T>(path: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    const code = codeOf(error);
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) throw damaged(path);
    if (!code) throw error;
    const fix = code.startsWith('SQLITE_BUSY')
      ? 'Close the program that has it locked'
      : 'Point DATABASE_URL at a file in a writable folder with free space';
    throw new CannotOpen(`Cannot write the database at ${path} (${(error as Error).message}). ${fix}.`);
  }
}
