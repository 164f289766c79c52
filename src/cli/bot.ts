import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayDispatchEvents } from 'discord.js';
import { COMMANDS } from '../../commands/index.js';
import type { App } from '../app/app.js';
import { readPictures } from '../app/boards/pictures.js';
import { postDailies } from '../app/daily/post.js';
import { sendReminders } from '../app/events/marathon.js';
import { tallyGames } from '../app/history/tally.js';
import { settleDeadlines } from '../app/schedule/deadlines.js';
import { HEARTBEAT_INTERVAL, recordHeartbeat } from '../app/schedule/uptime.js';
import { deleteExpired } from '../app/server/expiry.js';
import { Throttle } from '../app/throttle.js';
import { HOUR, SECOND } from '../app/time.js';
import { Cdn } from '../discord/cdn.js';
import { Clock } from '../discord/clock.js';
import { Connection } from '../discord/connection.js';
import { PayloadBuilder } from '../discord/delivery/attachments.js';
import { Outbox } from '../discord/delivery/outbox.js';
import { Sender } from '../discord/delivery/sender.js';
import { type Dependencies, Dispatcher } from '../discord/dispatcher.js';
import { handleGatewayEvent } from '../discord/gateway.js';
import type { Interaction } from '../discord/incoming.js';
import { type RetryOptions, waitOutOutage } from '../discord/outages.js';
import { makeInviteLink } from '../discord/permissions.js';
import { register } from '../discord/registration.js';
import { createRightsFetcher, createRoleSizeFetcher, createThreadOpener } from '../discord/requests.js';
import { getCreationTime, RestClients } from '../discord/rest.js';
import { Router } from '../discord/router.js';
import { createSecret } from '../records/seal.js';
import { openStore } from '../store/open.js';
import { Workers } from '../workers/workers.js';
import { BackgroundTasks } from './background.js';
import { withMute } from './logger.js';
import { getBackupLifetime, requireToken, type Settings } from './settings.js';

/** Docker kills a process ten seconds after asking it to stop. */
const STOP_WITHIN = 3 * SECOND;
/** The last part of that is left for announcements that are on their way to be recorded as sent. */
const STOP_SENDING_AFTER = 2 * SECOND;

export interface BotOptions
  extends Partial<Pick<App, 'now' | 'createSecret'>>,
    Pick<Dependencies, 'observe'>,
    RetryOptions {
  /** For tests: no timers run, and the caller calls `catchUp` instead. */
  readonly manual?: boolean;
  /** Worker threads shared with other bots in this process. Their creator closes them. */
  readonly workers?: Workers;
}

export interface Bot {
  readonly app: App;
  readonly connection: Connection;
  readonly rest: RestClients;
  readonly inviteLink: string;
  /** Resolves once nothing is in flight. */
  settle(): Promise<void>;
  /** Runs the periodic work now, except the tally of statistics, and resolves once nothing is in flight. */
  catchUp(): Promise<void>;
  /**
   * Waits a few seconds for work in flight, then closes everything. Pending announcements are sent after the next
   * start.
   */
  stop(): Promise<void>;
}

/** Wires the layers together. Resolves once the bot is online. */
export async function startBot(settings: Settings, options: BotOptions): Promise<Bot> {
  const { manual, observe, pause, workers: shared, now: readHostTime = Date.now } = options;
  const log = withMute(options.log);
  const { SHARDS, SHARD_COUNT: count, DISCORD_API_URL: apiUrl } = settings;
  const token = requireToken(settings);
  const store = await openStore(settings.DATABASE_URL);
  const shards = count === undefined ? undefined : { ids: SHARDS ?? [...new Array(count).keys()], count };
  const rest = new RestClients(token, apiUrl);
  const clock = new Clock(readHostTime, rest.once, log);
  const connection = new Connection({ token, rest: rest.bot, shards, now: clock.now, log, pause });
  const { memberships } = connection;
  const background = new BackgroundTasks(log);
  const cdn = new Cdn(settings.DISCORD_CDN_URL);
  const workers = shared ?? new Workers();
  const payloads = new PayloadBuilder(
    log,
    workers.paint,
    cdn,
    ({ guildId }, names) => readPictures(store.read, guildId, names),
    settings.PUBLIC_URL !== undefined,
  );
  let outbox: Outbox | undefined;
  const app: App = {
    store,
    log,
    compute: workers.compute,
    shards,
    links: { privacy: settings.PRIVACY_URL, terms: settings.TERMS_URL, support: settings.SUPPORT_URL },
    publicUrl: settings.PUBLIC_URL,
    lastWins: [],
    now: clock.now,
    createSecret: options.createSecret ?? createSecret,
    fetchRoleSizes: createRoleSizeFetcher(rest.bot, log),
    fetchRights: createRightsFetcher(rest.bot, log),
    openThread: createThreadOpener(rest, memberships, log),
    wakeOutbox: () => outbox?.wake(),
  };
  const router = new Router(COMMANDS, cdn);
  const dispatcher = new Dispatcher({
    app,
    rest,
    router,
    payloads,
    observe,
    memberships,
    sendLeased: (pending) => outbox?.sendLeased(pending),
    throttle: new Throttle(settings.RATE_LIMIT),
  });

  connection.on('dispatch', (event) => {
    if (event.t === GatewayDispatchEvents.InteractionCreate) {
      clock.observe(getCreationTime(event.d.id));
      dispatcher.accept(event.d as Interaction);
    }
    const work = handleGatewayEvent({ app, rest, memberships }, event);
    if (work) background.track(work);
  });

  async function settle(): Promise<void> {
    await dispatcher.settled();
    await background.settled();
    await outbox?.settled();
  }

  async function stop(): Promise<void> {
    await connection.close();
    const finishing = background.stop().then(settle);
    const waitAtMost = (time: number) => Promise.race([finishing, sleep(time, undefined, { ref: false })]);
    await waitAtMost(STOP_SENDING_AFTER);
    outbox?.stop();
    await waitAtMost(STOP_WITHIN - STOP_SENDING_AFTER);
    // Whatever is still running now fails, and is taken up again at the next start.
    log.mute();
    rest.close();
    await Promise.all([store.close(), shared ? undefined : workers.close()]);
  }

  // Time without a connection, or without Discord's word on the time, counts as an outage: no heartbeat is recorded, and
  // no deadline passes.
  let lastBeat = 0;
  async function tick(): Promise<void> {
    if (clock.needsCheck && connection.connected) await clock.check().catch(() => {});
    if (!(await connection.confirmConnected()) || clock.needsCheck) return;
    if (Math.abs(app.now() - lastBeat) >= HEARTBEAT_INTERVAL) {
      await recordHeartbeat(app);
      lastBeat = app.now();
    }
    await settleDeadlines(app);
    await sendReminders(app);
    outbox?.wake();
  }

  async function expire(): Promise<void> {
    await deleteExpired(app);
    // The host's clock dated the copies, and only Discord's is sure not to have leapt ahead.
    const madeBefore = Math.min(readHostTime(), app.now()) - getBackupLifetime(settings);
    for (const copy of await store.deleteCopiesBefore(madeBefore))
      log.info({}, `Deleted ${copy}, the copy from before an upgrade.`);
  }

  try {
    const persist = <T>(work: () => Promise<T>) => waitOutOutage({ log, pause }, apiUrl, work);
    const application = await persist(() => register(rest.bot, COMMANDS, log));
    await persist(() => clock.check());
    const sender = new Sender({
      app,
      rest,
      payloads,
      applicationId: application.id,
      memberships,
      repliesSent: (id) => dispatcher.settled(id),
    });
    outbox = new Outbox(app, (pending) => sender.send(pending));
    await recordHeartbeat(app, { starting: true });
    await persist(() => connection.open());
    if (!manual) {
      background.every(SECOND, tick);
      background.every(SECOND, () => tallyGames(app));
      background.every(SECOND, () => postDailies(app));
      background.every(HOUR, expire);
      background.track(expire());
    }
    outbox.wake();
    const catchUp = () =>
      settle()
        .then(tick)
        .then(() => postDailies(app))
        .then(expire)
        .then(settle);
    return { app, connection, rest, inviteLink: makeInviteLink(application), settle, catchUp, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
