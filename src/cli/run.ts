import { setFlagsFromString } from 'node:v8';
import { CannotConnect } from '../discord/connection.js';
import { startBot } from './bot.js';
import { makeLogger } from './logger.js';
import { Problem } from './problem.js';
import { readSettings, tokenOf } from './settings.js';
import { stopRequested } from './signals.js';

export async function run(): Promise<void> {
  // Left alone, V8 lets garbage grow to three times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const settings = readSettings();
  const log = makeLogger(settings.LOG_LEVEL, tokenOf(settings));
  const monitor = settings.PORT === undefined ? undefined : new (await import('./monitor.js')).Monitor();
  try {
    const address = await monitor?.listen(settings.PORT ?? 0, settings.HEALTH_HOST);
    const bot = await startBot(settings, { log, observe: monitor?.observe });
    const stopping = stopRequested();
    monitor?.watch(bot);
    if (address) log.info({}, `Health and metrics are at ${address}`);
    log.info({}, `Ready. Invite the bot with ${bot.inviteLink}`);
    const failure = await Promise.race([stopping, bot.connection.lost]);
    await bot.stop();
    if (failure) throw failure;
    log.info({}, 'Stopped.');
  } catch (error) {
    throw error instanceof CannotConnect ? new Problem(error.message) : error;
  } finally {
    monitor?.close();
  }
}
