import { STATUS_CODES } from 'node:http';
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import { getGlobalDispatcher, Headers } from 'undici';

const responseOf = (status: number, headers: string[][], bytes: Buffer): ResponseLike => ({
  status,
  statusText: STATUS_CODES[status] ?? '',
  ok: status >= 200 && status < 300,
  headers: new Headers(headers),
  body: null,
  bodyUsed: false,
  arrayBuffer: async () => new Uint8Array(bytes).buffer,
  text: async () => String(bytes),
  json: async () => JSON.parse(String(bytes)),
});

/** What Discord says to a reply that it takes. */
const TAKEN = responseOf(204, [], Buffer.alloc(0));

/**
 * The last step of discord.js's requests, which keeps its queues, retries and timeouts. A reply without files skips the
 * stream and the header table that discord.js builds for every response: they cost an eighth of a roll's time.
 */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
  const { body, signal } = init;
  if (typeof body !== 'string' || !url.endsWith('/callback')) return DefaultRestOptions.makeRequest(url, init);
  const { origin, pathname: path } = new URL(url);
  return new Promise<ResponseLike>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let [status, raw] = [0, [] as Buffer[]];
    getGlobalDispatcher().dispatch(
      { origin, path, method: 'POST', headers: init.headers as Record<string, string>, body },
      {
        onConnect: (abort) => (signal?.aborted ? abort() : signal?.addEventListener('abort', () => abort())),
        onError: reject,
        onHeaders(...head) {
          [status, raw] = head;
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete() {
          if (status === TAKEN.status) return resolve(TAKEN);
          const headers = raw.flatMap((name, index) => (index % 2 ? [] : [[String(name), String(raw[index + 1])]]));
          resolve(responseOf(status, headers, Buffer.concat(chunks)));
        },
      },
    );
  });
};
