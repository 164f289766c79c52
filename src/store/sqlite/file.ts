import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { CannotOpen, codeOf } from '../errors.js';
import { type Migration, migrationsOf, pendingOf } from '../migrations.js';

// The database as a file: checking, creating, migrating and copying it.

const PATIENCE_MS = 30_000;

/** Opens it for writing, with every migration applied. */
export function prepareFile(path: string, known: readonly Migration[]): Database.Database {
  return explainingFailure(path, () => {
    if (existsSync(path)) inspectFile(path, known);
    if (existsSync(path)) accessSync(path, constants.W_OK);
    mkdirSync(dirname(path), { recursive: true });
    const file = new Database(path, { timeout: PATIENCE_MS });
    try {
      useWriteAheadLog(file);
      file.pragma('synchronous = FULL');
      // On macOS, an ordinary sync stops at the drive's cache.
      file.pragma('fullfsync = ON');
      // What was forgotten or purged must not linger in the file's free space.
      file.pragma('secure_delete = ON');
      // What is pending is read under the write lock, so that processes which start together migrate once.
      file.transaction(() => migrate(file, path, known)).immediate();
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  });
}

/** Of processes that switch a new file at the same moment, SQLite lets one wait and fails the others at once. */
function useWriteAheadLog(file: Database.Database): void {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      file.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > giveUpAt) throw error;
      // Unlike the switch, this waits for whoever is writing.
      file.exec('BEGIN IMMEDIATE; ROLLBACK');
    }
  }
}

/**
 * Refuses a damaged, foreign or newer file, and says how many migrations any other lacks. It only reads. Checking every
 * page takes seconds for each gigabyte, so above `thoroughUpTo` bytes it checks only that each table can be read.
 */
export function inspectFile(
  path: string,
  known: readonly Migration[] = migrationsOf('sqlite'),
  thoroughUpTo = 32 * 2 ** 20,
): number {
  return explainingFailure(path, () =>
    reading(path, (file) => {
      const bytes =
        Number(file.pragma('page_count', { simple: true })) * Number(file.pragma('page_size', { simple: true }));
      if (bytes <= thoroughUpTo && file.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(path);
      const pending = pendingOf(known, appliedIn(file, path));
      for (const table of tablesIn(file))
        for (const order of ['ASC', 'DESC'])
          file.prepare(`SELECT * FROM "${table}" ORDER BY rowid ${order} LIMIT 1`).get();
      return pending.length;
    }),
  );
}

/** A copy as of one moment, while others go on writing. It gets its name only once it is whole and on disk. */
export function copyFile(path: string, target: string): void {
  const partial = `${target}.partial`;
  explainingFailure(target, () => {
    rmSync(partial, { force: true });
    try {
      reading(path, (file) => file.prepare('VACUUM INTO ?').run(partial));
      const written = openSync(partial, 'r+');
      fsyncSync(written);
      closeSync(written);
      renameSync(partial, target);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

/**
 * Moves the write-ahead log into the file and cuts it to nothing, which drops old versions of pages and whatever a killed
 * transaction wrote. Other writers wait meanwhile, so it soon gives up, and says whether it could.
 */
export function emptyLog(path: string): boolean {
  return explainingFailure(path, () => {
    const file = new Database(path, { fileMustExist: true, timeout: 250 });
    try {
      return file.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
    } finally {
      file.close();
    }
  });
}

function reading<T>(path: string, work: (file: Database.Database) => T): T {
  const file = new Database(path, { readonly: true, fileMustExist: true, timeout: PATIENCE_MS });
  try {
    return work(file);
  } finally {
    file.close();
  }
}

const tablesIn = (file: Database.Database) =>
  file.prepare<[], string>("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();

function appliedIn(file: Database.Database, path: string): number[] {
  const names = tablesIn(file);
  if (names.length === 0) return [];
  if (!names.includes('snl_migrations'))
    throw new CannotOpen(`${path} is another program's database. Point DATABASE_URL at a new file.`);
  return file.prepare<[], number>('SELECT id FROM snl_migrations').pluck().all();
}

function migrate(file: Database.Database, path: string, known: readonly Migration[]): void {
  const applied = appliedIn(file, path);
  const pending = pendingOf(known, applied);
  if (applied.length === 0) file.exec('CREATE TABLE IF NOT EXISTS snl_migrations (id INTEGER PRIMARY KEY)');
  else if (pending[0]) copyFile(path, `${path}.before-${pending[0].id}`);
  for (const { id, statements } of pending) {
    for (const statement of statements) file.exec(statement);
    file.prepare('INSERT INTO snl_migrations VALUES (?)').run(id);
  }
}

const damaged = (path: string) =>
  new CannotOpen(`${path} is damaged or is no database, and was left untouched. Use a backup, with snl restore.`);

function explainingFailure<T>(path: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    const code = codeOf(error);
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) throw damaged(path);
    if (!code) throw error;
    const fix = code.startsWith('SQLITE_BUSY')
      ? 'Close the program that has it locked'
      : 'Name a file in a writable folder with free space';
    throw new CannotOpen(`Cannot write the database at ${path} (${(error as Error).message}). ${fix}.`);
  }
}
