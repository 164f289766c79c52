import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { tryLock } from '../store/sqlite/lock.js';
import { withFile } from './files.js';

// A copy of a database is made in a folder of its own, which is locked for as long as its process lives.

const PREFIX = 'snl-unfinished-';
const LOCK = 'lock';

/** Works in a new folder within `parent`, and removes it afterwards. */
export async function withScratch<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  await clearScratch(parent);
  const folder = withFile('write', parent, () => {
    mkdirSync(parent, { recursive: true });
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

/** Removes what killed processes left within `parent`, as far as it may. */
export async function clearScratch(parent: string): Promise<void> {
  for (const entry of await readdir(parent, { withFileTypes: true }).catch(() => []))
    if (entry.isDirectory() && entry.name.startsWith(PREFIX))
      await clearIfAbandoned(join(parent, entry.name)).catch(() => {});
}

async function clearIfAbandoned(folder: string): Promise<void> {
  const names = await readdir(folder);
  // One that holds no copy yet may be just about to be locked.
  if (!names.includes(LOCK) || names.length === 1) return;
  const release = tryLock(join(folder, LOCK));
  if (!release) return;
  release();
  await rm(folder, { recursive: true, force: true });
}
