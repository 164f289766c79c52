import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../../commands/index.js';
import type { App, Logger } from '../app/app.js';
import { readPictures } from '../app/boards/pictures.js';
import { postDailies } from '../app/daily/post.js';
import { tallyGames } from '../app/history/tally.js';
import { sendReminders } from '../app/modes/marathon/reminders.js';
import { settleDeadlines } from '../app/schedule/deadlines.js';
import { beat, PULSE } from '../app/schedule/uptime.js';
import { deleteExpired } from '../app/server/expiry.js';
import { Throttle } from '../app/throttle.js';
import { HOUR, SECOND } from '../app/time.js';
import { Cdn } from '../discord/cdn.js';
import { Connection, inviteLink } from '../discord/connection.js';
import { Dispatcher, type Parts } from '../discord/dispatcher.js';
import { Outbox } from '../discord/outbox.js';
import { OutboxSender } from '../discord/outbox-sender.js';
import { PayloadBuilder } from '../discord/payload-builder.js';
import { register } from '../discord/registration.js';
import { roleSizesFrom } from '../discord/role-sizes.js';
import { Router } from '../discord/router.js';
import { threadsFrom } from '../discord/threads.js';
import { createSecret } from '../records/seal.js';
import { openStore } from '../store/open.js';
import { Workers } from '../workers/workers.js';
import { Chores } from './chores.js';
import { type Settings, tokenOf } from './settings.js';

/** Docker waits ten seconds for a process to end. */
const STOP_WITHIN = 3 * SECOND;

export interface Surroundings extends Partial<Pick<App, 'now' | 'newSecret'>>, Pick<Parts, 'observe'> {
  readonly log: Logger;
  /** With this, nothing runs on a timer, and the caller calls `catchUp`. */
  readonly manual?: boolean;
  /** Threads to share with other bots in this process. Whoever made them closes them. */
  readonly workers?: Workers;
}

export interface Bot {
  readonly app: App;
  readonly connection: Connection;
  readonly inviteLink: string;
  /** Does now what the timers would, and resolves once nothing is in flight. */
  catchUp(): Promise<void>;
  /** Gives what is in flight a few seconds, then closes everything. What is still owed goes out at the next start. */
  stop(): Promise<void>;
}

/** Wires the folders together. Resolves once the bot is online. */
export async function startBot(settings: Settings, surroundings: Surroundings): Promise<Bot> {
  const { log, manual, observe, workers: shared, ...given } = surroundings;
  const { SHARDS, SHARD_COUNT: count } = settings;
  const token = tokenOf(settings);
  const store = await openStore(settings.DATABASE_URL);
  const shards = count === undefined ? undefined : { ids: SHARDS ?? [...new Array(count).keys()], count };
  const connection = new Connection({ token, apiUrl: settings.DISCORD_API_URL, shards });
  const { rest, memberships } = connection;
  const chores = new Chores(log);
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
    newSecret: createSecret,
    roleSizes: roleSizesFrom(rest, log),
    openThread: threadsFrom(rest, log),
    announced: () => outbox?.wake(),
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
    await chores.settled();
    await outbox?.settled();
  }

  async function stop(): Promise<void> {
    await connection.close();
    const finishing = chores.stop().then(settle);
    await Promise.race([finishing, sleep(STOP_WITHIN, undefined, { ref: false })]);
    outbox?.stop();
    await Promise.all([store.close(), shared ? undefined : workers.close()]);
  }

  // Time without a connection is an outage: no pulse is noted, and no deadline passes.
  let lastBeat = 0;
  async function tick(): Promise<void> {
    if (!(await connection.confirmConnected())) return;
    if (Math.abs(app.now() - lastBeat) >= PULSE) {
      await beat(app);
      lastBeat = app.now();
    }
    await settleDeadlines(app);
    await sendReminders(app);
    outbox?.wake();
  }

  try {
    const application = await register(rest, COMMANDS, log);
    const sender = new OutboxSender({
      app,
      rest,
      payloads,
      applicationId: application.id,
      memberships,
      repliesSent: (id) => dispatcher.settled(id),
    });
    outbox = new Outbox(app, (owed) => sender.carry(owed));
    await beat(app, { starting: true });
    await connection.open(app, (interaction) => dispatcher.accept(interaction), chores.track);
    if (!manual) {
      chores.every(SECOND, tick);
      chores.every(SECOND, () => tallyGames(app));
      chores.every(SECOND, () => postDailies(app));
      chores.every(HOUR, () => deleteExpired(app));
      chores.track(deleteExpired(app));
    }
    outbox.wake();
    const catchUp = () =>
      settle()
        .then(tick)
        .then(() => postDailies(app))
        .then(() => deleteExpired(app))
        .then(settle);
    return { app, connection, inviteLink: inviteLink(application), catchUp, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
