import { type WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayOpcodes } from 'discord.js';
import { HEARTBEAT_INTERVAL } from '../app/schedule/uptime.js';

const TIMEOUT_MS = 3000;

/**
 * Detects a socket that has died without closing. The library's heartbeats take over a minute to notice, which is two
 * turns of the shortest clock. So a quiet shard is sent an extra heartbeat: at most 30 of the 120 messages allowed a
 * minute.
 */
export class Liveness {
  readonly #heardAt = new Map<number, number>();
  /** Shards with an unanswered heartbeat, and the callback for the answer. */
  readonly #asked = new Map<number, () => void>();
  readonly #silent = new Set<number>();

  constructor(
    private readonly gateway: WebSocketManager,
    private readonly now: () => number,
    private readonly getSequence: (shardId: number) => number | null,
  ) {
    gateway.on(WebSocketShardEvents.Dispatch, ({ shardId }) => this.#hear(shardId));
    gateway.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId }) => this.#hear(shardId));
  }

  /** Whether the shard failed to answer a heartbeat and has been quiet since. */
  isSilent(shardId: number): boolean {
    return this.#silent.has(shardId);
  }

  /** Resolves once the shard has been heard from recently, or has timed out. */
  async check(shardId: number): Promise<void> {
    if (this.now() - (this.#heardAt.get(shardId) ?? 0) < HEARTBEAT_INTERVAL || this.#asked.has(shardId)) return;
    await new Promise<void>((resolve) => {
      const giveUp = () => {
        this.#silent.add(shardId);
        resolve();
      };
      const timer = setTimeout(giveUp, TIMEOUT_MS);
      this.#asked.set(shardId, () => {
        clearTimeout(timer);
        resolve();
      });
      const heartbeat = { op: GatewayOpcodes.Heartbeat, d: this.getSequence(shardId) } as const;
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
