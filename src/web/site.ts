import type { App } from '../app/app.js';
import { explainFailure, isBusy } from '../app/refusal.js';
import { Throttle } from '../app/throttle.js';
import { makeAssetRoutes } from './assets.js';
import { type AUDIENCE_LIMITS, Audiences } from './audience.js';
import { reply } from './editor.js';
import { makeSessionRoutes } from './editor-sessions.js';
import { findClientAddress, makePageRoutes, type Routes } from './http.js';
import { makeWatchRoutes } from './watch.js';

// All that the bot serves at `PUBLIC_URL`.

/** From one address in 10 seconds. That leaves room for a board with a picture on each of 1,000 squares. */
const MAX_REQUESTS = 1200;

export interface Site extends Pick<Routes, 'fetch'> {
  readonly audiences: Audiences;
}

interface Options {
  readonly getOrigin?: Parameters<typeof makePageRoutes>[0];
  readonly limits?: typeof AUDIENCE_LIMITS;
}

/** Call `audiences.close` before the store is closed. */
export function makeSite(app: App, { getOrigin = () => app.publicUrl, limits }: Options = {}): Site {
  const throttle = new Throttle(MAX_REQUESTS);
  const routes = makePageRoutes(getOrigin);
  routes.use(async (exchange, next) => {
    const refusal = throttle.refuse(findClientAddress(exchange) ?? '', app.now());
    return refusal ? reply(exchange, refusal) : next();
  });
  // An address may be a secret, so the log gets only its pattern.
  routes.onError((error, exchange) =>
    reply(
      exchange,
      isBusy(error) ? { refused: 'busy' } : explainFailure(app, error, { route: exchange.req.routePath }),
    ),
  );
  const audiences = new Audiences(app, limits);
  routes.route('/', makeAssetRoutes()).route('/', makeSessionRoutes(app));
  routes.route('/watch/:token{[0-9a-f]+}/', makeWatchRoutes(app, audiences));
  // A link often loses its last slash on its way through a chat.
  routes.get('/watch/:token{[0-9a-f]+}', ({ req, redirect }) => redirect(`${req.path}/${new URL(req.url).search}`));
  return { fetch: routes.fetch, audiences };
}
