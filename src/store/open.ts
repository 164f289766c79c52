import { existsSync } from 'node:fs';
import type { Driver } from './driver.js';
import { CannotOpen } from './errors.js';
import { Store } from './store.js';

export const isPostgres = (url: string): boolean => /^postgres(ql)?:/.test(url);

/** Opens the database, creating and migrating it as needed. Only that engine's library is loaded. */
export async function openDriver(url: string, { mustExist = false } = {}): Promise<Driver> {
  if (isPostgres(url)) return (await import('./postgres/driver.js')).openPostgres(url);
  if (mustExist) requireFile(url);
  return (await import('./sqlite/driver.js')).openSqlite(url);
}

export const openStore = async (...how: Parameters<typeof openDriver>): Promise<Store> =>
  new Store(await openDriver(...how));

export function requireFile(path: string): void {
  if (!existsSync(path)) throw new CannotOpen(`There is no database at ${path}. Check the path, or DATABASE_URL.`);
}
