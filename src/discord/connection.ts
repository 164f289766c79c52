import { EventEmitter, once } from 'node:events';
import { WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayCloseCodes, type GatewayDispatchPayload, GatewayIntentBits, type REST } from 'discord.js';
import type { WebSocket } from 'ws';
import type { Shards } from '../app/app.js';
import { SECOND } from '../app/time.js';
import { Liveness } from './liveness.js';
import { Memberships } from './memberships.js';
import { BAD_TOKEN, CannotConnect, type RetryOptions } from './outages.js';
import { Shard } from './shard.js';

export interface ConnectionOptions extends RetryOptions {
  readonly token: string;
  readonly rest: REST;
  /** This process's shards. By default it runs as many as Discord recommends. */
  readonly shards?: Shards;
  now(): number;
}

const adviseUpgrade = (code: number) => `Discord closed the connection with code ${code}. Upgrade snl.`;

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

/** The bot's gateway connection. It uses @discordjs/ws directly, without discord.js's `Client` and its caches. */
export class Connection extends EventEmitter<{ dispatch: [GatewayDispatchPayload]; ready: [] }> {
  /** It is updated after the listeners of an event have run. */
  readonly memberships = new Memberships();
  /** Resolves if Discord closes the connection permanently. */
  readonly lost: Promise<CannotConnect>;
  readonly #gateway: WebSocketManager;
  readonly #liveness: Liveness;
  readonly #shards = new Map<number, Shard>();
  /** Errors of a socket, after which its shard tries again by itself. */
  readonly #socketErrors = new WeakSet<Error>();

  constructor(private readonly options: ConnectionOptions) {
    super();
    const { token, rest, shards, now, log } = options;
    const getShard = (id: number) => this.#shards.get(id) as Shard;
    const gateway = new WebSocketManager({
      token,
      rest,
      intents: GatewayIntentBits.Guilds,
      shardIds: shards ? [...shards.ids] : null,
      shardCount: shards?.count ?? null,
      retrieveSessionInfo: (id) => getShard(id).getSession(),
      updateSessionInfo: (id, session) => getShard(id).setSession(session),
    });
    this.#gateway = gateway;
    this.#liveness = new Liveness(gateway, now, {
      getSequence: (id) => getShard(id).sequence,
      onSilence: (id) => {
        log.warn({ shard: id }, 'The gateway has gone silent, and is connected anew');
        getShard(id).markClosed();
        this.#cutSocket(id);
      },
    });

    const markReady = ({ shardId }: { shardId: number }) => {
      getShard(shardId).markReady();
      this.emit('ready');
    };
    gateway.on(WebSocketShardEvents.Ready, markReady).on(WebSocketShardEvents.Resumed, markReady);
    gateway.on(WebSocketShardEvents.Dispatch, ({ data: event }) => {
      this.emit('dispatch', event);
      this.memberships.update(event);
    });
    gateway.on(WebSocketShardEvents.Error, ({ shardId, error }) => {
      this.#socketErrors.add(error);
      getShard(shardId).markClosed();
      log.warn({ err: error }, 'The gateway had trouble');
    });
    this.lost = new Promise((resolve) => {
      gateway.on(WebSocketShardEvents.Closed, ({ shardId, code }) => {
        getShard(shardId).markClosed(code);
        if (code in FINAL_CLOSES) resolve(new CannotConnect(FINAL_CLOSES[code]));
      });
    });
  }

  get connected(): boolean {
    return this.#shards.size > 0 && [...this.#shards.values()].every(({ isReady }) => isReady);
  }

  /** Like `connected`, but first probes each shard that has been quiet. */
  async confirmConnected(): Promise<boolean> {
    await Promise.all([...this.#shards].map(([id, { isReady }]) => isReady && this.#liveness.check(id)));
    return this.connected;
  }

  /** Resolves once every shard is ready. */
  async open(): Promise<void> {
    const failure = await Promise.race([this.lost, this.#connectShards()]);
    if (failure) throw failure;
  }

  async close(): Promise<void> {
    const cutAll = () => {
      for (const id of this.#shards.keys()) this.#cutSocket(id);
    };
    for (const [id, shard] of this.#shards) {
      const { isReady } = shard;
      shard.stop();
      if (!isReady) this.#cutSocket(id);
    }
    const timer = setTimeout(cutAll, SECOND);
    await this.#gateway.destroy();
    clearTimeout(timer);
  }

  async #connectShards(): Promise<void> {
    const { url } = await this.#gateway.fetchGatewayInformation();
    for (const id of await this.#gateway.getShardIds()) this.#shards.set(id, new Shard(this.options, url));
    await this.#gateway.connect().catch((error) => {
      if (!this.#socketErrors.has(error)) throw error;
    });
    while (!this.connected) await once(this, 'ready');
  }

  /**
   * Drops a shard's socket. The library's own ways wait 30 seconds for a dead peer to confirm the close, so this reaches
   * into its private fields.
   */
  #cutSocket(id: number): void {
    type Internals = { strategy: { shards: Map<number, { connection: WebSocket | null }> } };
    const socket = (this.#gateway as unknown as Internals).strategy.shards.get(id)?.connection;
    // A socket that is still connecting reports this as an error.
    socket?.on('error', () => {}).terminate();
  }
}
