import pg from 'pg';
import type { Relay } from '../driver.js';

const CHANNEL = 'snl_changes';
const RECONNECT_MS = 1000;
/** A notification holds 8,000 bytes, and an id has up to 20. */
const IDS_AT_ONCE = 300;

/**
 * Passes changes between processes with LISTEN and NOTIFY, on a connection of its own. They are sent after the commit
 * and in batches, since a NOTIFY inside a transaction makes all commits take turns.
 */
export class PostgresRelay implements Relay {
  /** Set while it is listening. */
  #client: pg.Client | undefined;
  #connecting: Promise<void>;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;
  #isSending = false;
  readonly #unsent = new Set<string>();

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly receive: (gameIds: readonly string[]) => void,
  ) {
    this.#connecting = this.#connect();
  }

  send(gameIds: readonly string[]): void {
    for (const id of this.#client ? gameIds : []) this.#unsent.add(id);
    if (!this.#isSending) this.#flush();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    await this.#connecting;
    await this.#client?.end();
  }

  async #flush(): Promise<void> {
    this.#isSending = true;
    while (this.#unsent.size > 0) {
      const gameIds = [...this.#unsent].slice(0, IDS_AT_ONCE);
      for (const id of gameIds) this.#unsent.delete(id);
      await this.#client?.query('SELECT pg_notify($1, $2)', [CHANNEL, gameIds.join(' ')]).catch(() => {});
    }
    this.#isSending = false;
  }

  /** Every failure ends the connection, which is where it is handled. */
  async #connect(): Promise<void> {
    const client = new pg.Client(this.config).on('error', () => {});
    client.once('end', () => {
      this.#client = undefined;
      if (this.#isClosed) return;
      this.#retry = setTimeout(() => {
        this.#connecting = this.#connect();
      }, RECONNECT_MS);
    });
    try {
      await client.connect();
      const { rows } = await client.query('SELECT pg_backend_pid() AS own');
      client.on(
        'notification',
        ({ processId, payload = '' }) => processId !== rows[0].own && this.receive(payload.split(' ')),
      );
      await client.query(`LISTEN ${CHANNEL}`);
      this.#client = client;
    } catch {
      await client.end();
    }
  }
}
