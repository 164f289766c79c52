import type { Board } from '../../engine/board.js';
import type { Pool, Task, TaskSet } from '../../engine/tasks.js';
import type { proofs } from '../sqlite/schema.js';
import type { Source } from './game.js';

export interface Team {
  readonly seat: number;
  readonly roleId: string | null;
  readonly channelId: string | null;
}

/** A null seat keeps a member out of the race, whatever their roles. */
export interface TeamMember {
  readonly userId: string;
  readonly name: string;
  readonly seat: number | null;
  /** They were only seen playing with the team's role, which still decides. Otherwise they signed up or were placed. */
  readonly byRole: boolean;
  /** If a team has captains, only they roll, skip and reroll. */
  readonly isCaptain: boolean;
}

export interface SavedBoard extends TaskSet {
  readonly board: Board;
  readonly source?: Source;
  /** The hash of its first version, which identifies it after a rename. Absent on the first version. */
  readonly origin?: string;
}

/** Proof that a team sent for a task. Its status is derived from the log. */
export type Submission = Readonly<typeof proofs.$inferSelect>;

/** How many proofs one member had approved for one seat. Members who asked to be forgotten have no id or name. */
export interface Credit {
  readonly seat: number;
  readonly userId: string | null;
  readonly name: string | null;
  readonly proofs: number;
}

/** Whose proofs to count. */
export type Among = { readonly seats: readonly number[] } | { readonly userId: string };

export interface SubmissionFile {
  readonly name: string;
  readonly data: Uint8Array;
}

/** A text as it was up to and including log position `until`. */
export interface Revision {
  /** The task of a square or in a pool, a team's seat, or the id of a rejected submission. */
  readonly subject: `${'task' | 'team' | 'reason'}:${string}`;
  readonly until: number;
  readonly text: string | null;
}

/** What a moderator can change in a race besides its seats. */
export interface RaceContents {
  readonly tasks: ReadonlyMap<number, Task>;
  readonly pools: readonly Pool[];
  readonly teams: readonly Team[];
  readonly members: readonly TeamMember[];
}
