import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import type { PgSelect } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { type Connection, type Driver, findPending, type Migration, readMigrations } from '../driver.js';
import { CannotOpen, Conflict, getErrorCode, StorageError } from '../errors.js';
import { PostgresRelay } from './relay.js';
import * as schema from './schema.js';

/** An arbitrary id for the advisory lock that all processes take. */
const MIGRATION_LOCK = 0x736e6c;
const TIMEOUT_MS = 5000;

/** Under repeatable read, writing a row that changed meanwhile fails, and the store retries. */
const BEGIN_READ = `BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL lock_timeout = ${TIMEOUT_MS}`;
/** Whatever the server's defaults, a commit waits for the disk, and a frozen process loses its locks. */
const BEGIN_WRITE = `${BEGIN_READ}; SET LOCAL synchronous_commit = on; SET LOCAL idle_in_transaction_session_timeout = ${3 * TIMEOUT_MS}`;

/** This cast lets the queries be written once. `satisfies` checks that no table is missing. */
const connect = (client: pg.Pool | pg.PoolClient) =>
  ({
    db: drizzle(client),
    tables: schema satisfies Record<keyof Connection['tables'], unknown>,
    claiming: (select: PgSelect) => select.for('update', { skipLocked: true }),
  }) as unknown as Connection;

const toConfig = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: TIMEOUT_MS,
  keepAlive: true,
  keepAliveInitialDelayMillis: TIMEOUT_MS,
  application_name: 'snl',
});

function createPool(url: string): pg.Pool {
  const pool = new pg.Pool(toConfig(url));
  // A broken connection also fails its next query, which is where the error is handled.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

export async function openPostgres(url: string, known = readMigrations('postgres')): Promise<Driver> {
  await withClient(url, (client) => migrate(client, known));
  // Separate pools, so that reads never wait behind a burst of writes.
  const [readers, writers] = [createPool(url), createPool(url)];
  const connections = new WeakMap<pg.PoolClient, Connection>();

  async function transaction<T>(work: (connection: Connection) => Promise<T>, begin = BEGIN_WRITE): Promise<T> {
    const client = await writers.connect();
    const connection = connections.get(client) ?? connect(client);
    let broken = false;
    connections.set(client, connection);
    try {
      await client.query(begin);
      const result = await work(connection);
      await client.query('COMMIT').catch((error) => {
        throw explain(error) instanceof Conflict ? error : new StorageError('unsure', error);
      });
      return result;
    } catch (error) {
      broken = await client.query('ROLLBACK').then(
        () => false,
        () => true,
      );
      throw error;
    } finally {
      client.release(broken);
    }
  }

  const close = async () => void (await Promise.all([readers.end(), writers.end()]));
  return {
    reader: connect(readers),
    serial: false,
    transaction,
    savepoint: ({ db }, statement) => (db as unknown as NodePgDatabase).execute(statement),
    snapshot: (work) => transaction(work, BEGIN_READ),
    deleteCopiesBefore: (time) => withClient(url, (client) => deleteCopiesBefore(client, time)),
    openRelay: (receive) => new PostgresRelay(toConfig(url), receive),
    explain,
    close,
  };
}

function explain(error: unknown): Conflict | StorageError | undefined {
  const code = getErrorCode(error);
  if (/^(23505|40001|40P01)$/.test(code)) return new Conflict(code, { cause: error });
  if (code === '53100' || code === '55P03') return new StorageError(code === '53100' ? 'full' : 'locked', error);
  // The pg package gives no code to a connection that ends or times out.
  const { message } = ((error as Error)?.cause ?? error ?? {}) as Error;
  const lost =
    /^(08|53|55000|57|58|25006|25P03|E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_))/.test(code) ||
    /^(Connection terminated|timeout exceeded|Client has encountered)/.test(message);
  return lost ? new StorageError('unavailable', error) : undefined;
}

/** Counts the migrations that the database lacks, without changing it. */
export const inspectPostgres = (url: string): Promise<number> =>
  withClient(url, async (client) => findPending(readMigrations('postgres'), await listApplied(client)).length);

async function listApplied(client: pg.Client): Promise<number[]> {
  const { rows } = await client.query("SELECT to_regclass('snl_migrations') AS found");
  return rows[0].found ? (await client.query('SELECT id FROM snl_migrations')).rows.map(({ id }) => Number(id)) : [];
}

async function migrate(client: pg.Client, known: readonly Migration[]): Promise<void> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const applied = await listApplied(client);
  const pending = findPending(known, applied);
  if (applied.length === 0) await client.query('CREATE TABLE snl_migrations (id bigint PRIMARY KEY)');
  else if (pending[0]) await keepCopy(client, `snl_before_${pending[0].id}`);
  for (const { id, statements } of pending) {
    for (const statement of statements) await client.query(statement);
    await client.query('INSERT INTO snl_migrations VALUES ($1)', [id]);
  }
  await client.query('COMMIT');
}

/** PostgreSQL does not date a schema, so a copy's age counts from when this first sees it, which its comment records. */
async function deleteCopiesBefore(client: pg.Client, time: number): Promise<string[]> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const { rows } = await client.query<{ name: string; comment: string | null }>(
    `SELECT nspname AS name, obj_description(oid, 'pg_namespace') AS comment FROM pg_namespace
     WHERE nspname ~ '^snl_before_[0-9]+$' AND nspname <> current_schema() AND pg_has_role(nspowner, 'USAGE')`,
  );
  const expired = rows.filter(({ comment }) => Date.parse(comment ?? '') < time).map(({ name }) => name);
  for (const name of expired) await client.query(`DROP SCHEMA ${name} CASCADE`);
  for (const { name, comment } of rows)
    if (!comment) await client.query(`COMMENT ON SCHEMA ${name} IS '${new Date().toISOString()}'`);
  await client.query('COMMIT');
  return expired;
}

/** Copies every table into a schema of its own. */
async function keepCopy(client: pg.Client, name: string): Promise<void> {
  const { rows } = await client.query(
    'SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = current_schema()',
  );
  await client.query(`CREATE SCHEMA ${name}`);
  for (const table of rows) await client.query(`CREATE TABLE ${name}.${table.name} AS TABLE ${table.name}`);
}

/** Error messages never include the URL, which may hold a password. */
async function withClient<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: TIMEOUT_MS }).on('error', () => {});
    await client.connect();
    return await work(client);
  } catch (error) {
    if (error instanceof CannotOpen) throw error;
    const cause = (error as Error).message || getErrorCode(error);
    throw new CannotOpen(
      `Cannot use the PostgreSQL database (${cause}). Check that the server runs, and that the URL names a database of the bot's own in which its user may create tables.`,
    );
  } finally {
    await client?.end();
  }
}
