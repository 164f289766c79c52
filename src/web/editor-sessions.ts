import { Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { Actor } from '../app/actor.js';
import type { App } from '../app/app.js';
import { addPictureInEditor, openInEditor, saveInEditor, startEditor } from '../app/boards/editor.js';
import { fetchActor, findEditorSession, redeemEditorLink, SESSION_LIFETIME } from '../app/boards/editor-access.js';
import { readPictures } from '../app/boards/pictures.js';
import type { Refusal } from '../app/model.js';
import { Throttle } from '../app/throttle.js';
import { SECOND } from '../app/time.js';
import { isRefusal } from '../engine/refusal.js';
import type { EditorSession } from '../store/queries/editor-sessions.js';
import { type EditorBackend, limitBody, makeEditorRoutes, reply } from './editor.js';
import type { Exchange, Routes } from './http.js';

// The editor as the bot serves it. Each session has an address of its own, and a cookie that goes only there.

const COOKIE = 'snl-editor';
/** For one member in 10 seconds. Each of these asks Discord for their rights. */
const MAX_ACTIONS = 20;
/** A body of up to 25 MB is held in memory while it is read. */
const MAX_UPLOADS = { each: 2, all: 8 };

function makeBackend(app: App, session: EditorSession): EditorBackend {
  const asMember = async <Result>(useCase: (actor: Actor) => Promise<Result | Refusal>) => {
    const actor = await fetchActor(app, session);
    return isRefusal(actor) ? actor : useCase(actor);
  };
  return {
    start: () => asMember((actor) => startEditor(app, actor, session)),
    openFile: (file) => asMember((actor) => openInEditor(app, actor, file)),
    addPicture: (file, kind) => asMember((actor) => addPictureInEditor(app, actor, file, kind)),
    save: (request) => asMember((actor) => saveInEditor(app, actor, session, request)),
    readPicture: async (name) => (await readPictures(app.store.read, session.guildId, [name])).get(name),
  };
}

export function makeSessionRoutes(app: App): Routes {
  const throttle = new Throttle(MAX_ACTIONS);
  /** The requests whose bodies are being handled, with their servers. */
  const uploads = new Map<Exchange, string>();

  function refuseUpload(exchange: Exchange, guildId: string): Refusal | undefined {
    const own = [...uploads.values()].filter((id) => id === guildId).length;
    if (own >= MAX_UPLOADS.each || uploads.size >= MAX_UPLOADS.all) return { refused: 'busy' };
    uploads.set(exchange, guildId);
    return undefined;
  }

  async function findBackend(exchange: Exchange): Promise<EditorBackend | Refusal> {
    const { req } = exchange;
    const session = await findEditorSession(app, req.param('id') ?? '', getCookie(exchange, COOKIE) ?? '');
    if (isRefusal(session)) return session;
    const refusal =
      (req.path.includes('/api/pictures/') ? undefined : throttle.refuse(session.userId, app.now())) ??
      (req.method === 'POST' ? refuseUpload(exchange, session.guildId) : undefined);
    return refusal ?? makeBackend(app, session);
  }

  const routes: Routes = new Hono();
  routes.use((exchange, next) => next().finally(() => uploads.delete(exchange)));
  routes.post('/editor/:id{[0-9a-f]+}/session', limitBody(1024), async (exchange) => {
    const id = exchange.req.param('id');
    const secret = await redeemEditorLink(app, id, await exchange.req.text());
    if (isRefusal(secret)) return reply(exchange, secret);
    setCookie(exchange, COOKIE, secret, {
      path: `/editor/${id}/`,
      httpOnly: true,
      sameSite: 'Strict',
      secure: app.publicUrl?.startsWith('https:'),
      maxAge: SESSION_LIFETIME / SECOND,
    });
    return reply(exchange, {});
  });
  return routes.route('/editor/:id{[0-9a-f]+}/', makeEditorRoutes(findBackend));
}
