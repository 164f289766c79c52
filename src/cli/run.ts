import { setFlagsFromString } from 'node:v8';
import { CannotConnect } from '../discord/connection.js';
import { BackupSchedule } from './backup-schedule.js';
import { startBot } from './bot.js';
import { clearLeftovers } from './leftovers.js';
import { makeLogger } from './logger.js';
import { secondDatabaseNotice } from './places.js';
import { Problem } from './problem.js';
import { readSettings, tokenOf } from './settings.js';
import { stopRequested } from './signals.js';

export async function run(): Promise<void> {
  // Left alone, V8 lets garbage grow to three times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const settings = readSettings();
  const log = makeLogger(settings.LOG_LEVEL, tokenOf(settings));
  const monitor = settings.PORT === undefined ? undefined : new (await import('./monitor.js')).Monitor();
  const backups = new BackupSchedule(settings, log);
  const notice = secondDatabaseNotice(settings);
  if (notice) log.warn({}, notice);
  try {
    const address = await monitor?.listen(settings.PORT ?? 0, settings.HEALTH_HOST);
    const bot = await startBot(settings, { log, observe: monitor?.observe });
    const stopping = stopRequested();
    monitor?.watch(bot);
    await clearLeftovers(settings).catch((error) => log.warn({ err: error }, 'Leftovers could not be cleared'));
    backups.start();
    if (address) log.info({}, `Health and metrics are at ${address}`);
    log.info({}, `Ready. Invite the bot with ${bot.inviteLink}`);
    const failure = await Promise.race([stopping, bot.connection.lost]);
    await Promise.all([backups.stop(), bot.stop()]);
    if (failure) throw failure;
    log.info({}, 'Stopped.');
  } catch (error) {
    throw error instanceof CannotConnect ? new Problem(error.message) : error;
  } finally {
    monitor?.close();
    // A request that waits out a rate limit cannot be called off, and would keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}
