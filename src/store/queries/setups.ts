import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Setup } from '../../engine/game.js';
import { type Connection, makePlaceholders } from '../driver.js';
import { readGameJson } from '../json.js';
import type { StoredGame } from '../model/game.js';
import { setupShape } from '../shapes/game.js';

/**
 * Keyed by a hash of the content, so an entry cannot go stale. Games that share a setup also share its board's index.
 */
const setupCache = new LRUCache<string, Setup>({ maxSize: 2_000_000 });

/** Boards with their rules, each stored once for a server. */
export class Setups {
  readonly #insert;

  constructor(private readonly connection: Connection) {
    const { db, tables } = connection;
    this.#insert = db
      .insert(tables.setups)
      .values(makePlaceholders('hash', 'guildId', 'json'))
      .onConflictDoNothing()
      .prepare();
  }

  /** Returns its hash. That includes the server's id, so that deleting one server's data takes nothing from another. */
  async put(guildId: string | null, setup: Setup): Promise<string> {
    const json = JSON.stringify(setup);
    const hash = createHash('sha256').update(`${guildId}:${json}`).digest('base64url').slice(0, 22);
    await this.#insert.execute({ hash, guildId, json });
    return hash;
  }

  async get(gameId: string, hash: string): Promise<Setup> {
    const known = setupCache.get(hash);
    if (known) return known;
    const {
      db,
      tables: { setups },
    } = this.connection;
    const [row] = await db.select({ json: setups.json }).from(setups).where(eq(setups.hash, hash));
    const setup = readGameJson(gameId, setupShape, row?.json ?? '');
    setupCache.set(hash, setup, { size: row?.json.length });
    return setup;
  }
}

const turnsLeftShape = z.array(z.number());

/** Keyed by the setup's hash, so an entry cannot go stale. */
const bestPlayCache = new LRUCache<string, readonly number[]>({
  maxSize: 200_000,
  sizeCalculation: ({ length }) => length,
});

/** Stores each setup's best play, which is solved in advance because a roll cannot wait for a worker. */
export class BestPlays {
  constructor(private readonly connection: Connection) {}

  async put({ setupHash }: StoredGame, turnsLeft: readonly number[]): Promise<void> {
    const { db, tables } = this.connection;
    await db
      .update(tables.setups)
      .set({ bestPlay: JSON.stringify(turnsLeft) })
      .where(eq(tables.setups.hash, setupHash));
  }

  async get({ id, setupHash }: StoredGame): Promise<readonly number[]> {
    const known = bestPlayCache.get(setupHash);
    if (known) return known;
    const { db, tables } = this.connection;
    const { setups } = tables;
    const [row] = await db.select({ json: setups.bestPlay }).from(setups).where(eq(setups.hash, setupHash));
    const turnsLeft = readGameJson(id, turnsLeftShape, row?.json ?? '');
    bestPlayCache.set(setupHash, turnsLeft);
    return turnsLeft;
  }
}
