import { BlockList, isIPv6 } from 'node:net';
import type { App } from '../app/app.js';
import { explainFailure, isBusy } from '../app/refusal.js';
import { Throttle } from '../app/throttle.js';
import { makeAssetRoutes } from './assets.js';
import { reply } from './editor.js';
import { makeSessionRoutes } from './editor-sessions.js';
import { type Exchange, makePageRoutes, type Routes } from './http.js';

// All that the bot serves at `PUBLIC_URL`.

/** From one address in 10 seconds. That leaves room for a board with a picture on each of 1,000 squares. */
const MAX_REQUESTS = 1200;

const PRIVATE = new BlockList();
for (const [network, bits] of [
  ['127.0.0.0', 8],
  ['10.0.0.0', 8],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
] as const)
  PRIVATE.addSubnet(network, bits);
PRIVATE.addSubnet('fc00::', 7, 'ipv6');
PRIVATE.addAddress('::1', 'ipv6');

/** A proxy on a private network is believed about whom it speaks for. It adds that address last. */
export function getClientAddress({ env, req }: Exchange): string {
  const { remoteAddress: peer = '' } = env.incoming.socket;
  const forwarded = req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  return forwarded && PRIVATE.check(peer, isIPv6(peer) ? 'ipv6' : 'ipv4') ? forwarded : peer;
}

export function makeSite(app: App, getOrigin: Parameters<typeof makePageRoutes>[0] = () => app.publicUrl): Routes {
  const throttle = new Throttle(MAX_REQUESTS);
  const routes = makePageRoutes(getOrigin);
  routes.use(async (exchange, next) => {
    const refusal = throttle.refuse(getClientAddress(exchange), app.now());
    return refusal ? reply(exchange, refusal) : next();
  });
  // An address may be a secret, so the log gets only its pattern.
  routes.onError((error, exchange) =>
    reply(
      exchange,
      isBusy(error) ? { refused: 'busy' } : explainFailure(app, error, { route: exchange.req.routePath }),
    ),
  );
  return routes.route('/', makeAssetRoutes()).route('/', makeSessionRoutes(app));
}
