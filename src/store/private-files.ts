import { chmodSync, writeFileSync } from 'node:fs';
import { getErrorCode } from './errors.js';

// The database and its copies hold the secrets of running games, so no other account on the machine may read them.

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** Creates an empty file, unless there is one. SQLite keeps its mode, and gives it to the write-ahead log too. */
export function createPrivateFile(path: string): void {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: PRIVATE_FILE });
  } catch (error) {
    if (getErrorCode(error) !== 'EEXIST') throw error;
  }
}

/** Skips a file that is missing, or whose mode only another account can change. */
export function restrictToOwner(paths: readonly string[]): void {
  for (const path of paths) {
    try {
      chmodSync(path, PRIVATE_FILE);
    } catch (error) {
      if (!/^(ENOENT|EPERM|ENOTSUP|EROFS)$/.test(getErrorCode(error))) throw error;
    }
  }
}
