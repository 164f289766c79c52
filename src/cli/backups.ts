import { existsSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PULSE } from '../app/schedule/uptime.js';
import type { Driver } from '../store/driver.js';
import { CannotOpen } from '../store/errors.js';
import { isPostgres, openDriver, requireFile } from '../store/open.js';
import { copyFile, inspectFile } from '../store/sqlite/file.js';
import { holdsData, transfer } from '../store/transfer.js';
import { count } from './count.js';
import { withFile } from './files.js';
import { restoringFolder } from './leftovers.js';
import { backupsFolder, datedName } from './places.js';
import { Problem } from './problem.js';
import { withScratch } from './scratch.js';
import { readSettings, storedDatabase } from './settings.js';

// A backup is a SQLite file, whichever engine it came from.

const EVERY_PAGE = Number.POSITIVE_INFINITY;

async function using<T>(url: string, work: (driver: Driver) => Promise<T>): Promise<T> {
  const driver = await openDriver(url);
  try {
    return await work(driver);
  } catch (error) {
    const trouble = driver.explain(error);
    throw trouble ? new Problem(`${trouble.message}, so nothing was copied. Mend that and try again.`) : error;
  } finally {
    await driver.close();
  }
}

/** Makes a checked copy beside `target`. It is lost unless `work` calls `keep`, which gives it that name. */
async function withCopy<T>(url: string, target: string, work: (keep: () => void) => Promise<T>): Promise<T> {
  if (existsSync(target)) throw new Problem(`${target} already exists. Give a new name.`);
  if (!isPostgres(url)) {
    requireFile(url);
    inspectFile(url);
  }
  return withScratch(dirname(target), async (folder) => {
    const [rows, copy] = [join(folder, 'rows.db'), join(folder, 'copy.db')];
    if (isPostgres(url)) await using(url, (from) => using(rows, (to) => transfer(from, to)));
    copyFile(isPostgres(url) ? rows : url, copy);
    inspectFile(copy, undefined, EVERY_PAGE);
    return work(() => withFile('write', target, () => renameSync(copy, target)));
  });
}

export async function backup(file?: string): Promise<void> {
  const target = file ?? join(backupsFolder(readSettings()), datedName('snl', Date.now()));
  await withCopy(storedDatabase(), target, async (keep) => keep());
  console.log(`Wrote and checked ${target}.`);
}

/** Puts a file's content into a database. The file stays as it is, even if it is from an earlier release. */
export async function restore(
  file: string,
  url = readSettings().DATABASE_URL,
  { replace = false } = {},
): Promise<void> {
  if (isPostgres(file)) throw new Problem('Give the SQLite file first. To copy from PostgreSQL, use snl backup.');
  requireFile(file);
  if (statSync(file).size === 0) throw new Problem(`${file} is empty, so it is no backup. Give another.`);
  inspectFile(file, undefined, EVERY_PAGE);
  if (replace) setAsideIfUnusable(url);
  const counts = await using(url, async (to) => {
    if (await isInUse(to)) throw new Problem('A bot is running on that database. Stop it first.');
    if (!(await holdsData(to.reader))) return fill(to, url, file);
    if (!replace)
      throw new Problem(
        'That database already holds games or settings, so nothing was changed. Add --replace to back it up and then replace it.',
      );
    const kept = join(backupsFolder({ ...readSettings(), DATABASE_URL: url }), datedName('replaced', Date.now()));
    // Only a restore that is about to commit needs that backup.
    const filled = await withCopy(url, kept, (keep) => fill(to, url, file, keep));
    console.log(`What it held is now in ${kept}.`);
    return filled;
  });
  const rows = Object.values(counts).reduce((sum, inTable) => sum + inTable);
  console.log(`Copied ${count(counts.games ?? 0, 'game')} in ${count(rows, 'row')}, and read every row back the same.`);
}

/** Opening a file migrates it, so this reads from a copy. */
const fill = (to: Driver, url: string, file: string, beforeCommit?: () => void) =>
  withScratch(restoringFolder(url), (folder) => {
    const copy = join(folder, 'copy.db');
    copyFile(file, copy);
    return using(copy, (from) => transfer(from, to, beforeCommit));
  });

function setAsideIfUnusable(url: string): void {
  try {
    if (!isPostgres(url) && existsSync(url)) inspectFile(url, undefined, EVERY_PAGE);
  } catch (error) {
    if (!(error instanceof CannotOpen)) throw error;
    const kept = `${url}.unusable-${Date.now()}`;
    for (const ending of ['', '-wal', '-shm'])
      if (existsSync(url + ending)) withFile('write', kept, () => renameSync(url + ending, kept + ending));
    console.log(`The file that was there could not be used, and is now ${kept}.`);
  }
}

/** A running bot keeps noting its pulse. */
async function isInUse({ reader: { db, tables } }: Driver): Promise<boolean> {
  const pulse = async () => (await db.select().from(tables.pulse))[0]?.at ?? 0;
  const before = await pulse();
  await sleep(Math.min(2 * PULSE, Math.max(0, before + 2 * PULSE - Date.now())));
  return (await pulse()) !== before;
}
