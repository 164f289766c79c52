import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { isPostgres } from '../store/open.js';
import { PRIVATE_FOLDER, restrictToOwner } from '../store/private-files.js';
import { UserError } from './terminal.js';

// Where the database and its backups are.

export const DEFAULT_DATABASE = 'data/snl.db';

interface PathSettings {
  readonly DATABASE_URL: string;
  readonly DATA_FOLDER: string;
}

/**
 * The default name stands for the file in `DATA_FOLDER`. Under Docker, 1.0.0 took it literally and made
 * /data/data/snl.db, so a database that is still there is moved, once.
 */
export function resolveDatabase({ DATABASE_URL, DATA_FOLDER }: PathSettings): string {
  const path = join(DATA_FOLDER, 'snl.db');
  const isSame = (one: string, other: string) => resolve(one) === resolve(other);
  if (!isSame(DATABASE_URL, DEFAULT_DATABASE) && !isSame(DATABASE_URL, path)) return DATABASE_URL;
  // If both files exist, the one that the setting names literally has the games.
  const isInUse = existsSync(DEFAULT_DATABASE) && (!existsSync(path) || isSame(DATABASE_URL, DEFAULT_DATABASE));
  if (isInUse && !isSame(DEFAULT_DATABASE, path)) {
    if (existsSync(path)) moveDatabase(path, `${path}.unused-${Date.now()}`);
    moveDatabase(DEFAULT_DATABASE, path);
  }
  return path;
}

function moveDatabase(from: string, to: string): void {
  try {
    // Leaving WAL mode folds the log into the file, so that one rename moves everything. It fails if the file is in use.
    const database = new Database(from, { timeout: 0 });
    try {
      database.pragma('journal_mode = DELETE');
    } finally {
      database.close();
    }
    mkdirSync(dirname(to), { recursive: true, mode: PRIVATE_FOLDER });
    renameSync(from, to);
  } catch (error) {
    throw new UserError(
      `The database ${resolve(from)} must move to ${resolve(to)}, which failed (${(error as Error).message}). Stop any bot that uses it and try again, or move it yourself.`,
    );
  }
  console.error(`Moved the database ${resolve(from)} to ${resolve(to)}.`);
}

export const getBackupsFolder = ({ DATABASE_URL, DATA_FOLDER }: PathSettings): string =>
  join(isPostgres(DATABASE_URL) ? DATA_FOLDER : dirname(DATABASE_URL), 'backups');

/** These names sort by time. */
export const makeDatedName = (name: string, time: number): string =>
  `${name}-${new Date(time).toISOString().replace(/[:.]/g, '-')}.db`;

/** The time in a file's name, if `makeDatedName` made it from `name`. */
export function parseDatedName(name: string, file: string): number | undefined {
  const time = Date.parse(file.slice(name.length + 1).replace(/-(\d\d)-(\d\d)-(\d{3})Z\.db$/, ':$1:$2.$3Z'));
  return !Number.isNaN(time) && makeDatedName(name, time) === file ? time : undefined;
}

/** Takes other accounts' access from the backups, and from the copies beside the database. */
export async function restrictCopies(settings: PathSettings): Promise<void> {
  const list = async (folder: string, isCopy: (name: string) => boolean) =>
    (await readdir(folder).catch(() => [])).filter(isCopy).map((name) => join(folder, name));
  const url = settings.DATABASE_URL;
  restrictToOwner(
    await list(getBackupsFolder(settings), (name) => /^((scheduled|snl|replaced)-.*Z\.db|erased\.txt)$/.test(name)),
  );
  if (isPostgres(url)) return;
  const prefixes = ['before', 'unusable', 'unused'].map((kind) => `${basename(url)}.${kind}-`);
  restrictToOwner(await list(dirname(url), (name) => prefixes.some((prefix) => name.startsWith(prefix))));
}
