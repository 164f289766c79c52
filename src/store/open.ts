import { existsSync } from 'node:fs';
import { CannotOpen } from './errors.js';
import { openSqlite } from './sqlite/driver.js';
import { Store } from './store.js';

/** Opens the database, creating and migrating it as needed. */
export async function openStore(url: string, { mustExist = false } = {}): Promise<Store> {
  if (mustExist && !existsSync(url))
    throw new CannotOpen(`There is no database at ${url}. Set DATABASE_URL to the one that the bot uses.`);
  return new Store(openSqlite(url));
}
