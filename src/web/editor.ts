import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod';
import { type Attachment, toAttachment } from '../app/actor.js';
import type { EditorStart, Refusal, SaveQuestion, SaveRequest, SaveResult } from '../app/model.js';
import { LIMITS } from '../boards/design.js';
import { FILE_LIMITS, type PictureKind, type Upload } from '../boards/files/model.js';
import { isRefusal } from '../engine/refusal.js';
import { PRESET_NAMES } from '../engine/rules.js';
import { sendPage, sendPicture } from './assets.js';
import type { Exchange, Routes } from './http.js';

// The editor's page, and the requests that it makes.

/** What stands behind the page: a server's boards in the bot, or a file under `snl edit`. */
export interface EditorBackend {
  start(): Promise<EditorStart | Refusal>;
  openFile(file: Attachment): Promise<Upload | Refusal>;
  addPicture(file: Attachment, kind: PictureKind): Promise<{ name: string } | Refusal>;
  readPicture(name: string): Promise<Uint8Array | undefined>;
  save(request: SaveRequest): Promise<SaveResult | SaveQuestion | Refusal>;
}

const STATUSES: Partial<Record<Refusal['refused'], 401 | 403 | 413 | 429 | 500 | 503>> = {
  'editor-closed': 401,
  'not-moderator': 403,
  'editor-needs-bot': 403,
  'file-too-big': 413,
  'slow-down': 429,
  bug: 500,
  busy: 503,
  storage: 503,
  'rights-unknown': 503,
};

/** Sends a result or a refusal as JSON. The page words refusals itself. */
export const reply = (exchange: Exchange, result: object) =>
  exchange.json(result, isRefusal(result) ? (STATUSES[(result as Refusal).refused] ?? 422) : 200);

export const limitBody = (limit: number) =>
  bodyLimit({ maxSize: limit, onError: (exchange) => reply(exchange, { refused: 'file-too-big', limit }) });

const saveShape = z.object({ text: z.string(), rules: z.enum(PRESET_NAMES), agreed: z.string().optional() });
/** JSON's escapes can double a text. */
const MAX_SAVE_BYTES = 2 * LIMITS.bytes + 1024;

/** `findBackend` decides whether a request is let in, before its body is read. */
export function makeEditorRoutes(findBackend: (exchange: Exchange) => Promise<EditorBackend | Refusal>): Routes {
  const backends = new WeakMap<object, EditorBackend>();
  const getBackend = (exchange: Exchange) => backends.get(exchange) as EditorBackend;
  const readFile = async ({ req }: Exchange) =>
    toAttachment(req.query('name') ?? '', new Uint8Array(await req.arrayBuffer()));

  const routes: Routes = new Hono();
  routes.get('/', (exchange) => sendPage(exchange, 'editor'));
  routes.use('/api/*', async (exchange, next) => {
    const backend = await findBackend(exchange);
    if (isRefusal(backend)) return reply(exchange, backend);
    backends.set(exchange, backend);
    return next();
  });
  routes.get('/api/start', async (exchange) => reply(exchange, await getBackend(exchange).start()));
  routes.get('/api/pictures/:name{[\\w-]+\\.(?:png|webp|jpg)}', async (exchange) => {
    const name = exchange.req.param('name');
    return sendPicture(exchange, name, await getBackend(exchange).readPicture(name));
  });
  routes.post('/api/files', limitBody(FILE_LIMITS.bytes), async (exchange) =>
    reply(exchange, await getBackend(exchange).openFile(await readFile(exchange))),
  );
  for (const kind of ['art', 'thumbnail'] as const)
    routes.post(`/api/${kind}`, limitBody(FILE_LIMITS.pictureBytes), async (exchange) =>
      reply(exchange, await getBackend(exchange).addPicture(await readFile(exchange), kind)),
    );
  routes.post('/api/save', limitBody(MAX_SAVE_BYTES), async (exchange) => {
    const request = saveShape.safeParse(await exchange.req.json().catch(() => undefined)).data;
    return request ? reply(exchange, await getBackend(exchange).save(request)) : exchange.body(null, 400);
  });
  return routes;
}
