import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { type Driver, readMigrations } from '../driver.js';
import { Conflict, getErrorCode, StorageError } from '../errors.js';
import { deleteCopiesBefore, prepareFile } from './file.js';
import * as tables from './schema.js';

/** Short enough to tell the player within Discord's three seconds. */
const LOCK_TIMEOUT_MS = 1000;

export function openSqlite(path: string, known = readMigrations('sqlite')): Driver {
  const writer = prepareFile(path, known);
  const reader = new Database(path, { readonly: true, timeout: 100 });
  // SQLite's own busy timeout would block the whole process, so `begin` polls instead.
  writer.pragma('busy_timeout = 0');
  // Busy games rewrite the same pages, so rarer checkpoints write far less.
  writer.pragma('wal_autocheckpoint = 8000');
  // Savepoints keep their pages in the temp store.
  writer.pragma('temp_store = MEMORY');
  writer.pragma('cache_size = -4000');
  // Every commit empties the reader's cache.
  reader.pragma('cache_size = -1000');
  const connection = { db: drizzle(writer), tables };
  const [beginNow, commit] = [writer.prepare('BEGIN IMMEDIATE'), writer.prepare('COMMIT')];

  const savepoints = {
    'SAVEPOINT part': writer.prepare('SAVEPOINT part'),
    'ROLLBACK TO part': writer.prepare('ROLLBACK TO part'),
    'RELEASE part': writer.prepare('RELEASE part'),
  };

  async function begin(): Promise<unknown> {
    for (const giveUp = performance.now() + LOCK_TIMEOUT_MS; ; await sleep(5)) {
      try {
        return beginNow.run();
      } catch (error) {
        if (!getErrorCode(error).startsWith('SQLITE_BUSY') || performance.now() > giveUp) throw error;
      }
    }
  }

  const reading = { db: drizzle(reader), tables };
  return {
    reader: reading,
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
    savepoint: (_, statement) => savepoints[statement].run(),
    snapshot(work) {
      reader.exec('BEGIN');
      return work(reading).finally(() => reader.exec('ROLLBACK'));
    },
    checkpoint() {
      if (writer.open && !writer.inTransaction) writer.pragma('wal_checkpoint(PASSIVE)');
    },
    deleteCopiesBefore: async (time) => deleteCopiesBefore(path, time),
    explain(error) {
      const code = getErrorCode(error);
      if (/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)/.test(code)) return new Conflict(code, { cause: error });
      // The commit is in the write-ahead log by then, and recovery may still find it.
      if (code === 'SQLITE_IOERR_FSYNC') return new StorageError('unsure', error);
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
