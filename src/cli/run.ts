import { disableValidators } from '@discordjs/builders';
import { CannotConnect } from '../discord/outages.js';
import type { Listener, Routes } from '../web/http.js';
import type { Site } from '../web/site.js';
import { BackupSchedule } from './backup-schedule.js';
import { startBot } from './bot.js';
import { makeLogger } from './logger.js';
import { limitGarbage } from './memory.js';
import { restrictCopies } from './paths.js';
import { clearLeftovers } from './scratch.js';
import { readSettings, requireToken } from './settings.js';
import { UserError, waitForStopSignal } from './terminal.js';

export async function run(): Promise<void> {
  limitGarbage();
  // The tests check every message against the builders' limits. Here those checks would only slow each reply.
  disableValidators();
  const settings = readSettings();
  const log = makeLogger(settings.LOG_LEVEL, requireToken(settings));
  const monitor = settings.PORT === undefined ? undefined : new (await import('./monitor.js')).Monitor();
  const listeners: Listener[] = [];
  async function open(routes: Pick<Routes, 'fetch'>, setting: 'PORT' | 'WEB_PORT', host: string): Promise<string> {
    const listener = await (await import('./ports.js')).listenOn(routes, settings[setting] ?? 0, host, setting);
    listeners.push(listener);
    return listener.address;
  }
  try {
    const address = monitor && (await open(monitor.makeRoutes(), 'PORT', settings.HEALTH_HOST));
    // A taken port is found before the bot connects, since Discord allows only so many starts a day.
    let site: Site | undefined;
    const fetch: Routes['fetch'] = (...request) =>
      site?.fetch(...request) ?? new Response('Starting\n', { status: 503 });
    const webAddress = settings.PUBLIC_URL && (await open({ fetch }, 'WEB_PORT', settings.WEB_HOST));
    const bot = await startBot(settings, { log, observe: monitor?.observe });
    const stopping = waitForStopSignal();
    monitor?.watch(bot);
    if (webAddress) site = (await import('../web/site.js')).makeSite(bot.app);
    await Promise.all([restrictCopies(settings), clearLeftovers(settings)]).catch((error) =>
      log.warn({ err: error }, 'Old files could not be tidied'),
    );
    const backups = new BackupSchedule(settings, log, bot.app.now);
    backups.start();
    if (address) log.info({}, `Health and metrics are at ${address}`);
    if (webAddress) log.info({}, `The web pages of ${settings.PUBLIC_URL} are served at ${webAddress}`);
    log.info({}, `Ready. Invite the bot with ${bot.inviteLink}`);
    const failure = await Promise.race([stopping, bot.connection.lost]);
    site?.audiences.close();
    await Promise.all([backups.stop(), bot.stop()]);
    if (failure) throw failure;
    log.info({}, 'Stopped.');
  } catch (error) {
    throw error instanceof CannotConnect ? new UserError(error.message) : error;
  } finally {
    for (const listener of listeners) listener.close();
    // A request that is waiting out a rate limit cannot be cancelled, and would keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}
