import { readMigrationFiles } from 'drizzle-orm/migrator';
import { inPackage } from '../root.js';
import { CannotOpen } from './errors.js';

export interface Migration {
  /** drizzle-kit's time stamp for it. */
  readonly id: number;
  readonly statements: readonly string[];
}

const FOLDERS = { sqlite: 'migrations', postgres: 'migrations/postgres' };

/**
 * Drizzle's own migrator reads what is applied before it takes the lock, and opens a newer database without a word. So
 * it only reads the files here, and each driver applies them.
 */
export function pendingMigrations(engine: keyof typeof FOLDERS, applied: readonly number[]): Migration[] {
  const known = readMigrationFiles({ migrationsFolder: inPackage(FOLDERS[engine]) });
  if (applied.some((id) => !known.some(({ folderMillis }) => folderMillis === id))) {
    throw new CannotOpen(
      'The database is from a newer release of snl, and was left untouched. Upgrade snl, or restore an older backup.',
    );
  }
  return known
    .map(({ folderMillis, sql }) => ({ id: folderMillis, statements: sql }))
    .filter(({ id }) => !applied.includes(id));
}
