import { DefaultRestOptions, type RateLimitData, REST, type RESTOptions, SnowflakeUtil } from 'discord.js';
import { MINUTE, SECOND } from '../app/time.js';

/** Long enough to upload the largest proof at 3.5 Mbit/s. */
const TIMEOUT = MINUTE;

/** Edits of old messages have a limit that no header announces (30046). Waiting it out would block their channel. */
const isLimitOnEdits = ({ method, route, sublimitTimeout }: RateLimitData) =>
  method === 'PATCH' && route === '/channels/:id/messages/:id' && sublimitTimeout >= SECOND;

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
    const makeRequest: RESTOptions['makeRequest'] = (url, init) =>
      this.#closed ? Promise.reject(new Error('The bot has stopped.')) : DefaultRestOptions.makeRequest(url, init);
    const create = (options: Partial<RESTOptions>) =>
      new REST({ api, timeout: TIMEOUT, makeRequest, ...options }).setToken(token);
    this.bot = create({ rejectOnRateLimit: isLimitOnEdits });
    this.interaction = create({ globalRequestsPerSecond: Number.POSITIVE_INFINITY });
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
