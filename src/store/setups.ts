import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Setup } from '../engine/game.js';
import type { Connection } from './driver.js';
import { readGameJson } from './json.js';
import { setupShape } from './shapes/game.js';

/** A hash names its content, so an entry cannot go stale. Games that share one also share the board's index. */
const parsed = new LRUCache<string, Setup>({ maxSize: 2_000_000 });

/** The server's id goes into the hash, so that deleting a server's data takes nothing from another. */
export async function putSetup({ db, tables }: Connection, guildId: string | null, setup: Setup): Promise<string> {
  const json = JSON.stringify(setup);
  const hash = createHash('sha256').update(`${guildId}:${json}`).digest('base64url').slice(0, 22);
  await db.insert(tables.setups).values({ hash, guildId, json }).onConflictDoNothing();
  return hash;
}

export const cachedSetup = (hash: string): Setup | undefined => parsed.get(hash);

export async function loadSetup({ db, tables: { setups } }: Connection, gameId: string, hash: string): Promise<Setup> {
  const [row] = await db.select({ json: setups.json }).from(setups).where(eq(setups.hash, hash));
  const setup = readGameJson(gameId, setupShape, row?.json ?? '');
  parsed.set(hash, setup, { size: row?.json.length });
  return setup;
}
