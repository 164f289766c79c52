import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { isPostgres } from '../store/open.js';
import { emptyLog } from '../store/sqlite/file.js';
import { backupsFolder } from './places.js';
import { clearScratch } from './scratch.js';
import type { Settings } from './settings.js';

/** A restore works on a copy of its file, which lies in this folder. */
export const restoringFolder = (url: string): string => (isPostgres(url) ? tmpdir() : dirname(url));

/** Frees the space that a killed backup or restore still takes. */
export async function clearLeftovers(settings: Settings): Promise<void> {
  const url = settings.DATABASE_URL;
  for (const folder of [backupsFolder(settings), restoringFolder(url)]) await clearScratch(folder);
  if (!isPostgres(url) && existsSync(url)) emptyLog(url);
}
