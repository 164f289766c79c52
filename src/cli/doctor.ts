import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { COMMANDS } from '../../commands/index.js';
import { checkDiscord, type Finding } from '../discord/checks.js';
import { CannotOpen } from '../store/errors.js';
import { isPostgres } from '../store/open.js';
import { readSettings, requireToken } from './settings.js';
import { UserError, withFile } from './terminal.js';

/** `snl doctor`: checks everything that the bot needs, without changing any data. */
export async function runDoctor(): Promise<void> {
  const settings = readSettings();
  const findings = [
    ...(await attempt('Token', () =>
      checkDiscord({ token: requireToken(settings), apiUrl: settings.DISCORD_API_URL }, COMMANDS),
    )),
    ...(await attempt('Database', async () => [
      { subject: 'Database', ok: true, text: await checkDatabase(settings.DATABASE_URL) },
    ])),
  ];
  for (const { subject, ok, text } of findings) if (ok) console.log(`ok   ${subject}: ${text}`);
  const faults = findings.filter(({ ok }) => !ok).map(({ subject, text }) => `FIX  ${subject}: ${text}`);
  if (faults.length > 0) throw new UserError(faults.join('\n'));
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
  return describeState((await import('../store/sqlite/file.js')).inspectFile(url, undefined, Number.POSITIVE_INFINITY));
}
