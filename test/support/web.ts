import { onTestFinished } from 'vitest';
import { listen } from '../../src/web/http.js';
import { makeSite } from '../../src/web/site.js';
import { startRig } from './discord.js';
import { textOf } from './playing.js';

/** A rig whose bot serves its pages on loopback, also after a restart. */
export async function startWeb({ settings, ...options } = {}) {
  const sites = new WeakMap();
  const fetch = (...request) => {
    const { app } = rig.bot;
    if (!sites.has(app)) sites.set(app, makeSite(app));
    return sites.get(app).fetch(...request);
  };
  const { address, close } = await listen({ fetch }, 0, '127.0.0.1');
  const rig = await startRig({ ...options, settings: { PUBLIC_URL: address, ...settings } });
  onTestFinished(close);
  return Object.assign(rig, { address });
}

export const linkIn = (message) => textOf(message).match(/<(http\S+)>/)[1];

/** Presses Open editor on the preview of a typed board, or on a saved board's page. */
export async function askForEditor(moderator, { text = 'name: Fresh\nsize: 30\n', board } = {}) {
  const { message } = await (board
    ? moderator.command('snl-mod board show', { board })
    : moderator.command('snl-mod board import', { file: { name: 'board.txt', data: Buffer.from(text) } }));
  return linkIn((await moderator.click(message, 'Open editor')).message);
}
