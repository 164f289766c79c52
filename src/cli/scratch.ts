import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isPostgres } from '../store/open.js';
import { PRIVATE_FOLDER } from '../store/private-files.js';
import { truncateWal, tryLock } from '../store/sqlite/file.js';
import { getBackupsFolder } from './paths.js';
import type { Settings } from './settings.js';
import { withFile } from './terminal.js';

// Temporary folders for copies of a database. Each is locked while its process lives, so abandoned ones can be found.

const PREFIX = 'snl-unfinished-';
const LOCK = 'lock';

/** Runs `work` in a new folder inside `parent`, and removes the folder afterwards. */
export async function withScratch<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  await clearScratch(parent);
  const folder = withFile('write', parent, () => {
    mkdirSync(parent, { recursive: true, mode: PRIVATE_FOLDER });
    return mkdtempSync(join(parent, PREFIX));
  });
  let release: (() => void) | undefined;
  try {
    release = tryLock(join(folder, LOCK));
    return await work(folder);
  } finally {
    release?.();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Removes the folders that killed processes left in `parent`, where permitted. */
export async function clearScratch(parent: string): Promise<void> {
  for (const entry of await readdir(parent, { withFileTypes: true }).catch(() => []))
    if (entry.isDirectory() && entry.name.startsWith(PREFIX))
      await clearIfAbandoned(join(parent, entry.name)).catch(() => {});
}

async function clearIfAbandoned(folder: string): Promise<void> {
  const names = await readdir(folder);
  // A folder with no copy in it yet may be just about to be locked.
  if (!names.includes(LOCK) || names.length === 1) return;
  const release = tryLock(join(folder, LOCK));
  if (!release) return;
  release();
  await rm(folder, { recursive: true, force: true });
}

/** The folder in which a restore makes its working copy. */
export const getRestoreFolder = (url: string): string => (isPostgres(url) ? tmpdir() : dirname(url));

/** Frees the disk space left behind by a killed backup or restore. */
export async function clearLeftovers(settings: Settings): Promise<void> {
  const url = settings.DATABASE_URL;
  for (const folder of [getBackupsFolder(settings), getRestoreFolder(url)]) await clearScratch(folder);
  if (!isPostgres(url) && existsSync(url)) truncateWal(url);
}
