import { type ChildProcess, execFile } from 'node:child_process';
import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Logger } from '../app/app.js';
import { DAY, HOUR, MINUTE } from '../app/time.js';
import { resolvePackagePath } from '../root.js';
import { isPostgres } from '../store/open.js';
import { PRIVATE_FOLDER } from '../store/private-files.js';
import { BackgroundTasks } from './background.js';
import { getBackupsFolder, makeDatedName, parseDatedName } from './paths.js';
import { clearScratch } from './scratch.js';
import type { Settings } from './settings.js';

const RETRY_AFTER = HOUR;

/**
 * Runs `snl backup` in a child process whenever the existing files show that one is due, so restarts do not affect the
 * schedule.
 */
export class BackupSchedule {
  readonly #folder: string;
  /** Includes the database's name, since two bots may share a folder. */
  readonly #name: string;
  readonly #tasks: BackgroundTasks;
  #child: ChildProcess | undefined;
  #notBefore = 0;
  #stopped = false;

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly now = Date.now,
  ) {
    const url = settings.DATABASE_URL;
    this.#folder = getBackupsFolder(settings);
    this.#name = `scheduled-${isPostgres(url) ? 'postgres' : basename(url, '.db')}`;
    this.#tasks = new BackgroundTasks(log);
  }

  /** With several processes, only the one that has shard 0 makes backups. */
  start(): void {
    const { BACKUP_HOURS, SHARDS = [0] } = this.settings;
    if (BACKUP_HOURS === 0) return;
    if (!SHARDS.includes(0)) {
      this.log.info({}, 'Scheduled backups are left to the process that has shard 0.');
      return;
    }
    const runNow = this.#tasks.every(MINUTE, () => this.catchUp());
    runNow();
  }

  /** Makes a backup if one is due. Old ones are deleted only once the new one is complete. */
  async catchUp(): Promise<void> {
    if (this.now() < this.#notBefore) return;
    try {
      await mkdir(this.#folder, { recursive: true, mode: PRIVATE_FOLDER });
      const earlier = await this.#listBackups();
      const [newest] = earlier;
      const age = newest ? this.now() - newest.time : -1;
      if (age >= 0 && age < this.settings.BACKUP_HOURS * HOUR) return;
      await this.#requireRoom(newest?.path);
      const target = join(this.#folder, makeDatedName(this.#name, this.now()));
      await this.#write(target);
      for (const { path } of earlier.slice(this.settings.BACKUP_KEEP - 1)) await rm(path, { force: true });
      this.log.info({}, `Backed up to ${target}.`);
    } catch (error) {
      await clearScratch(this.#folder);
      this.#notBefore = this.now() + RETRY_AFTER;
      if (!this.#stopped)
        this.log.error({}, `The scheduled backup failed, and is tried again in an hour: ${(error as Error).message}`);
    }
  }

  /** Aborts a running backup. The next start makes it again. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#child?.kill();
    await this.#tasks.stop();
  }

  /** Newest first. Any dated in the future, after a clock was set back, come last so that they delay nothing. */
  async #listBackups(): Promise<{ path: string; time: number }[]> {
    const now = this.now();
    return (await readdir(this.#folder))
      .flatMap((file) => {
        const time = parseDatedName(this.#name, file);
        return time === undefined ? [] : [{ path: join(this.#folder, file), time }];
      })
      .sort((a, b) => Number(a.time > now) - Number(b.time > now) || b.time - a.time);
  }

  /** A backup that filled the disk would stop every game. */
  async #requireRoom(newest: string | undefined): Promise<void> {
    const { DATABASE_URL } = this.settings;
    const model = isPostgres(DATABASE_URL) ? newest : DATABASE_URL;
    if (!model) return;
    const needed = 2 * (await stat(model)).size;
    const { bavail, bsize } = await statfs(this.#folder);
    if (bavail * bsize < needed)
      throw new Error(
        `It needs ${Math.ceil(needed / 2 ** 20)} MB free in ${this.#folder}. Make room, or delete old backups and lower BACKUP_KEEP.`,
      );
  }

  #write(target: string): Promise<void> {
    const command = [resolvePackagePath('dist/bin/snl.js'), 'backup', target];
    const env = { ...process.env, DATABASE_URL: this.settings.DATABASE_URL };
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw new Error('The bot is stopping.');
      this.#child = execFile(process.execPath, command, { env, timeout: DAY }, (error, _, stderr) => {
        if (!error) return resolve();
        // A single line is a message for the host. More is a crash report, which may contain a query's values.
        const cause = /^.+\n$/.test(stderr) && stderr.trim();
        reject(new Error(cause || `It ended with ${error.signal ?? error.code}. Run "snl backup" to see why.`));
      });
    });
  }
}
