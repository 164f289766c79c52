import { type WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayOpcodes } from 'discord.js';
import { HEARTBEAT_INTERVAL } from '../app/schedule/uptime.js';

const TIMEOUT_MS = 3000;

interface Shards {
  getSequence(shardId: number): number | null;
  onSilence(shardId: number): void;
}

/**
 * Detects a socket that has died without closing. The library's heartbeats take over a minute to notice, which is two
 * turns of the shortest clock. So a quiet shard is sent an extra heartbeat: at most 30 of the 120 messages allowed a
 * minute.
 */
export class Liveness {
  readonly #heardAt = new Map<number, number>();
  /** Shards with an unanswered heartbeat, and the callback for the answer. */
  readonly #asked = new Map<number, () => void>();

  constructor(
    private readonly gateway: WebSocketManager,
    private readonly now: () => number,
    private readonly shards: Shards,
  ) {
    gateway.on(WebSocketShardEvents.Dispatch, ({ shardId }) => this.#hear(shardId));
    gateway.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId }) => this.#hear(shardId));
    gateway.on(WebSocketShardEvents.Closed, ({ shardId }) => this.#asked.get(shardId)?.());
  }

  /** Resolves once the shard has been heard from recently, has closed, or has been reported as silent. */
  async check(shardId: number): Promise<void> {
    if (this.now() - (this.#heardAt.get(shardId) ?? 0) < HEARTBEAT_INTERVAL || this.#asked.has(shardId)) return;
    let timer: NodeJS.Timeout | undefined;
    const answered = await new Promise<boolean>((resolve) => {
      this.#asked.set(shardId, () => resolve(true));
      // After a stall of this process the answer may be waiting unread, so the event loop gets one more turn.
      timer = setTimeout(() => setImmediate(resolve, false), TIMEOUT_MS);
      const heartbeat = { op: GatewayOpcodes.Heartbeat, d: this.shards.getSequence(shardId) } as const;
      Promise.resolve(this.gateway.send(shardId, heartbeat)).catch(() => resolve(false));
    });
    clearTimeout(timer);
    this.#asked.delete(shardId);
    if (!answered) this.shards.onSilence(shardId);
  }

  #hear(shardId: number): void {
    this.#heardAt.set(shardId, this.now());
    this.#asked.get(shardId)?.();
  }
}
