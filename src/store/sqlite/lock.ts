import Database from 'better-sqlite3';
import { codeOf } from '../errors.js';

/**
 * Locks a file, and returns how to release it; or nothing, if it is held. The system releases it when its process dies
 * in any way, and unlike a process id it means the same in every container.
 */
export function tryLock(path: string): (() => void) | undefined {
  const file = new Database(path, { timeout: 0 });
  try {
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => void file.close();
  } catch (error) {
    file.close();
    if (codeOf(error).startsWith('SQLITE_BUSY')) return undefined;
    throw error;
  }
}
