import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, BlockList, isIPv6 } from 'node:net';
import { createAdaptorServer, type HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

// What every HTTP server here shares: listening, and the rules that keep other sites out of its pages.

export type Routes = Hono<{ Bindings: HttpBindings }>;
export type Exchange = Context<{ Bindings: HttpBindings }>;

export interface Listener {
  readonly address: string;
  close(): void;
}

export async function listen(routes: Pick<Routes, 'fetch'>, port: number, host: string): Promise<Listener> {
  // The bot's own requests use the global Request and Response, which the adapter would replace.
  const server = createAdaptorServer({
    fetch: (request, bindings) => routes.fetch(request, bindings),
    overrideGlobalObjects: false,
  }) as Server;
  await once(server.listen(port, host), 'listening');
  return {
    address: `http://${host}:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

const [SELF, NONE] = [["'self'"], ["'none'"]];

/**
 * Routes for pages that load nothing from other hosts, and send no referrer. `getOrigin` gives the origin of those
 * pages, or nothing to refuse the request. Only they may change anything.
 */
export function makePageRoutes(getOrigin: (exchange: Exchange) => string | undefined): Routes {
  const routes: Routes = new Hono();
  routes.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
      referrerPolicy: 'no-referrer',
      // That is for the host's proxy to decide, since it binds their whole domain.
      strictTransportSecurity: false,
    }),
  );
  routes.use(async (exchange, next) => {
    const [own, origin] = [getOrigin(exchange), exchange.req.header('origin')];
    const isReading = ['GET', 'HEAD'].includes(exchange.req.method);
    if (own === undefined || (origin !== own && !(isReading && origin === undefined)))
      return exchange.text(`This server answers only its own pages, at ${own ?? '127.0.0.1 or localhost'}.`, 403);
    exchange.header('x-robots-tag', 'noindex');
    exchange.header('cache-control', 'no-store');
    return next();
  });
  return routes;
}

/** For a server without a login. A site that points its own name at this machine is told apart by its Host header. */
export function getLoopbackOrigin({ req }: Exchange): string | undefined {
  const host = req.header('host') ?? '';
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) ? `http://${host}` : undefined;
}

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

const isPrivate = (address: string) => PRIVATE.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');

/**
 * Who is asking. A proxy on a private network is believed about that, and adds the address last. If it names nobody,
 * its clients cannot be told apart, and this is undefined.
 */
export function findClientAddress({ env, req }: Exchange): string | undefined {
  const { remoteAddress: peer = '' } = env.incoming.socket;
  return isPrivate(peer) ? req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : peer;
}
