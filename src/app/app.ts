import type { Queries, Store } from '../store/store.js';
import type { Jobs } from '../workers/jobs.js';
import type { Call } from '../workers/pool.js';
import type { Holder, Person } from './model.js';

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

/** All that use cases get from outside. */
export interface App {
  readonly store: Store;
  readonly log: Logger;
  /** Runs heavy work off the main thread. */
  readonly compute: Call<Jobs>;
  /** This process's, where the host has shared them out. */
  readonly shards?: Shards;
  /** When the last few wins were announced. */
  readonly lastWins: number[];
  now(): number;
  newSecret(): string;
  /** Called after a commit that left an announcement owed. */
  announced(): void;
}

/** Who is acting, where, and by which interaction. */
export interface Actor extends Person {
  readonly interactionId: string;
  readonly token: string;
  readonly roles: readonly string[];
  readonly managesServer: boolean;
  readonly guildId: string | null;
  readonly channelId: string;
  /** A thread's channel. */
  readonly parentId: string | null;
  /** Whether the bot may post here unprompted. */
  readonly canPost: boolean;
  readonly canAttach: boolean;
}

export const holderFor = ({ userId, name, avatar }: Person): Holder => ({ kind: 'member', userId, name, avatar });

export async function isModerator(queries: Queries, actor: Actor): Promise<boolean> {
  if (actor.guildId === null) return false;
  if (actor.managesServer) return true;
  const { moderatorRole } = await queries.servers.settings(actor.guildId);
  return moderatorRole !== undefined && actor.roles.includes(moderatorRole);
}

/** For use cases that only moderators reach, and so only in a server. */
export const serverOf = ({ guildId }: Actor): string => guildId as string;
