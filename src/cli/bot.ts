import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../../commands/index.js';
import type { App, Logger } from '../app/app.js';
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
import { Connection, makeInviteLink } from '../discord/connection.js';
import { PayloadBuilder } from '../discord/delivery/attachments.js';
import { Outbox } from '../discord/delivery/outbox.js';
import { Sender } from '../discord/delivery/sender.js';
import { type Dependencies, Dispatcher } from '../discord/dispatcher.js';
import { register } from '../discord/registration.js';
import { createRoleSizeFetcher, createThreadOpener } from '../discord/requests.js';
import { Router } from '../discord/router.js';
import { createSecret } from '../records/seal.js';
import { openStore } from '../store/open.js';
import { Workers } from '../workers/workers.js';
import { BackgroundTasks } from './background.js';
import { requireToken, type Settings } from './settings.js';

/** Docker kills a process ten seconds after asking it to stop. */
const STOP_WITHIN = 3 * SECOND;

export interface BotOptions extends Partial<Pick<App, 'now' | 'createSecret'>>, Pick<Dependencies, 'observe'> {
  readonly log: Logger;
  /** For tests: no timers run, and the caller calls `catchUp` instead. */
  readonly manual?: boolean;
  /** Worker threads shared with other bots in this process. Their creator closes them. */
  readonly workers?: Workers;
}

export interface Bot {
  readonly app: App;
  readonly connection: Connection;
  readonly inviteLink: string;
  /** Runs the periodic work now, and resolves once nothing is in flight. */
  catchUp(): Promise<void>;
  /**
   * Waits a few seconds for work in flight, then closes everything. Pending announcements are sent after the next
   * start.
   */
  stop(): Promise<void>;
}

/** Wires the layers together. Resolves once the bot is online. */
export async function startBot(settings: Settings, options: BotOptions): Promise<Bot> {
  const { log, manual, observe, workers: shared, ...given } = options;
  const { SHARDS, SHARD_COUNT: count } = settings;
  const token = requireToken(settings);
  const store = await openStore(settings.DATABASE_URL);
  const shards = count === undefined ? undefined : { ids: SHARDS ?? [...new Array(count).keys()], count };
  const connection = new Connection({ token, apiUrl: settings.DISCORD_API_URL, shards });
  const { rest, memberships } = connection;
  const background = new BackgroundTasks(log);
  const cdn = new Cdn(settings.DISCORD_CDN_URL);
  const workers = shared ?? new Workers();
  const payloads = new PayloadBuilder(
    log,
    (owner, ...values) => workers.painter.call(owner, 'paint', ...values),
    cdn,
    ({ guildId }, names) => readPictures(store.read, guildId, names),
  );
  let outbox: Outbox | undefined;
  const app: App = {
    store,
    log,
    compute: workers.jobs.call,
    shards,
    links: { privacy: settings.PRIVACY_URL, terms: settings.TERMS_URL, support: settings.SUPPORT_URL },
    lastWins: [],
    now: Date.now,
    createSecret,
    fetchRoleSizes: createRoleSizeFetcher(rest, log),
    openThread: createThreadOpener(rest, log),
    wakeOutbox: () => outbox?.wake(),
    ...given,
  };
  const router = new Router(COMMANDS, cdn);
  const dispatcher = new Dispatcher({
    app,
    rest,
    router,
    payloads,
    observe,
    memberships,
    throttle: new Throttle(settings.RATE_LIMIT),
  });

  async function settle(): Promise<void> {
    await dispatcher.settled();
    await background.settled();
    await outbox?.settled();
  }

  async function stop(): Promise<void> {
    await connection.close();
    const finishing = background.stop().then(settle);
    await Promise.race([finishing, sleep(STOP_WITHIN, undefined, { ref: false })]);
    outbox?.stop();
    await Promise.all([store.close(), shared ? undefined : workers.close()]);
  }

  // Time without a connection counts as an outage: no heartbeat is recorded, and no deadline passes.
  let lastBeat = 0;
  async function tick(): Promise<void> {
    if (!(await connection.confirmConnected())) return;
    if (Math.abs(app.now() - lastBeat) >= HEARTBEAT_INTERVAL) {
      await recordHeartbeat(app);
      lastBeat = app.now();
    }
    await settleDeadlines(app);
    await sendReminders(app);
    outbox?.wake();
  }

  try {
    const application = await register(rest, COMMANDS, log);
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
    await connection.open(app, (interaction) => dispatcher.accept(interaction), background.track);
    if (!manual) {
      background.every(SECOND, tick);
      background.every(SECOND, () => tallyGames(app));
      background.every(SECOND, () => postDailies(app));
      background.every(HOUR, () => deleteExpired(app));
      background.track(deleteExpired(app));
    }
    outbox.wake();
    const catchUp = () =>
      settle()
        .then(tick)
        .then(() => postDailies(app))
        .then(() => deleteExpired(app))
        .then(settle);
    return { app, connection, inviteLink: makeInviteLink(application), catchUp, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
