import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Upload } from './cdn.js';
import { ApiError } from './errors.js';

/** A request from the bot. Its path is the part after `/api/v10`. */
export interface Call {
  readonly method: string;
  readonly path: string;
  readonly query: URLSearchParams;
  readonly authorization: string | undefined;
  readonly body: unknown;
  readonly files: readonly Upload[];
  /** The size of the whole request's body. */
  readonly bytes: number;
}

export interface Exchange extends Call {
  readonly status: number;
  readonly error?: ApiError;
}

/** A fault to inject into one request. */
export interface Fault {
  /** Milliseconds before the request is handled. */
  readonly delay?: number;
  /** An error status in place of the answer. */
  readonly status?: number;
  /** The error code that goes with it. */
  readonly code?: number;
  /** True if the request takes effect despite the error status. */
  readonly applied?: boolean;
  /** Changes the answer, to one that Discord is not known to give. */
  rewrite?(result: unknown): unknown;
  /** The seconds that a 429 asks for. */
  readonly retryAfter?: number;
}

export async function readCall(request: IncomingMessage): Promise<Call> {
  const raw = await new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    request
      .on('data', (chunk) => chunks.push(chunk))
      .on('end', () => resolve(Buffer.concat(chunks)))
      .on('error', reject);
  });
  const { 'content-type': type = '', authorization } = request.headers;
  const path = decodeURIComponent((request.url as string).replace(/^\/api\/v10|\?.*/g, ''));
  const query = new URLSearchParams(request.url?.split('?')[1]);
  const call = { method: request.method as string, path, query, authorization, bytes: raw.length };
  if (!type.startsWith('multipart/'))
    return { ...call, body: raw.length > 0 ? JSON.parse(raw.toString()) : undefined, files: [] };
  const form = await new Response(raw, { headers: { 'content-type': type } }).formData();
  const files: Upload[] = [];
  for (const [, part] of form)
    if (typeof part !== 'string') files.push({ name: part.name, data: new Uint8Array(await part.arrayBuffer()) });
  return { ...call, body: JSON.parse(String(form.get('payload_json'))), files };
}

/** Answers a call as Discord would, or as `fault` says. */
export async function answerCall(
  call: Call,
  response: ServerResponse,
  route: (call: Call) => unknown,
  fault: Fault = {},
): Promise<Exchange> {
  if (fault.delay) await sleep(fault.delay);
  let result: unknown;
  let error: ApiError | undefined;
  try {
    if (!fault.status || fault.applied) result = route(call);
  } catch (thrown) {
    if (!(thrown instanceof ApiError)) throw thrown;
    error = thrown;
  }
  if (fault.rewrite) result = fault.rewrite(result);
  const status = fault.status ?? error?.status ?? (result === undefined ? 204 : 200);
  if (status === 429) {
    const { retryAfter = 0.05 } = fault;
    response.setHeader('retry-after', String(retryAfter));
    if (!response.hasHeader('x-ratelimit-scope')) response.setHeader('x-ratelimit-scope', 'shared');
    const global = response.hasHeader('x-ratelimit-global');
    result = { code: fault.code, message: 'You are being rate limited.', retry_after: retryAfter, global };
  } else if (status >= 400)
    result = { code: fault.code ?? error?.code ?? 0, message: error?.message ?? 'Server Error' };
  if (result === undefined) response.writeHead(status).end();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(result));
  return { ...call, status, error };
}
