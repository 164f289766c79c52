import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { resolvePackagePath } from '../root.js';
import { CannotOpen, type Conflict, type StorageError } from './errors.js';
import type * as schema from './sqlite/schema.js';

/**
 * Queries are written once, against SQLite's types. They await every result and use only SQL that both engines have.
 */
export interface Connection {
  readonly db: BetterSQLite3Database;
  readonly tables: typeof schema;
  /** For PostgreSQL: makes a select lock its rows and skip those that another transaction has locked. */
  readonly claiming?: <Select>(select: Select) => Select;
}

export type SavepointStatement = 'SAVEPOINT part' | 'ROLLBACK TO part' | 'RELEASE part';

/** Tells the other processes on a database which games have changed. */
export interface Relay {
  send(gameIds: readonly string[]): void;
  close(): Promise<void>;
}

/** What differs between database engines. */
export interface Driver {
  /** Sees only committed data. */
  readonly reader: Connection;
  /** Whether the engine runs one write transaction at a time. */
  readonly serial: boolean;
  /** Resolves once the work is on disk. */
  transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  savepoint(connection: Connection, statement: SavepointStatement): unknown;
  /** Runs reads on a consistent snapshot. Only for a process that does nothing else meanwhile. */
  snapshot<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** Checkpoints the write-ahead log now. Only SQLite needs it, where that blocks the process. */
  checkpoint?(): void;
  /** Deletes the copies that migrations made before this time. Returns their names. */
  deleteCopiesBefore(time: number): Promise<string[]>;
  /** Only for an engine that several bots can share. */
  openRelay?(receive: (gameIds: readonly string[]) => void): Relay;
  /** Translates an engine's error, unless it is a bug. */
  explain(error: unknown): Conflict | StorageError | undefined;
  close(): Promise<void>;
}

/** A placeholder for each name, as the values of a prepared insert or update. */
export const makePlaceholders = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, sql`${makePlaceholder(name)}`])) as Record<Name, SQL>;

export const makePlaceholder = (name: string): Placeholder => sql.placeholder(name);

/** The two engines' libraries name this differently. RETURNING would work for both, at twice the cost. */
export const countChangedRows = (result: { changes?: number; rowCount?: number }): number =>
  result.changes ?? result.rowCount ?? 0;

// Drizzle's own migrator checks what is applied before it takes a lock, and silently opens a newer database. So it is
// used only to read the files, and each driver applies them.

export interface Migration {
  /** drizzle-kit's timestamp for it. */
  readonly id: number;
  readonly statements: readonly string[];
}

const FOLDERS = { sqlite: 'migrations', postgres: 'migrations/postgres' };

export const readMigrations = (engine: keyof typeof FOLDERS): Migration[] =>
  readMigrationFiles({ migrationsFolder: resolvePackagePath(FOLDERS[engine]) }).map(({ folderMillis, sql }) => ({
    id: folderMillis,
    statements: sql,
  }));

export function findPending(known: readonly Migration[], applied: readonly number[]): Migration[] {
  if (applied.every((id) => known.some((migration) => migration.id === id)))
    return known.filter(({ id }) => !applied.includes(id));
  throw new CannotOpen(
    'The database is from a newer release of snl, and was left untouched. Upgrade snl, or restore an older backup.',
  );
}
