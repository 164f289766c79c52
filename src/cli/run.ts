import { CannotConnect } from '../discord/connection.js';
import { startBot } from './bot.js';
import { makeLogger } from './logger.js';
import { Problem } from './problem.js';
import { readSettings, tokenOf } from './settings.js';
import { stopRequested } from './signals.js';

export async function run(): Promise<void> {
  const settings = readSettings();
  const log = makeLogger(settings.LOG_LEVEL, tokenOf(settings));
  const bot = await startBot(settings, { log }).catch((error) => {
    throw error instanceof CannotConnect ? new Problem(error.message) : error;
  });
  const stopping = stopRequested();
  log.info({}, `Ready. Invite the bot with ${bot.inviteLink}`);
  const failure = await Promise.race([stopping, bot.connection.lost]);
  await bot.stop();
  if (failure) throw new Problem(failure.message);
  log.info({}, 'Stopped.');
}
