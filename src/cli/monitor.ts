import { Hono } from 'hono';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Outcome } from '../discord/dispatcher.js';
import type { Routes } from '../web/http.js';
import type { Bot } from './bot.js';

/** Serves health checks and Prometheus metrics over HTTP. Labels come from fixed lists, so none holds an id. */
export class Monitor {
  readonly #registry = new Registry();
  readonly #latency;
  readonly #outcomes;
  readonly #limits;
  #bot: Bot | undefined;

  constructor() {
    const registers = [this.#registry];
    const buckets = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];
    this.#latency = new Histogram({
      registers,
      buckets,
      name: 'snl_interaction_seconds',
      help: 'From arrival to answer',
      labelNames: ['route'],
    });
    this.#outcomes = new Counter({
      registers,
      name: 'snl_interactions_total',
      help: 'Interactions by outcome',
      labelNames: ['route', 'outcome'],
    });
    this.#limits = new Counter({
      registers,
      name: 'snl_discord_rate_limits_total',
      help: 'Answers of 429, and waits to avoid one',
      labelNames: ['kind'],
    });
    for (const kind of ['429', 'wait']) this.#limits.inc({ kind }, 0);
    // Metrics matter most when the database is down, so a gauge that cannot be read is NaN rather than an error.
    const addGauge = (name: string, help: string, read: (bot: Bot) => Promise<number>) => {
      const made: Gauge = new Gauge({
        registers,
        name,
        help,
        collect: async () => made.set(this.#bot ? await read(this.#bot).catch(() => Number.NaN) : Number.NaN),
      });
    };
    addGauge('snl_open_games', 'Games and events that have not ended', ({ app }) => app.store.read.deadlines.count());
    addGauge(
      'snl_servers',
      'Servers that have the bot',
      async ({ app }) => (await app.store.read.servers.listPresent()).length,
    );
    addGauge('snl_unsent_announcements', 'Announcements that are waiting to be sent', ({ app }) =>
      app.store.read.announcements.count(),
    );
    addGauge('snl_connected', 'Whether every shard is connected', async ({ connection }) =>
      Number(connection.connected),
    );
    collectDefaultMetrics({ register: this.#registry });
  }

  readonly observe = (route: string, outcome: Outcome, seconds: number): void => {
    this.#latency.observe({ route }, seconds);
    this.#outcomes.inc({ route, outcome });
  };

  watch(bot: Bot): void {
    this.#bot = bot;
    for (const client of bot.rest.all) {
      client.on('rateLimited', () => this.#limits.inc({ kind: 'wait' }));
      client.on('response', (_, { status }) => status === 429 && this.#limits.inc({ kind: '429' }));
    }
  }

  makeRoutes(): Routes {
    const routes: Routes = new Hono();
    routes.get('/healthz', (exchange) => exchange.text('alive\n'));
    routes.get('/metrics', async (exchange) =>
      exchange.body(await this.#registry.metrics(), 200, { 'content-type': this.#registry.contentType }),
    );
    routes.get('/readyz', (exchange) => {
      if (!this.#bot?.connection.connected) return exchange.text('not connected to Discord\n', 503);
      return this.#bot.app.store.read.games.findOpenId('').then(
        () => exchange.text('ready\n'),
        () => exchange.text('cannot reach the database\n', 503),
      );
    });
    return routes.notFound((exchange) => exchange.text('There are /healthz, /readyz and /metrics.\n', 404));
  }
}
