import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { resolvePackagePath } from '../root.js';
import { toLanguage } from '../views/catalogues.js';
import type { Exchange, Routes } from './http.js';

// The files that pages load: scripts, styles, fonts, and the catalogue of the reader's language.

interface Asset {
  readonly type: string;
  readonly data: Uint8Array<ArrayBuffer>;
  /** Absent for a font, which is compressed already. */
  readonly gzipped?: Uint8Array<ArrayBuffer>;
  readonly tag: string;
}

function toAsset(name: string, data: Buffer<ArrayBuffer>): Asset {
  const type = getMimeType(name) ?? 'text/plain; charset=utf-8';
  const tag = `W/"${createHash('sha256').update(data).digest('base64url').slice(0, 20)}"`;
  return { type, data, tag, gzipped: type.startsWith('font/') ? undefined : gzipSync(data) };
}

export const acceptsGzip = ({ req }: Exchange): boolean => req.header('accept-encoding')?.includes('gzip') ?? false;

/** Each file's path, by the name under which it is served. */
function listFiles(): Map<string, string> {
  const { resolve } = createRequire(import.meta.url);
  const nunito = ['latin', 'latin-ext', 'cyrillic', 'vietnamese'].flatMap((subset) =>
    [400, 800].map(
      (weight) =>
        [
          `${subset}-${weight}.woff2`,
          resolve(`@fontsource/nunito/files/nunito-${subset}-${weight}-normal.woff2`),
        ] as const,
    ),
  );
  return new Map([
    ...readdirSync(resolvePackagePath('dist/pages')).map(
      (name) => [name, resolvePackagePath('dist/pages', name)] as const,
    ),
    ...nunito,
    ['emoji.woff2', resolve('twemoji-colr-font/twemoji.woff2')],
    ['devanagari.woff', resolvePackagePath('assets/fonts/devanagari.woff')],
  ]);
}

export function makeAssetRoutes(): Routes {
  const files = listFiles();
  const loaded = new Map<string, Asset>();

  function send(exchange: Exchange, name: string, read: () => Buffer<ArrayBuffer>) {
    const asset = loaded.get(name) ?? toAsset(name, read());
    loaded.set(name, asset);
    const headers = {
      'content-type': asset.type,
      'cache-control': 'no-cache',
      etag: asset.tag,
      vary: 'accept-encoding',
    };
    if (exchange.req.header('if-none-match') === asset.tag) return exchange.body(null, 304, headers);
    return asset.gzipped && acceptsGzip(exchange)
      ? exchange.body(asset.gzipped, 200, { ...headers, 'content-encoding': 'gzip' })
      : exchange.body(asset.data, 200, headers);
  }

  const routes: Routes = new Hono();
  routes.get('/assets/:name', (exchange) => {
    const name = exchange.req.param('name');
    const path = files.get(name);
    return path ? send(exchange, name, () => readFileSync(path)) : exchange.notFound();
  });
  routes.get('/catalogue/:locale', (exchange) => {
    const language = toLanguage(exchange.req.param('locale'));
    exchange.header('content-language', language);
    const read = () => readFileSync(resolvePackagePath('locales', `${language}.ftl`), 'utf8').replace(/^#.*\n/gm, '');
    return send(exchange, `${language}.ftl`, () => Buffer.from(read()));
  });
  return routes;
}

/** A page is an empty shell, and its script does the rest. So no user's text is ever part of any HTML. */
export const sendPage = (exchange: Exchange, name: string) =>
  exchange.html(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>snl</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/${name}.css">
<script type="module" src="/assets/${name}.js"></script>
<body></body>
</html>`);

/** Sends a stored picture, whose name is a hash of its content. */
export const sendPicture = (exchange: Exchange, name: string, data: Uint8Array | undefined) =>
  data
    ? exchange.body(new Uint8Array(data), 200, {
        'content-type': getMimeType(name) as string,
        'cache-control': 'private, max-age=86400, immutable',
      })
    : exchange.notFound();
