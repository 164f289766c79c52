import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Connection } from './driver.js';
import { readGameJson } from './json.js';
import type { StoredGame } from './model/game.js';

const shape = z.array(z.number());

/** By the setup's hash, so an entry cannot go stale. */
const parsed = new LRUCache<string, readonly number[]>({ maxSize: 200_000, sizeCalculation: ({ length }) => length });

/** Best play is solved in another thread before a game needs it, since a roll cannot wait for one. */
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
    const known = parsed.get(setupHash);
    if (known) return known;
    const { db, tables } = this.connection;
    const { setups } = tables;
    const [row] = await db.select({ json: setups.bestPlay }).from(setups).where(eq(setups.hash, setupHash));
    const turnsLeft = readGameJson(id, shape, row?.json ?? '');
    parsed.set(setupHash, turnsLeft);
    return turnsLeft;
  }
}
