import type { SessionInfo } from '@discordjs/ws';
import { backOff, type RetryOptions } from './outages.js';

/** The close code of a connection that ended without a word from Discord. */
const ABNORMAL_CLOSE = 1006;
/** After this many failures, a session's own address is taken to be gone. */
const MAX_RESUME_FAILURES = 3;

/**
 * One shard's state and session. @discordjs/ws reconnects by itself, but twice a second without end, and it forgets the
 * session after a network error. It reads the session before each attempt, so the session's store corrects both.
 */
export class Shard {
  #session: SessionInfo | null = null;
  #state: 'connecting' | 'ready' | 'closed' | 'broken' | 'stopped' = 'connecting';
  /** Attempts since the shard was last ready. */
  #failures = 0;

  constructor(
    private readonly patience: RetryOptions,
    private readonly gatewayUrl: string,
  ) {}

  get isReady(): boolean {
    return this.#state === 'ready';
  }

  get sequence(): number | null {
    return this.#session?.sequence ?? null;
  }

  markReady(): void {
    if (this.#state !== 'stopped') this.#state = 'ready';
    this.#failures = 0;
  }

  /** Without a code, the connection failed with an error. */
  markClosed(code = ABNORMAL_CLOSE): void {
    if (this.#state !== 'stopped') this.#state = code === ABNORMAL_CLOSE ? 'broken' : 'closed';
  }

  /** The library's `destroy` misses a shard that is waiting to reconnect, so that shard is never given its session. */
  stop(): void {
    this.#state = 'stopped';
  }

  getSession(): SessionInfo | null | Promise<SessionInfo | null> {
    if (this.#state === 'stopped') return new Promise(() => {});
    return this.#state === 'closed' || this.#state === 'broken' ? this.#waitToReconnect() : this.#session;
  }

  /** Only Discord can end a session. It answers a resume that comes too late with Invalid Session. */
  setSession(session: SessionInfo | null): void {
    if (session || this.#state !== 'broken') this.#session = session;
  }

  async #waitToReconnect(): Promise<SessionInfo | null> {
    if (this.#failures > 0) await backOff(this.patience, this.#failures);
    if (this.#failures++ >= MAX_RESUME_FAILURES) this.#session &&= { ...this.#session, resumeURL: this.gatewayUrl };
    if (this.#state !== 'stopped') this.#state = 'connecting';
    return this.getSession();
  }
}
