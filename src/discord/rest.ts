import { STATUS_CODES } from 'node:http';
import {
  DefaultRestOptions,
  type RateLimitData,
  REST,
  type RESTOptions,
  type ResponseLike,
  SnowflakeUtil,
} from 'discord.js';
import { request } from 'undici';
import { MINUTE, SECOND } from '../app/time.js';

/** Long enough to upload the largest proof at 3.5 Mbit/s. */
const TIMEOUT = MINUTE;

/** discord.js keeps a queue for each interaction's token and each channel, by default for up to an hour. */
const SWEEP_INTERVAL = 10 * SECOND;

/** Edits of old messages have a limit that no header announces (30046). Waiting it out would block their channel. */
const isLimitOnEdits = ({ method, route, sublimitTimeout }: RateLimitData) =>
  method === 'PATCH' && route === '/channels/:id/messages/:id' && sublimitTimeout >= SECOND;

/**
 * Sends JSON without the abort listener, `Headers` object and read of an empty body that discord.js's own function
 * spends on each request. Those cost over a tenth of a roll. The response has only what discord.js uses of it.
 */
const makeLeanRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const { method, headers: sent, body: json } = init;
  if (typeof json !== 'string') return DefaultRestOptions.makeRequest(url, init);
  const options = { method, headers: sent, body: json, headersTimeout: TIMEOUT, bodyTimeout: TIMEOUT };
  const { statusCode: status, headers, body } = await request(url, options as Parameters<typeof request>[1]);
  return {
    status,
    statusText: STATUS_CODES[status],
    ok: status >= 200 && status < 300,
    headers: {
      get: (name: string) => headers[name.toLowerCase()] ?? null,
      has: (name: string) => name.toLowerCase() in headers,
    },
    json: () => body.json(),
    arrayBuffer: async () => (status === 204 ? new ArrayBuffer(0) : body.arrayBuffer()),
  } as ResponseLike;
};

/** When Discord made the thing with this id. */
export const getCreationTime = (id: string): number => SnowflakeUtil.timestampFrom(id);

/** The bot's REST clients. Each has its own queue, so that a backlog in one delays no other. */
export class RestClients {
  /** For requests as the bot, which share Discord's limit of 50 a second. */
  readonly bot: REST;
  /** For requests with an interaction's token. Discord exempts all of them from that limit, but discord.js does not. */
  readonly interaction: REST;
  /** Never repeats a request after a 5xx or a timeout, for those that would then take effect twice. */
  readonly once: REST;
  #closed = false;

  constructor(token: string, api: string) {
    const create = ({ makeRequest = DefaultRestOptions.makeRequest, ...options }: Partial<RESTOptions>) =>
      new REST({
        api,
        timeout: TIMEOUT,
        handlerSweepInterval: SWEEP_INTERVAL,
        makeRequest: (url, init) =>
          this.#closed ? Promise.reject(new Error('The bot has stopped.')) : makeRequest(url, init),
        ...options,
      }).setToken(token);
    this.bot = create({ rejectOnRateLimit: isLimitOnEdits });
    this.interaction = create({ globalRequestsPerSecond: Number.POSITIVE_INFINITY, makeRequest: makeLeanRequest });
    this.once = create({ globalRequestsPerSecond: Number.POSITIVE_INFINITY, retries: 0 });
  }

  get all(): REST[] {
    return [this.bot, this.interaction, this.once];
  }

  /** Requests that are still queued fail, since their results could no longer be stored. */
  close(): void {
    this.#closed = true;
    for (const client of this.all) {
      client.clearHashSweeper();
      client.clearHandlerSweeper();
    }
  }
}
