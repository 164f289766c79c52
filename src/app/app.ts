import type { Store } from '../store/store.js';
import type { Jobs } from '../workers/jobs.js';
import type { Call } from '../workers/pool.js';

export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface Shards {
  readonly ids: number[];
  /** Of all processes together. */
  readonly count: number;
}

/** The host's own pages. */
export type Links = Readonly<Partial<Record<'privacy' | 'terms' | 'support', string>>>;

export type RoleSizes = Readonly<Record<string, number>>;

/** All that use cases get from outside. */
export interface App {
  readonly store: Store;
  readonly log: Logger;
  /** Runs a job off the main thread, out of its owner's share. One that cannot be taken throws what `isBusy` knows. */
  readonly compute: Call<Jobs>;
  /** This process's, where the host has shared them out. */
  readonly shards?: Shards;
  readonly links?: Links;
  /** When the last few wins were announced. */
  readonly lastWins: number[];
  now(): number;
  newSecret(): string;
  /** How many members hold each of a server's roles. Empty if Discord does not say in time. */
  roleSizes(guildId: string): Promise<RoleSizes>;
  /** Opens a thread for a game, and gives its id unless Discord refuses. */
  openThread(channelId: string, game: { board: string; host: string; locale?: string }): Promise<string | undefined>;
  /** Called after a commit that left an announcement owed. */
  announced(): void;
}
