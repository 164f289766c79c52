import { once } from 'node:events';
import { get } from 'node:http';
import { onTestFinished } from 'vitest';
import { listen } from '../../src/web/http.js';
import { makeSite } from '../../src/web/site.js';
import { startRig } from './discord.js';

/** A rig whose bot serves its pages on loopback, also after a restart. */
export async function startWeb({ settings, limits, ...options } = {}) {
  let site;
  /** The size of each body as it went out, streams aside. */
  const sent = [];
  async function fetch(request, sockets) {
    const response = (await site?.fetch(request, sockets)) ?? new Response('Bad gateway', { status: 502 });
    sent.push({ path: new URL(request.url).pathname, bytes: (await response.clone().arrayBuffer()).byteLength });
    return response;
  }
  const { address, close } = await listen({ fetch }, 0, '127.0.0.1');
  const rig = await startRig({ ...options, settings: { PUBLIC_URL: address, ...settings } });
  const { restart } = rig;
  site = makeSite(rig.bot.app, { limits });
  onTestFinished(() => {
    site?.audiences.close();
    close();
  });
  return Object.assign(rig, {
    address,
    sent,
    audiences: () => site.audiences,
    /** What happens by itself every few seconds. */
    poll: () => site.audiences.poll(),
    /** `meanwhile` runs once the bot is back, and before its pages are. */
    async restart(downFor, meanwhile) {
      site.audiences.close();
      site = undefined;
      await restart(downFor);
      await meanwhile?.();
      site = makeSite(rig.bot.app, { limits });
    },
  });
}

/** Listens to a page's stream as a browser does. `bytes` is all that has come. */
export async function follow(link, headers) {
  const [response] = await once(get(`${link}stream`, { headers }), 'response');
  const viewer = {
    bytes: '',
    ended: new Promise((resolve) => response.on('end', resolve)),
    leave: () => response.destroy(),
    /** Resolves to the latest view, once that passes. */
    async until(passes) {
      for (;;) {
        const latest = [...viewer.bytes.matchAll(/event: view\ndata: (.*)\n/g)].at(-1)?.[1];
        if (latest && passes(JSON.parse(latest))) return JSON.parse(latest);
        await once(response, 'data');
      }
    },
  };
  response.setEncoding('utf8').on('error', () => {});
  response.on('data', (text) => {
    viewer.bytes += text;
  });
  onTestFinished(() => void viewer.leave());
  return viewer;
}
