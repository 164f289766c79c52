import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { findPending, type Migration, readMigrations } from '../driver.js';
import { CannotOpen, getErrorCode } from '../errors.js';
import { createPrivateFile, PRIVATE_FOLDER, restrictToOwner } from '../private-files.js';

// The database as a file: checking, creating, migrating, copying and locking it.

const TIMEOUT_MS = 30_000;

/** Opens the file for writing, and applies any pending migrations. */
export function prepareFile(path: string, known: readonly Migration[]): Database.Database {
  return explainErrors(path, () => {
    if (existsSync(path)) inspectFile(path, known);
    if (existsSync(path)) accessSync(path, constants.W_OK);
    mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
    createPrivateFile(path);
    restrictToOwner([path, `${path}-wal`, `${path}-shm`]);
    const file = new Database(path, { timeout: TIMEOUT_MS });
    try {
      useWriteAheadLog(file);
      file.pragma('synchronous = FULL');
      // On macOS, an ordinary fsync stops at the drive's cache.
      file.pragma('fullfsync = ON');
      // Deleted personal data must not linger in the file's free pages.
      file.pragma('secure_delete = ON');
      // Pending migrations are read under the write lock, so that processes which start together migrate only once.
      file.transaction(() => migrate(file, path, known)).immediate();
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  });
}

/**
 * If several processes switch a new file to WAL at once, SQLite lets one wait and fails the others, so this retries.
 */
function useWriteAheadLog(file: Database.Database): void {
  const giveUpAt = performance.now() + TIMEOUT_MS;
  for (;;) {
    try {
      file.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!getErrorCode(error).startsWith('SQLITE_BUSY') || performance.now() > giveUpAt) throw error;
      // Unlike the switch, this waits for the current writer.
      file.exec('BEGIN IMMEDIATE; ROLLBACK');
    }
  }
}

/**
 * Refuses a damaged, foreign or newer file, and otherwise returns how many migrations it lacks. It only reads. Checking
 * every page takes seconds per gigabyte, so above `thoroughUpTo` bytes it checks only that each table can be read.
 */
export function inspectFile(
  path: string,
  known: readonly Migration[] = readMigrations('sqlite'),
  thoroughUpTo = 32 * 2 ** 20,
): number {
  return explainErrors(path, () =>
    withReader(path, (file) => {
      const bytes =
        Number(file.pragma('page_count', { simple: true })) * Number(file.pragma('page_size', { simple: true }));
      if (bytes <= thoroughUpTo && file.pragma('quick_check(1)', { simple: true }) !== 'ok')
        throw makeDamagedError(path);
      const pending = findPending(known, listApplied(file, path));
      for (const table of listTables(file))
        for (const order of ['ASC', 'DESC'])
          file.prepare(`SELECT * FROM "${table}" ORDER BY rowid ${order} LIMIT 1`).get();
      return pending.length;
    }),
  );
}

/**
 * Copies a consistent snapshot while others keep writing. The copy gets its name only once it is complete and synced.
 */
export function copyFile(path: string, target: string): void {
  const partial = `${target}.partial`;
  explainErrors(target, () => {
    rmSync(partial, { force: true });
    try {
      createPrivateFile(partial);
      withReader(path, (file) => file.prepare('VACUUM INTO ?').run(partial));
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
 * Checkpoints and truncates the write-ahead log, which drops old versions of pages and anything a killed transaction
 * wrote. That blocks other writers, so it gives up quickly. Returns whether it succeeded.
 */
export function truncateWal(path: string): boolean {
  return explainErrors(path, () => {
    const file = new Database(path, { fileMustExist: true, timeout: 250 });
    try {
      return file.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
    } finally {
      file.close();
    }
  });
}

function withReader<T>(path: string, work: (file: Database.Database) => T): T {
  const file = new Database(path, { readonly: true, fileMustExist: true, timeout: TIMEOUT_MS });
  try {
    return work(file);
  } finally {
    file.close();
  }
}

const listTables = (file: Database.Database) =>
  file.prepare<[], string>("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();

function listApplied(file: Database.Database, path: string): number[] {
  const names = listTables(file);
  if (names.length === 0) return [];
  if (!names.includes('snl_migrations'))
    throw new CannotOpen(`${path} is another program's database. Point DATABASE_URL at a new file.`);
  return file.prepare<[], number>('SELECT id FROM snl_migrations').pluck().all();
}

function migrate(file: Database.Database, path: string, known: readonly Migration[]): void {
  const applied = listApplied(file, path);
  const pending = findPending(known, applied);
  if (applied.length === 0) file.exec('CREATE TABLE IF NOT EXISTS snl_migrations (id INTEGER PRIMARY KEY)');
  else if (pending[0]) copyFile(path, `${path}.before-${pending[0].id}`);
  for (const { id, statements } of pending) {
    for (const statement of statements) file.exec(statement);
    file.prepare('INSERT INTO snl_migrations VALUES (?)').run(id);
  }
}

/** Deletes the copies that migrations made before `time`. Returns their paths. */
export function deleteCopiesBefore(path: string, time: number): string[] {
  const prefix = `${basename(path)}.before-`;
  const expired = readdirSync(dirname(path))
    .filter((name) => name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length)))
    .map((name) => join(dirname(path), name))
    .filter((copy) => statSync(copy).mtimeMs < time);
  for (const copy of expired) rmSync(copy, { force: true });
  return expired;
}

const makeDamagedError = (path: string) =>
  new CannotOpen(`${path} is damaged or is no database, and was left untouched. Use a backup, with snl restore.`);

function explainErrors<T>(path: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    const code = getErrorCode(error);
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) throw makeDamagedError(path);
    if (!code) throw error;
    const fix = code.startsWith('SQLITE_BUSY')
      ? 'Close the program that has it locked'
      : 'Name a file in a writable folder with free space';
    throw new CannotOpen(`Cannot write the database at ${path} (${(error as Error).message}). ${fix}.`);
  }
}

/**
 * Locks a file and returns a function that releases it, or undefined if it is already locked. The system releases the
 * lock however the process dies, and unlike a process id it works across containers.
 */
export function tryLock(path: string): (() => void) | undefined {
  const file = new Database(path, { timeout: 0 });
  try {
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => void file.close();
  } catch (error) {
    file.close();
    if (getErrorCode(error).startsWith('SQLITE_BUSY')) return undefined;
    throw error;
  }
}

/** Like `inspectFile`, but it reads every page however large the file is. */
export const inspectEveryPage = (path: string): number => inspectFile(path, undefined, Number.POSITIVE_INFINITY);
