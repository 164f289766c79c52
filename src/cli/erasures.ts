import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { erase } from '../app/history/erase.js';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../store/private-files.js';
import type { Store } from '../store/store.js';
import { readText, UserError, withFile } from './terminal.js';

// The list of erased users, which lies with the backups so that restoring one does not bring them back. Each line has
// the time of an erasure and a hash of the user's id.

const ERASURE_LIST = 'erased.txt';

const hashId = (userId: string) => createHash('sha256').update(userId).digest('hex');

function append(folder: string, lines: readonly string[]): void {
  const path = join(folder, ERASURE_LIST);
  withFile('write', path, () => {
    mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    appendFileSync(path, `${lines.join('\n')}\n`, { mode: PRIVATE_FILE, flush: true });
  });
}

export const recordErasure = (folder: string, userId: string): void =>
  append(folder, [`${new Date().toISOString()} ${hashId(userId)}`]);

function readList(folder: string): string[] {
  const path = join(folder, ERASURE_LIST);
  const lines = existsSync(path)
    ? readText(path)
        .split('\n')
        .map((line) => line.trim())
    : [];
  const damaged = lines.findIndex((line) => line && !/^\d{4}(-\d\d){2}T[\d:.]{12}Z [0-9a-f]{64}$/.test(line));
  if (damaged >= 0)
    throw new UserError(
      `Line ${damaged + 1} of ${path} is damaged, so an erased user might come back. Copy that file again, or delete the line and erase them once more after the restore.`,
    );
  return lines.filter(Boolean);
}

/**
 * Erases from a backup everyone who was erased after it. Someone who was erased before it and is in it has played
 * again, and stays. A list that came along with the backup joins this host's own. Returns how many it erased.
 */
export async function repeatErasures(backup: Store, ownFolder: string, backupFolder: string): Promise<number> {
  const own = readList(ownFolder);
  const brought = readList(backupFolder).filter((line) => !own.includes(line));
  if (brought.length > 0) append(ownFolder, brought);

  const lastActive = await backup.read.deadlines.getHeartbeat();
  const entries = [...own, ...brought].map((line) => line.split(' '));
  const hashes = new Set(entries.filter(([time = '']) => Date.parse(time) >= lastActive).map(([, hash]) => hash));
  if (hashes.size === 0) return 0;
  const userIds = (await backup.read.erasure.listUserIds()).filter((userId) => hashes.has(hashId(userId)));
  for (const userId of userIds) await erase({ store: backup, now: Date.now }, userId);
  return userIds.length;
}
