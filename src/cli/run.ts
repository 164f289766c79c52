import { setFlagsFromString } from 'node:v8';
import { disableValidators } from '@discordjs/builders';
import { CannotConnect } from '../discord/outages.js';
import { BackupSchedule } from './backup-schedule.js';
import { startBot } from './bot.js';
import { makeLogger } from './logger.js';
import { restrictCopies } from './paths.js';
import { clearLeftovers } from './scratch.js';
import { readSettings, requireToken } from './settings.js';
import { UserError, waitForStopSignal } from './terminal.js';

export async function run(): Promise<void> {
  // By default V8 lets the heap grow to three times the live data before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  // The tests check every message against the builders' limits. Here those checks would only slow each reply.
  disableValidators();
  const settings = readSettings();
  const log = makeLogger(settings.LOG_LEVEL, requireToken(settings));
  const monitor = settings.PORT === undefined ? undefined : new (await import('./monitor.js')).Monitor();
  try {
    const address = await monitor?.listen(settings.PORT ?? 0, settings.HEALTH_HOST);
    const bot = await startBot(settings, { log, observe: monitor?.observe });
    const stopping = waitForStopSignal();
    monitor?.watch(bot);
    await Promise.all([restrictCopies(settings), clearLeftovers(settings)]).catch((error) =>
      log.warn({ err: error }, 'Old files could not be tidied'),
    );
    const backups = new BackupSchedule(settings, log, bot.app.now);
    backups.start();
    if (address) log.info({}, `Health and metrics are at ${address}`);
    log.info({}, `Ready. Invite the bot with ${bot.inviteLink}`);
    const failure = await Promise.race([stopping, bot.connection.lost]);
    await Promise.all([backups.stop(), bot.stop()]);
    if (failure) throw failure;
    log.info({}, 'Stopped.');
  } catch (error) {
    throw error instanceof CannotConnect ? new UserError(error.message) : error;
  } finally {
    monitor?.close();
    // A request that is waiting out a rate limit cannot be cancelled, and would keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}
