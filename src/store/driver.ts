import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type { Conflict, StorageError } from './errors.js';
import type * as schema from './sqlite/schema.js';

/** Queries are written once, against SQLite's types. They await every result and use only SQL that both engines have. */
export interface Connection {
  readonly db: BetterSQLite3Database;
  readonly tables: typeof schema;
  /** Where transactions run side by side: has a select lock its rows, and pass over those that another has locked. */
  readonly claiming?: <Select>(select: Select) => Select;
}

export type SavepointStatement = 'SAVEPOINT part' | 'ROLLBACK TO part' | 'RELEASE part';

/** What differs between database engines. */
export interface Driver {
  /** Sees only what is committed. */
  readonly reader: Connection;
  /** Whether the engine runs one write transaction at a time. */
  readonly serial: boolean;
  /** Resolves once the work is on disk. */
  transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** Sends a statement about savepoints within a transaction. */
  savepoint(connection: Connection, statement: SavepointStatement): unknown;
  /** Reads that all see one moment. Only for a process that does nothing else. */
  snapshot<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** Does now what a later commit would have to. Only where that holds up the process. */
  checkpoint?(): void;
  /** The store's own error for one of the engine's, if it is no bug. */
  explain(error: unknown): Conflict | StorageError | undefined;
  close(): Promise<void>;
}

/** A placeholder for each name, as the values of a prepared insert or update. */
export const slots = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, sql`${slot(name)}`])) as Record<Name, SQL>;

export const slot = (name: string): Placeholder => sql.placeholder(name);

/** Each engine's library has its own word for it. RETURNING would do for both, at twice the cost. */
export const rowsChanged = (result: { changes?: number; rowCount?: number }): number =>
  result.changes ?? result.rowCount ?? 0;
