import { createHash } from 'node:crypto';
import { getTableColumns, sql } from 'drizzle-orm';
import { getTableConfig, type SQLiteColumn, type SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Connection, Driver } from './driver.js';
import { CannotOpen } from './errors.js';
import * as schema from './sqlite/schema.js';

// Copies a whole database between any two engines.

type Name = keyof typeof schema;
type Row = Record<string, unknown>;

const SCHEMA = { ...schema };
const NAMES = Object.keys(SCHEMA) as Name[];
/** The bot fills these just by being online, so they do not count as data worth keeping. */
const INCIDENTAL: readonly Name[] = ['pulse', 'servers', 'shards'];

export async function holdsData({ db, tables }: Connection): Promise<boolean> {
  for (const name of NAMES)
    if (!INCIDENTAL.includes(name) && (await db.select().from(tables[name]).limit(1)).length > 0) return true;
  return (await db.select().from(tables.servers).where(sql`${tables.servers.settings} <> '{}'`).limit(1)).length > 0;
}

/**
 * Replaces the contents of `to` with a snapshot of `from`, reads it back, and commits only if every row matches.
 * Returns each table's row count.
 */
export function transfer(from: Driver, to: Driver, beforeCommit?: () => void): Promise<Record<string, number>> {
  return from.snapshot((source) =>
    to.transaction(async (target) => {
      const counts: Record<string, number> = {};
      for (const name of NAMES) {
        const table: SQLiteTable = target.tables[name];
        await target.db.delete(table);
        const read = await walk(source, name, (rows) => target.db.insert(table).values(rows));
        const written = await walk(target, name);
        if (read.digest !== written.digest)
          throw new CannotOpen(
            `The table ${name} did not arrive whole, so nothing was copied. Check that the target's encoding is UTF-8.`,
          );
        counts[name] = read.rows;
      }
      beforeCommit?.();
      return counts;
    }),
  );
}

/** Visits a table in pages, by primary key. The digest is independent of row order, which differs between engines. */
async function walk({ db, tables }: Connection, name: Name, visit?: (rows: Row[]) => PromiseLike<unknown>) {
  const table: SQLiteTable = tables[name];
  const keys = listKeyColumns(SCHEMA[name]);
  const columns = keys.map((key) => getTableColumns(table)[key] as SQLiteColumn);
  const total = { rows: 0, digest: 0n };
  for (let last: Row | undefined; ; ) {
    const after = last && sql`(${sql.join(columns, sql`, `)}) > ${keys.map((key) => last?.[key])}`;
    const rows: Row[] = await db
      .select()
      .from(table)
      .where(after)
      .orderBy(...columns)
      .limit(name === 'proofFiles' ? 2 : 500);
    if (rows.length === 0) return total;
    await visit?.(rows);
    for (const row of rows) total.digest += hashRow(row);
    total.rows += rows.length;
    last = rows.at(-1);
  }
}

function listKeyColumns(table: SQLiteTable): string[] {
  const entries = Object.entries(getTableColumns(table));
  const key =
    getTableConfig(table).primaryKeys[0]?.columns ??
    entries.map(([, column]) => column).filter(({ primary }) => primary);
  return key.map((part) => entries.find(([, column]) => column === part)?.[0] as string);
}

function hashRow(row: Row): bigint {
  const hash = createHash('sha256');
  for (const value of Object.values(row))
    hash.update(value instanceof Uint8Array ? value : `${JSON.stringify(value)},`);
  return hash.digest().readBigUInt64BE();
}
