import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Outcome } from '../discord/dispatcher.js';
import type { Bot } from './bot.js';
import { explainPort } from './terminal.js';

/** Serves health checks and Prometheus metrics over HTTP. Labels come from fixed lists, so none holds an id. */
export class Monitor {
  readonly #registry = new Registry();
  readonly #latency;
  readonly #outcomes;
  readonly #limits;
  readonly #server = createServer((request, response) => {
    this.#answer(request.url?.split('?')[0]).then(([status, body]) =>
      response.writeHead(status, { 'content-type': this.#registry.contentType }).end(body),
    );
  });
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

  /** Returns the server's URL. */
  async listen(port: number, host: string): Promise<string> {
    await once(this.#server.listen(port, host), 'listening').catch(explainPort);
    return `http://${host}:${(this.#server.address() as AddressInfo).port}`;
  }

  watch(bot: Bot): void {
    this.#bot = bot;
    for (const client of bot.rest.all) {
      client.on('rateLimited', () => this.#limits.inc({ kind: 'wait' }));
      client.on('response', (_, { status }) => status === 429 && this.#limits.inc({ kind: '429' }));
    }
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(path: string | undefined): Promise<[status: number, body: string]> {
    if (path === '/healthz') return [200, 'alive\n'];
    if (path === '/metrics') return [200, await this.#registry.metrics()];
    if (path !== '/readyz') return [404, 'There are /healthz, /readyz and /metrics.\n'];
    if (!this.#bot?.connection.connected) return [503, 'not connected to Discord\n'];
    return this.#bot.app.store.read.games.findOpenId('').then(
      () => [200, 'ready\n'],
      () => [503, 'cannot reach the database\n'],
    );
  }
}
