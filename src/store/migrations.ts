import { readMigrationFiles } from 'drizzle-orm/migrator';
import { resolvePackagePath } from '../root.js';
import { CannotOpen } from './errors.js';

// Drizzle's own migrator reads what is applied before it takes the lock, and opens a newer database without a word. So
// it only reads the files here, and each driver applies them.

export interface Migration {
  /** drizzle-kit's time stamp for it. */
  readonly id: number;
  readonly statements: readonly string[];
}

const FOLDERS = { sqlite: 'migrations', postgres: 'migrations/postgres' };

export const migrationsOf = (engine: keyof typeof FOLDERS): Migration[] =>
  readMigrationFiles({ migrationsFolder: resolvePackagePath(FOLDERS[engine]) }).map(({ folderMillis, sql }) => ({
    id: folderMillis,
    statements: sql,
  }));

export function pendingOf(known: readonly Migration[], applied: readonly number[]): Migration[] {
  if (applied.every((id) => known.some((migration) => migration.id === id)))
    return known.filter(({ id }) => !applied.includes(id));
  throw new CannotOpen(
    'The database is from a newer release of snl, and was left untouched. Upgrade snl, or restore an older backup.',
  );
}
