import { COMMANDS } from '../../commands/index.js';
import type { App, Logger } from '../app/app.js';
import { settleDeadlines } from '../app/deadlines.js';
import { sendReminders } from '../app/events/reminders.js';
import { purgeRemovedServers } from '../app/presence.js';
import { beat, PULSE } from '../app/pulse.js';
import { tallyGames } from '../app/tally.js';
import { Throttle } from '../app/throttle.js';
import { HOUR, SECOND } from '../app/time.js';
import { Cdn } from '../discord/cdn.js';
import { Connection, inviteLink } from '../discord/connection.js';
import { Courier } from '../discord/courier.js';
import { Dispatcher, type Parts } from '../discord/dispatcher.js';
import { Packer } from '../discord/packer.js';
import { Router } from '../discord/router.js';
import { newSecret } from '../records/proof.js';
import { openStore } from '../store/open.js';
import type { Painter } from '../workers/painter.js';
import { Pool } from '../workers/pool.js';
import type { Tasks } from '../workers/tasks.js';
import { Chores } from './chores.js';
import { type Settings, tokenOf } from './settings.js';

export interface Surroundings extends Partial<Pick<App, 'now' | 'newSecret'>>, Pick<Parts, 'observe'> {
  readonly log: Logger;
  /** With this, nothing runs on a timer, and the caller calls `catchUp`. */
  readonly manual?: boolean;
}

export interface Bot {
  readonly app: App;
  readonly connection: Connection;
  readonly inviteLink: string;
  /** Does now what the timers would, and resolves once nothing is in flight. */
  catchUp(): Promise<void>;
  /** Finishes what is in flight, then closes everything. */
  stop(): Promise<void>;
}

/** Wires the folders together. Resolves once the bot is online. */
export async function startBot(settings: Settings, { log, manual, observe, ...given }: Surroundings): Promise<Bot> {
  const { SHARDS, SHARD_COUNT: count } = settings;
  const token = tokenOf(settings);
  const store = await openStore(settings.DATABASE_URL);
  const shards = count === undefined ? undefined : { ids: SHARDS ?? [...new Array(count).keys()], count };
  const connection = new Connection({ token, apiUrl: settings.DISCORD_API_URL, shards });
  const { rest } = connection;
  const chores = new Chores(log);
  const cdn = new Cdn(settings.DISCORD_CDN_URL);
  const painter = new Pool<Painter>('painter');
  const packer = new Packer(log, (...values) => painter.call('paint', ...values), cdn);
  let courier: Courier | undefined;
  const tasks = new Pool<Tasks>('tasks');
  const app: App = {
    store,
    log,
    compute: tasks.call,
    shards,
    lastWins: [],
    now: Date.now,
    newSecret,
    announced: () => courier?.wake(),
    ...given,
  };
  const router = new Router(COMMANDS, cdn);
  const dispatcher = new Dispatcher({
    app,
    rest,
    router,
    packer,
    observe,
    throttle: new Throttle(settings.RATE_LIMIT),
  });

  async function settle(): Promise<void> {
    await dispatcher.settled();
    await chores.settled();
    await courier?.settled();
  }

  async function stop(): Promise<void> {
    await connection.close();
    await chores.stop();
    await settle();
    await Promise.all([store.close(), tasks.close(), painter.close()]);
  }

  // Time without a connection is an outage: no pulse is noted, and no deadline passes.
  let lastBeat = 0;
  async function tick(): Promise<void> {
    if (!connection.connected) return;
    if (app.now() - lastBeat >= PULSE) {
      await beat(app);
      lastBeat = app.now();
    }
    await settleDeadlines(app);
    await sendReminders(app);
    courier?.wake();
  }

  try {
    const application = await connection.register(COMMANDS);
    courier = new Courier({
      app,
      rest,
      packer,
      applicationId: application.id,
      repliesSent: (id) => dispatcher.settled(id),
    });
    await beat(app);
    await connection.open(app, (interaction) => dispatcher.accept(interaction), chores.track);
    if (!manual) {
      chores.every(SECOND, tick);
      chores.every(SECOND, () => tallyGames(app));
      chores.every(HOUR, () => purgeRemovedServers(app));
      chores.track(purgeRemovedServers(app));
    }
    courier.wake();
    const catchUp = () =>
      settle()
        .then(tick)
        .then(() => purgeRemovedServers(app))
        .then(settle);
    return { app, connection, inviteLink: inviteLink(application), catchUp, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
