import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import {
  type APIApplication,
  DiscordAPIError,
  GatewayDispatchEvents as Dispatch,
  GatewayCloseCodes,
  GatewayIntentBits,
  OAuth2Scopes,
  PermissionFlagsBits,
  REST,
} from 'discord.js';
import type { App, Shards } from '../app/app.js';
import { handleGatewayEvent } from './gateway.js';
import type { Interaction } from './incoming.js';
import { Liveness } from './liveness.js';
import { Memberships } from './memberships.js';

/** Discord refuses the bot. The message is one line for the host, and includes the fix. */
export class CannotConnect extends Error {}

export interface Access {
  readonly token: string;
  readonly apiUrl: string;
  /** This process's shards. By default it runs as many as Discord recommends. */
  readonly shards?: Shards;
}

const { ViewChannel, SendMessages, SendMessagesInThreads, CreatePublicThreads, EmbedLinks, AttachFiles } =
  PermissionFlagsBits;
/** The permissions that the bot needs. Create Public Threads is optional: only `thread:true` uses it. */
export const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of your application at https://discord.com/developers/applications.';
const adviseUpgrade = (code: number) => `Discord closed the connection with code ${code}. Upgrade snl.`;

/** Long enough to upload the largest proof at 3 Mbit/s. */
const REQUEST_TIMEOUT_MS = 30_000;

/** After any other close code, the shard reconnects by itself. */
const FINAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shards. Check SHARDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise SHARD_COUNT.',
  [GatewayCloseCodes.InvalidAPIVersion]: adviseUpgrade(GatewayCloseCodes.InvalidAPIVersion),
  [GatewayCloseCodes.InvalidIntents]: adviseUpgrade(GatewayCloseCodes.InvalidIntents),
  [GatewayCloseCodes.DisallowedIntents]:
    'Discord refused the Guilds intent, which needs no approval. Check DISCORD_API_URL.',
};

export const makeInviteLink = ({ id }: APIApplication): string =>
  `https://discord.com/oauth2/authorize?client_id=${id}&scope=${OAuth2Scopes.Bot}+${OAuth2Scopes.ApplicationsCommands}&permissions=${PERMISSIONS | CreatePublicThreads}`;

export function explainConnection(error: unknown, apiUrl: string): CannotConnect {
  if (error instanceof DiscordAPIError && error.status === 401) return new CannotConnect(BAD_TOKEN);
  const cause = String((error as Error).message || (error as NodeJS.ErrnoException).code).replace(/\s+/g, ' ');
  return new CannotConnect(`Cannot use Discord at ${apiUrl} (${cause}). Check the network and DISCORD_API_URL.`);
}

/**
 * The bot's gateway connection and REST client. It uses @discordjs/ws directly, without discord.js's `Client` and its
 * caches.
 */
export class Connection {
  readonly rest: REST;
  readonly memberships = new Memberships();
  /** Resolves if Discord closes the connection permanently. */
  readonly lost: Promise<CannotConnect>;
  readonly #apiUrl: string;
  readonly #gateway: WebSocketManager;
  /** The library's default session store is global, so one connection would resume another's sessions. */
  readonly #sessions = new Map<number, SessionInfo | null>();
  readonly #readyShards = new Set<number>();
  #shardIds: readonly number[] = [];
  #liveness: Liveness | undefined;
  #closed = false;

  constructor({ token, apiUrl, shards }: Access) {
    this.#apiUrl = apiUrl;
    this.rest = new REST({ api: apiUrl, timeout: REQUEST_TIMEOUT_MS }).setToken(token);
    this.#gateway = new WebSocketManager({
      token,
      rest: this.rest,
      intents: GatewayIntentBits.Guilds,
      shardIds: shards ? [...shards.ids] : null,
      shardCount: shards?.count ?? null,
      retrieveSessionInfo: (shardId) => this.#getSession(shardId),
      updateSessionInfo: (shardId, session) => void this.#sessions.set(shardId, session),
    });
    this.#gateway.on(WebSocketShardEvents.Ready, ({ shardId }) => this.#readyShards.add(shardId));
    this.#gateway.on(WebSocketShardEvents.Resumed, ({ shardId }) => this.#readyShards.add(shardId));
    this.lost = new Promise((resolve) => {
      this.#gateway.on(WebSocketShardEvents.Closed, ({ shardId, code }) => {
        this.#readyShards.delete(shardId);
        if (code in FINAL_CLOSES) resolve(new CannotConnect(FINAL_CLOSES[code]));
      });
    });
  }

  get connected(): boolean {
    const isUp = (id: number) => this.#readyShards.has(id) && !this.#liveness?.isSilent(id);
    return this.#shardIds.length > 0 && this.#shardIds.every(isUp);
  }

  /** Like `connected`, but first probes any shard that has been quiet. */
  async confirmConnected(): Promise<boolean> {
    if (this.connected) await Promise.all(this.#shardIds.map((id) => this.#liveness?.check(id)));
    return this.connected;
  }

  /** `track` receives the promise of any work that other gateway events cause. */
  async open(
    app: App,
    onInteraction: (interaction: Interaction) => void,
    track: (work: Promise<unknown>) => void,
  ): Promise<void> {
    const parts = { app, rest: this.rest, memberships: this.memberships };
    this.#liveness = new Liveness(this.#gateway, app.now, (id) => this.#sessions.get(id)?.sequence ?? null);
    this.#gateway.on(WebSocketShardEvents.Dispatch, ({ data: event }) => {
      if (event.t === Dispatch.InteractionCreate) onInteraction(event.d as Interaction);
      const work = handleGatewayEvent(parts, event);
      if (work) track(work);
      this.memberships.update(event);
    });
    this.#gateway.on(WebSocketShardEvents.Error, ({ error }) =>
      app.log.warn({ err: error }, 'The gateway had trouble'),
    );
    const connecting = this.#connectShards().catch((error) => explainConnection(error, this.#apiUrl));
    const failure = await Promise.race([this.lost, connecting]);
    if (failure) throw failure;
  }

  /** Stops receiving events. REST requests can still be made. */
  async close(): Promise<void> {
    this.#closed = true;
    this.rest.clearHashSweeper();
    this.rest.clearHandlerSweeper();
    await this.#gateway.destroy();
  }

  async #connectShards(): Promise<void> {
    this.#shardIds = await this.#gateway.getShardIds();
    await this.#gateway.connect();
  }

  /**
   * `destroy` misses a shard that is waiting to reconnect, which would keep the process alive. A shard asks for its
   * session before connecting, so after `close` that request never resolves.
   */
  #getSession(shardId: number): SessionInfo | null | Promise<never> {
    if (this.#closed) return new Promise(() => {});
    return this.#sessions.get(shardId) ?? null;
  }
}
