import { type WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayOpcodes } from 'discord.js';
import { PULSE } from '../app/schedule/uptime.js';

const PATIENCE_MS = 3000;

/**
 * Finds a socket that has died without closing. The library's own heartbeats take over a minute to do so, which is two
 * turns of the shortest clock. So a shard that is quiet for a pulse is sent one more: 30 of the 120 allowed a minute.
 */
export class Liveness {
  readonly #heardAt = new Map<number, number>();
  /** Shards that owe an answer, and what to call when it comes. */
  readonly #asked = new Map<number, () => void>();
  readonly #silent = new Set<number>();

  constructor(
    private readonly gateway: WebSocketManager,
    private readonly now: () => number,
    private readonly sequenceOf: (shardId: number) => number | null,
  ) {
    gateway.on(WebSocketShardEvents.Dispatch, ({ shardId }) => this.#hear(shardId));
    gateway.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId }) => this.#hear(shardId));
  }

  /** It was asked, and has said nothing since. */
  isSilent(shardId: number): boolean {
    return this.#silent.has(shardId);
  }

  /** Resolves once the shard has lately been heard from, or is taken for silent. */
  async check(shardId: number): Promise<void> {
    if (this.now() - (this.#heardAt.get(shardId) ?? 0) < PULSE || this.#asked.has(shardId)) return;
    await new Promise<void>((resolve) => {
      const giveUp = () => {
        this.#silent.add(shardId);
        resolve();
      };
      const timer = setTimeout(giveUp, PATIENCE_MS);
      this.#asked.set(shardId, () => {
        clearTimeout(timer);
        resolve();
      });
      const heartbeat = { op: GatewayOpcodes.Heartbeat, d: this.sequenceOf(shardId) } as const;
      Promise.resolve(this.gateway.send(shardId, heartbeat)).catch(giveUp);
    });
  }

  #hear(shardId: number): void {
    this.#heardAt.set(shardId, this.now());
    this.#silent.delete(shardId);
    this.#asked.get(shardId)?.();
    this.#asked.delete(shardId);
  }
}
