import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { erase } from '../app/history/erase.js';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../store/private-files.js';
import type { Store } from '../store/store.js';
import { readText, withFile } from './terminal.js';

// The list of erased users, which lies with the backups so that restoring one does not bring them back. Each line has
// the time of an erasure and a hash of the user's id.

const LIST = 'erased.txt';

const hashId = (userId: string) => createHash('sha256').update(userId).digest('hex');

export function recordErasure(folder: string, userId: string): void {
  const path = join(folder, LIST);
  withFile('write', path, () => {
    mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    appendFileSync(path, `${new Date().toISOString()} ${hashId(userId)}\n`, { mode: PRIVATE_FILE, flush: true });
  });
}

/**
 * Erases from a backup everyone whom the lists in these folders name as erased after it. Someone who was erased before
 * it and is in it has played again, and stays. Returns how many it erased.
 */
export async function repeatErasures(backup: Store, folders: readonly string[]): Promise<number> {
  const lastActive = await backup.read.deadlines.getHeartbeat();
  const lines = folders
    .map((folder) => join(folder, LIST))
    .filter(existsSync)
    .flatMap((path) => [...readText(path).matchAll(/(\S+) ([0-9a-f]{64})/g)]);
  const hashes = new Set(lines.filter(([, time = '']) => Date.parse(time) >= lastActive).map(([, , hash]) => hash));
  if (hashes.size === 0) return 0;
  const userIds = (await backup.read.erasure.listUserIds()).filter((userId) => hashes.has(hashId(userId)));
  for (const userId of userIds) await erase({ store: backup, now: Date.now }, userId);
  return userIds.length;
}
