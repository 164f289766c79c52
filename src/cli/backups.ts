import { existsSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT_INTERVAL } from '../app/schedule/uptime.js';
import type { Driver } from '../store/driver.js';
import { CannotOpen } from '../store/errors.js';
import { isPostgres, openDriver, requireFile } from '../store/open.js';
import { copyFile, inspectEveryPage, inspectFile } from '../store/sqlite/file.js';
import { Store } from '../store/store.js';
import { holdsData, transfer } from '../store/transfer.js';
import { repeatErasures } from './erasures.js';
import { getBackupsFolder, makeDatedName } from './paths.js';
import { getRestoreFolder, withScratch } from './scratch.js';
import { readSettings, requireDatabase } from './settings.js';
import { formatCount, UserError, withFile } from './terminal.js';

// `snl backup`, `restore` and `copy`. A backup is a SQLite file, whichever engine it came from.

async function withDriver<T>(url: string, work: (driver: Driver) => Promise<T>): Promise<T> {
  const driver = await openDriver(url);
  try {
    return await work(driver);
  } catch (error) {
    const trouble = driver.explain(error);
    throw trouble ? new UserError(`${trouble.message}, so nothing was copied. Mend that and try again.`) : error;
  } finally {
    await driver.close();
  }
}

/** Makes a checked copy in a temporary folder beside `target`. `work` must call `keep` to move it there. */
async function withCopy<T>(url: string, target: string, work: (keep: () => void) => Promise<T>): Promise<T> {
  if (existsSync(target)) throw new UserError(`${target} already exists. Give a new name.`);
  if (!isPostgres(url)) {
    requireFile(url);
    inspectFile(url);
  }
  return withScratch(dirname(target), async (folder) => {
    const [rows, copy] = [join(folder, 'rows.db'), join(folder, 'copy.db')];
    if (isPostgres(url)) await withDriver(url, (from) => withDriver(rows, (to) => transfer(from, to)));
    copyFile(isPostgres(url) ? rows : url, copy);
    inspectEveryPage(copy);
    return work(() => withFile('write', target, () => renameSync(copy, target)));
  });
}

export async function backUp(file?: string): Promise<void> {
  const target = file ?? join(getBackupsFolder(readSettings()), makeDatedName('snl', Date.now()));
  await withCopy(requireDatabase(), target, async (keep) => keep());
  console.log(`Wrote and checked ${target}.`);
}

/** Copies a backup into a database. The file is not changed, even if it is from an earlier release. */
export async function restore(
  file: string,
  url = readSettings().DATABASE_URL,
  { replace = false } = {},
): Promise<void> {
  if (isPostgres(file)) throw new UserError('Give the SQLite file first. To copy from PostgreSQL, use snl backup.');
  requireFile(file);
  if (statSync(file).size === 0) throw new UserError(`${file} is empty, so it is no backup. Give another.`);
  inspectEveryPage(file);
  if (replace) setAsideIfUnusable(url);
  const counts = await withDriver(url, async (to) => {
    if (await isInUse(new Store(to))) throw new UserError('A bot is running on that database. Stop it first.');
    if (!(await holdsData(to.reader))) return copyInto(to, url, file);
    if (!replace)
      throw new UserError(
        'That database already holds games or settings, so nothing was changed. Add --replace to back it up and then replace it.',
      );
    const kept = join(
      getBackupsFolder({ ...readSettings(), DATABASE_URL: url }),
      makeDatedName('replaced', Date.now()),
    );
    // That backup is kept only if the restore is about to commit.
    const filled = await withCopy(url, kept, (keep) => copyInto(to, url, file, keep));
    console.log(`What it held is now in ${kept}.`);
    return filled;
  });
  const rows = Object.values(counts).reduce((sum, inTable) => sum + inTable);
  console.log(
    `Copied ${formatCount(counts.games ?? 0, 'game')} in ${formatCount(rows, 'row')}, and read every row back the same.`,
  );
}

/** Opening a file migrates it, so this reads from a copy. */
const copyInto = (to: Driver, url: string, file: string, beforeCommit?: () => void) =>
  withScratch(getRestoreFolder(url), (folder) => {
    const copy = join(folder, 'copy.db');
    copyFile(file, copy);
    return withDriver(copy, async (from) => {
      const ownFolder = getBackupsFolder({ ...readSettings(), DATABASE_URL: url });
      const erased = await repeatErasures(new Store(from), ownFolder, dirname(file));
      const counts = await transfer(from, to, beforeCommit);
      if (erased > 0) console.log(`Left out ${formatCount(erased, 'user')} whom snl erase removed after that backup.`);
      return counts;
    });
  });

function setAsideIfUnusable(url: string): void {
  try {
    if (!isPostgres(url) && existsSync(url)) inspectEveryPage(url);
  } catch (error) {
    if (!(error instanceof CannotOpen)) throw error;
    const kept = `${url}.unusable-${Date.now()}`;
    for (const ending of ['', '-wal', '-shm'])
      if (existsSync(url + ending)) withFile('write', kept, () => renameSync(url + ending, kept + ending));
    console.log(`The file that was there could not be used, and is now ${kept}.`);
  }
}

/** Whether a bot is running, which shows in its heartbeat. */
async function isInUse({ read: { deadlines } }: Store): Promise<boolean> {
  const before = await deadlines.getHeartbeat();
  await sleep(Math.min(2 * HEARTBEAT_INTERVAL, Math.max(0, before + 2 * HEARTBEAT_INTERVAL - Date.now())));
  return (await deadlines.getHeartbeat()) !== before;
}
