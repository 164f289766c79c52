import { readdirSync, readFileSync } from 'node:fs';
import type { Locale } from 'discord-api-types/v10';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import { getMimeType } from 'hono/utils/mime';
import { resolvePackagePath } from '../root.js';
import type { Simulator } from '../simulator/simulator.js';
import type { Visitor } from '../simulator/visitor.js';
import { canView, type Message } from '../simulator/world.js';
import { type Exchange, getLoopbackOrigin, makePageRoutes, type Routes } from '../web/http.js';
import { PageActions } from './actions.js';
import { buildDirectory, parseLocale, toPageMessage } from './page-data.js';

/** Discord's upload limit, in base64. */
const BODY_LIMIT = 14 * 2 ** 20;
const RECONNECT_MS = 1000;
const PICTURES = /^image\/(png|jpeg|gif|webp)$/;

function listStaticFiles(): [route: string, path: string][] {
  const scripts = resolvePackagePath('dist/src/playground/page');
  return [
    ['/', resolvePackagePath('assets/playground/index.html')],
    ['/style.css', resolvePackagePath('assets/playground/style.css')],
    ...readdirSync(scripts).map((name): [string, string] => [`/page/${name}`, `${scripts}/${name}`]),
  ];
}

/** A chat client for the simulator, for loopback and its own page only. `forward` answers for the bot's own pages. */
export function makePlayground(
  simulator: Simulator,
  forward: (exchange: Exchange) => Response | Promise<Response>,
): Routes {
  const { world, cdn } = simulator;
  const acts = new PageActions();
  world.setMaxListeners(0);

  const getLocale = ({ req }: Exchange) => parseLocale(req.query('locale'));
  function findVisitor({ req }: Exchange): Visitor | undefined {
    const [user, channel] = [world.users.get(req.query('user') ?? ''), world.channels.get(req.query('channel') ?? '')];
    return user && channel && simulator.visit(user, channel);
  }

  const routes = makePageRoutes(getLoopbackOrigin);
  for (const [route, path] of listStaticFiles())
    routes.get(route, (exchange) =>
      exchange.body(readFileSync(path), 200, { 'content-type': getMimeType(path) ?? '' }),
    );
  routes.get('/directory', (exchange) => exchange.json(buildDirectory(simulator, getLocale(exchange))));
  routes.get('/files/:id', (exchange) => {
    const { data, type = '' } = cdn.read(exchange.req.param('id')) ?? {};
    if (!data) return exchange.notFound();
    return exchange.body(new Uint8Array(data), 200, {
      'content-type': PICTURES.test(type) ? type : 'application/octet-stream',
    });
  });
  routes.get('/messages', (exchange) => {
    const visitor = findVisitor(exchange);
    return visitor ? streamChannel(simulator, visitor, getLocale(exchange), exchange) : exchange.notFound();
  });
  const tooBig = (exchange: Exchange) => exchange.json({ problem: 'That file is over 10 MB. Send a smaller one.' });
  routes.post('/act', bodyLimit({ maxSize: BODY_LIMIT, onError: tooBig }), async (exchange) => {
    const visitor = findVisitor(exchange);
    if (!visitor) return exchange.notFound();
    // The page's language switch sets both the member's locale and the server's.
    visitor.user.locale = getLocale(exchange);
    if (visitor.channel.server) visitor.channel.server.locale = visitor.user.locale;
    return exchange.json(await acts.perform(visitor, await exchange.req.json()));
  });
  routes.onError((_, exchange) => exchange.body(null, 400));
  return routes.all('*', forward);
}

/** Streams the directory, the channel's messages so far and every later change, as server-sent events. */
function streamChannel(simulator: Simulator, { user, channel }: Visitor, locale: Locale, exchange: Exchange): Response {
  const { world } = simulator;
  return streamSSE(exchange, async (stream) => {
    const send = (data: object, event?: string) =>
      stream.writeSSE({ event, data: JSON.stringify(data), retry: RECONNECT_MS });
    const sendDirectory = () => send(buildDirectory(simulator, locale), 'directory');
    const forward = (deleted: boolean) => (message: Message) => {
      if (message.channelId === channel.id && canView(user, channel) && (message.onlyFor ?? user.id) === user.id)
        send({ ...toPageMessage(message, user), deleted });
    };
    const [onMessage, onDeleted] = [forward(false), forward(true)];
    sendDirectory();
    channel.messages.forEach(onMessage);
    world.on('message', onMessage).on('deleted', onDeleted).on('thread', sendDirectory);
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    world.off('message', onMessage).off('deleted', onDeleted).off('thread', sendDirectory);
  });
}
