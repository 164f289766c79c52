import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { COMMANDS } from '../../commands/index.js';
import { checkDiscord, type Finding, formatFinding } from '../discord/checks.js';
import { CannotOpen } from '../store/errors.js';
import { isPostgres } from '../store/open.js';
import { readSettings, requireToken } from './settings.js';
import { UserError, withFile } from './terminal.js';

/** `snl doctor`: checks everything that the bot needs, without changing any data. */
export async function runDoctor({ live }: { live?: string }): Promise<void> {
  // First, since a Node that fails this check may abort on opening the database.
  print(checkNode(process.versions.node));
  const settings = readSettings();
  const discord = await attempt('Token', () =>
    checkDiscord({ token: requireToken(settings), apiUrl: settings.DISCORD_API_URL }, COMMANDS),
  );
  discord.forEach(print);
  const database = await attempt('Database', async () => [
    { subject: 'Database', ok: true, text: await checkDatabase(settings.DATABASE_URL) },
  ]);
  database.forEach(print);
  if (live && discord[0]?.ok) await (await import('./doctor-live.js')).tryDiscord(settings, live, print);
}

function print(finding: Finding): void {
  if (finding.ok === false) {
    console.error(formatFinding(finding));
    process.exitCode = 1;
  } else console.log(formatFinding(finding));
}

export function checkNode(version: string): Finding {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const toFinding = (ok: boolean, text: string) => ({ subject: 'Node', ok, text });
  if (major < 20 || (major === 20 && minor < 19))
    return toFinding(false, `${version} is too old. Install 20.19 or later.`);
  if (major === 24 && minor >= 19 && minor <= 21)
    return toFinding(
      false,
      `${version} aborts with a SQLite binding that was compiled on this machine, as 24.19 to 24.21 all do. Install 24.22 or later, and run "npm ci" again.`,
    );
  return toFinding(true, `${version} is supported.`);
}

async function attempt(subject: string, check: () => Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof UserError || error instanceof CannotOpen) return [{ subject, ok: false, text: error.message }];
    throw error;
  }
}

async function checkDatabase(url: string): Promise<string> {
  const describeState = (pending: number) =>
    pending > 0 ? 'It is sound, and the next start migrates it.' : 'It is sound and current.';
  if (isPostgres(url)) return describeState(await (await import('../store/postgres/driver.js')).inspectPostgres(url));
  let folder = dirname(resolve(url));
  while (!existsSync(folder)) folder = dirname(folder);
  for (const path of [`${folder}/.`, ...(existsSync(url) ? [url] : [])])
    withFile('write', url, () => accessSync(path, constants.W_OK));
  if (!existsSync(url)) return `The first start creates it at ${url}.`;
  return describeState((await import('../store/sqlite/file.js')).inspectEveryPage(url));
}
