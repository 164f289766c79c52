import type { Store } from '../store/store.js';
import type { Compute } from '../workers/workers.js';

export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface Shards {
  readonly ids: number[];
  /** The total across all processes. */
  readonly count: number;
}

/** Links to the host's policy and support pages. */
export type Links = Readonly<Partial<Record<'privacy' | 'terms' | 'support', string>>>;

export type RoleSizes = Readonly<Record<string, number>>;

export interface Rights {
  readonly roles: readonly string[];
  readonly managesServer: boolean;
}

/** The interaction that asks for a thread in its channel. */
interface ThreadOrigin {
  readonly interactionId: string;
  readonly guildId: string | null;
  readonly channelId: string;
}

/** The dependencies of every use case. */
export interface App {
  readonly store: Store;
  readonly log: Logger;
  /**
   * Runs a job in a worker thread, on behalf of a server or DM. If the queue is full it throws an error that `isBusy`
   * recognises.
   */
  readonly compute: Compute;
  /** The shards that this process runs, if the host has split them across processes. */
  readonly shards?: Shards;
  readonly links?: Links;
  /** The origin of the web pages, if the host serves them. */
  readonly publicUrl?: string;
  /** The times of the latest win announcements. */
  readonly lastWins: number[];
  now(): number;
  createSecret(): string;
  /** How many members hold each of a server's roles. Empty if Discord does not say in time. */
  fetchRoleSizes(guildId: string): Promise<RoleSizes>;
  /** Asks Discord for a member's rights as they are now. One who has left the server has none. */
  fetchRights(guildId: string, userId: string): Promise<Rights | 'no-bot' | 'unknown'>;
  /** Opens a thread for a game. Returns its id, or undefined if Discord refuses. */
  openThread(actor: ThreadOrigin, game: { board: string; host: string; locale?: string }): Promise<string | undefined>;
  /** Call after committing an announcement, so that it is sent without waiting for the next poll. */
  wakeOutbox(): void;
}
