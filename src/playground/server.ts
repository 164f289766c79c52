import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Locale } from 'discord-api-types/v10';
import { resolvePackagePath } from '../root.js';
import type { Simulator } from '../simulator/simulator.js';
import type { Visitor } from '../simulator/visitor.js';
import { canView, type Message } from '../simulator/world.js';
import { PageActions } from './actions.js';
import { buildDirectory, parseLocale, toPageMessage } from './page-data.js';

/** Discord's upload limit, in base64. */
const BODY_LIMIT = 14 * 2 ** 20;
const RECONNECT_MS = 1000;
const PICTURES = /^image\/(png|jpeg|gif|webp)$/;
const SECURITY_HEADERS = {
  'content-security-policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

function listStaticFiles(): Map<string, readonly [path: string, type: string]> {
  const { resolve } = createRequire(import.meta.url);
  const scripts = resolvePackagePath('dist/src/playground/page');
  return new Map<string, readonly [string, string]>([
    ['/', [resolvePackagePath('assets/playground/index.html'), 'text/html']],
    ['/style.css', [resolvePackagePath('assets/playground/style.css'), 'text/css']],
    ['/emoji.woff2', [resolve('twemoji-colr-font/twemoji.woff2'), 'font/woff2']],
    ['/text.woff2', [resolve('@fontsource/nunito/files/nunito-latin-400-normal.woff2'), 'font/woff2']],
    ['/bold.woff2', [resolve('@fontsource/nunito/files/nunito-latin-800-normal.woff2'), 'font/woff2']],
    ['/devanagari.woff', [resolvePackagePath('assets/fonts/devanagari.woff'), 'font/woff']],
    ...readdirSync(scripts).map((name) => [`/page/${name}`, [`${scripts}/${name}`, 'text/javascript']] as const),
  ]);
}

/** Serves a chat client for the simulator, on loopback and to its own page only. */
export async function servePlayground(simulator: Simulator, port: number): Promise<{ address: string; close(): void }> {
  const { world, cdn } = simulator;
  const files = listStaticFiles();
  const acts = new PageActions();
  world.setMaxListeners(0);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const send = (status: number, type: string, body: string | Uint8Array) =>
      response.writeHead(status, { ...SECURITY_HEADERS, 'content-type': type }).end(body);
    const { host = '', origin = `http://${host}`, 'content-length': length } = request.headers;
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || origin !== `http://${host}`)
      return send(403, 'text/plain', 'The playground answers only its own page, at 127.0.0.1 or localhost.');
    const { pathname, searchParams } = new URL(request.url as string, origin);
    const file = files.get(pathname);
    if (file) return send(200, file[1], readFileSync(file[0]));
    const locale = parseLocale(searchParams.get('locale'));
    if (pathname === '/directory')
      return send(200, 'application/json', JSON.stringify(buildDirectory(simulator, locale)));
    const upload = pathname.startsWith('/files/') && cdn.read(pathname.slice('/files/'.length));
    if (upload)
      return send(
        200,
        PICTURES.test(upload.type ?? '') ? (upload.type as string) : 'application/octet-stream',
        upload.data,
      );
    const [user, channel] = [
      world.users.get(searchParams.get('user') ?? ''),
      world.channels.get(searchParams.get('channel') ?? ''),
    ];
    const visitor = user && channel && simulator.visit(user, channel);
    if (visitor && pathname === '/messages') return streamChannel(simulator, visitor, locale, response);
    if (!visitor || pathname !== '/act' || request.headers['content-type'] !== 'application/json')
      return send(404, 'text/plain', 'There is no such page.');
    // The page's language switch sets both the member's locale and the server's.
    user.locale = locale;
    if (channel.server) channel.server.locale = locale;
    const result =
      Number(length) <= BODY_LIMIT
        ? await acts.perform(visitor, await json(request))
        : { problem: 'That file is over 10 MB. Send a smaller one.' };
    return send(200, 'application/json', JSON.stringify(result));
  }

  const server = createServer((request, response) =>
    serve(request, response).catch(() => response.writeHead(400).end()),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Streams the directory, the channel's messages so far and every later change, as server-sent events. */
function streamChannel(
  simulator: Simulator,
  { user, channel }: Visitor,
  locale: Locale,
  response: ServerResponse,
): void {
  const { world } = simulator;
  const sendDirectory = () =>
    response.write(`event: directory\ndata: ${JSON.stringify(buildDirectory(simulator, locale))}\n\n`);
  const forward = (deleted: boolean) => (message: Message) => {
    if (message.channelId !== channel.id || !canView(user, channel) || (message.onlyFor ?? user.id) !== user.id) return;
    response.write(`data: ${JSON.stringify({ ...toPageMessage(message, user), deleted })}\n\n`);
  };
  const [onMessage, onDeleted] = [forward(false), forward(true)];
  response
    .writeHead(200, { ...SECURITY_HEADERS, 'content-type': 'text/event-stream' })
    .write(`retry: ${RECONNECT_MS}\n\n`);
  sendDirectory();
  channel.messages.forEach(onMessage);
  world.on('message', onMessage).on('deleted', onDeleted).on('thread', sendDirectory);
  response.on('close', () => world.off('message', onMessage).off('deleted', onDeleted).off('thread', sendDirectory));
}
