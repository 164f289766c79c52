import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import type { App } from '../app/app.js';
import { Throttle } from '../app/throttle.js';
import { SECOND } from '../app/time.js';
import type { Feed } from '../app/watch/feed.js';
import { acceptsGzip, sendPage, sendPicture } from './assets.js';
import type { Audiences } from './audience.js';
import { type Exchange, findClientAddress, type Routes } from './http.js';

// A game's page, and the requests that it makes. None of them changes anything.

/** From one address in 10 seconds: requests that may read much of a large event. */
const MAX_LOOKUPS = 100;
const MAX_SEARCH_LENGTH = 40;

interface Encoded {
  readonly json: Buffer<ArrayBuffer>;
  readonly gzipped: Buffer<ArrayBuffer>;
}

export function makeWatchRoutes(app: App, audiences: Audiences): Routes {
  const throttle = new Throttle(MAX_LOOKUPS);
  /** Viewers ask for the same things at the same time. An answer may hold a name, so it is not kept for long. */
  const answers = new LRUCache<string, Encoded, () => unknown>({
    maxSize: 16 * 2 ** 20,
    sizeCalculation: ({ json, gzipped }) => json.length + gzipped.length,
    ttl: 2 * SECOND,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: read }) {
      const json = Buffer.from(JSON.stringify(await read()));
      return { json, gzipped: await promisify(gzip)(json) };
    },
  });

  const findAudience = (exchange: Exchange) => audiences.find(exchange.req.param('token') ?? '');
  const refuse = (exchange: Exchange, why: 'gone' | 'full') =>
    exchange.json({ refused: why }, why === 'gone' ? 404 : 503);

  const answer = (read: (feed: Feed, exchange: Exchange) => unknown) => async (exchange: Exchange) => {
    const audience = await findAudience(exchange);
    if (typeof audience === 'string') return refuse(exchange, audience);
    const { feed } = audience;
    const key = `${feed.current.game.version} ${exchange.req.path} ${exchange.req.query('name')}`;
    const slowDown = !answers.has(key) && throttle.refuse(findClientAddress(exchange) ?? '', app.now());
    if (slowDown) return exchange.json(slowDown, 429);
    const { json, gzipped } = await answers.forceFetch(key, { context: () => read(feed, exchange) });
    const type = { 'content-type': 'application/json' };
    return acceptsGzip(exchange)
      ? exchange.body(gzipped, 200, { ...type, 'content-encoding': 'gzip' })
      : exchange.body(json, 200, type);
  };

  const routes: Routes = new Hono();
  routes.get('/', async (exchange) => {
    exchange.status((await findAudience(exchange)) === 'gone' ? 404 : 200);
    return sendPage(exchange, 'watch');
  });
  routes.get(
    '/board',
    answer((feed) => feed.current.board),
  );
  routes.get(
    '/names',
    answer((feed) => feed.listNames()),
  );
  routes.get(
    '/log/:part{[0-9]{1,6}}',
    answer((feed, { req }) => feed.readPart(Number(req.param('part')))),
  );
  routes.get(
    '/squares/:square{[0-9]{1,4}}',
    answer((feed, { req }) => feed.readSquare(Number(req.param('square')))),
  );
  routes.get(
    '/search',
    answer((feed, { req }) => feed.search((req.query('name') ?? '').slice(0, MAX_SEARCH_LENGTH))),
  );
  routes.get('/pictures/:name', async (exchange) => {
    const [audience, name] = [await findAudience(exchange), exchange.req.param('name')];
    return typeof audience === 'string'
      ? refuse(exchange, audience)
      : sendPicture(exchange, name, await audience.feed.readPicture(name));
  });
  routes.get('/stream', async (exchange) => {
    const [audience, address] = [await findAudience(exchange), findClientAddress(exchange)];
    if (typeof audience === 'string') return refuse(exchange, audience);
    if (!audiences.hasRoom(audience, address)) return refuse(exchange, 'full');
    const { outgoing } = exchange.env;
    if (exchange.req.method === 'HEAD' || outgoing.destroyed) return exchange.body(null);
    // Written to the socket itself, so that a thousand viewers cost a thousand writes and no more.
    outgoing.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'x-robots-tag': 'noindex',
      // Otherwise nginx holds the messages back.
      'x-accel-buffering': 'no',
    });
    audience.add(outgoing, address);
    return RESPONSE_ALREADY_SENT.clone();
  });
  return routes;
}
