import type { OutOfReach } from '../analysis/generate.js';
import type { Story } from '../analysis/story.js';
import type { Rolled } from '../engine/events.js';
import type { BoardFault } from '../engine/faults.js';
import type { Refusal as EngineRefusal } from '../engine/refusal.js';
import type { GameRecord } from '../records/record.js';
import type { RecordVerdict } from '../records/verify.js';
import type { Holder, LogEntry, StoredGame, Tally } from '../store/model.js';
import type { EventBulletin, EventRefusal, EventScene } from './community/model.js';

// The types that use cases hand to views. Types only. Views import nothing else of this folder.

export type { EventOptions, Holder, Settings, Task, Theme } from '../store/model.js';
export type * from './boards/model.js';
export type * from './community/model.js';

/** A game without its secret, so that no view can leak it. */
export type GameView = Omit<StoredGame, 'secret'>;

export interface Snapshot {
  readonly game: GameView;
  proof(): { readonly hash: string; readonly secret: string | null };
  /** The end of the log, oldest first. */
  readonly recent: readonly LogEntry[];
  readonly event?: EventScene;
}

export interface Page<T> {
  readonly items: readonly T[];
  /** Counts from 1. */
  readonly page: number;
  readonly pages: number;
}

export interface LogPage extends Page<LogEntry> {
  readonly game: GameView;
}

export interface Result extends Snapshot {
  readonly story?: Story;
}

export interface Replay {
  readonly game: GameView;
  readonly moves: readonly Rolled[];
}

export interface MemberStats {
  readonly person: Person;
  readonly ranked: Tally;
  /** Games that stay off the table. */
  readonly casual: Tally;
}

export interface Ranking extends Page<Tally> {
  readonly period: 'month' | 'all';
  /** The place of the page's first item. */
  readonly first: number;
}

export type History = Page<GameView>;

export interface Verified {
  readonly record: GameRecord;
  readonly verdict: RecordVerdict;
}

/** An announcement, ready to be worded. */
export type Bulletin = { /** The message to edit, if it is still there. */ readonly replaces?: string } & (
  | EventBulletin
  | ({ readonly kind: 'result' } & Result)
  | ({ readonly kind: 'board'; readonly why: 'timeout' | 'repair' | 'start' } & Snapshot)
  | { readonly kind: 'turn'; readonly game: GameView; readonly userId: string }
);

type Plain =
  | 'no-game'
  | 'no-finished-game'
  | 'game-open'
  | 'stale'
  | 'not-seated'
  | 'watching'
  | 'not-playing'
  | 'already-seated'
  | 'table-full'
  | 'alone'
  | 'not-moderator'
  | 'target-not-seated'
  | 'dice-sealed'
  | 'too-slow'
  | 'server-only'
  | 'not-over'
  | 'turns-only'
  | 'not-manager'
  | 'everyone-moderates'
  | 'list-full'
  | 'built-in-board'
  | 'too-many-boards'
  | 'too-long-to-edit'
  | 'draft-gone'
  | 'download-failed'
  | 'unknown-control';

export type Refusal =
  | EventRefusal
  | Exclude<EngineRefusal, { refused: 'not-your-turn' | 'too-early' }>
  | { readonly refused: Plain }
  | { readonly refused: 'not-your-turn'; readonly holder: Holder }
  | { readonly refused: 'not-host' | 'host-starts'; readonly host: Holder | undefined }
  | { readonly refused: 'unknown-board' | 'name-taken'; readonly name: string }
  | ({ readonly refused: 'out-of-reach'; readonly size: number } & OutOfReach)
  | { readonly refused: 'wrong-channel'; readonly channels: readonly string[] }
  | { readonly refused: 'not-a-starter'; readonly roles: readonly string[] }
  | { readonly refused: 'unplayable'; readonly faults: readonly BoardFault[] }
  | { readonly refused: 'bad-duration'; readonly text: string; readonly least: number; readonly most: number }
  | { readonly refused: 'file-too-big'; readonly limit: number }
  | { readonly refused: 'slow-down'; readonly until: number }
  | {
      readonly refused: 'storage';
      readonly trouble: 'full' | 'locked' | 'unavailable' | 'unsure';
      readonly reference: string;
    }
  | { readonly refused: 'unreadable' | 'bug'; readonly reference: string };

export interface Person {
  readonly userId: string;
  readonly name: string;
  /** A path on Discord's CDN. */
  readonly avatar: string | null;
}

export interface Role {
  readonly id: string;
  readonly name: string;
}

/** A file that a member sent. */
export interface Attachment {
  readonly name: string;
  /** Gives up as soon as it has more than `limit` bytes. */
  download(limit: number): Promise<Uint8Array | Refusal>;
}
