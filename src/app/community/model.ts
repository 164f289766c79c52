import type { Setup } from '../../engine/game.js';
import type { EventOptions, Proof, ProofFile, Task, Team } from '../../store/model.js';
import type { BoardAnalysis } from '../boards/model.js';
import type { GameView, Page } from '../model.js';

// What community events hand to views. Types only.

/** An event as one member sees it. Each seat that it names is in the game's `seats`. */
export interface EventScene {
  readonly options: EventOptions;
  /** The member's seat or team. */
  readonly yours?: number;
  /** When that may next roll, if it has to wait for a time. */
  readonly readyAt?: number;
  /** Absent in the reply to a marathon roll, whose cost must not grow with the field. */
  readonly field?: {
    readonly leaders: readonly number[];
    readonly crowds: readonly (readonly [number, number])[];
    readonly place?: number;
  };
  readonly teams: readonly (Team & { readonly members: number })[];
  /** Open tasks by seat: only those that everyone in the channel may see. */
  readonly tasks: ReadonlyMap<number, Task>;
}

export interface Plan {
  readonly setup: Setup;
  readonly options: EventOptions;
  readonly teams: readonly string[];
}

export interface PlanPreview extends Plan {
  readonly draftId: string;
  readonly study: BoardAnalysis;
  /** The names of those that could take the board's place. */
  readonly boards: readonly string[];
  /** How many tasks the winner of a race can expect. */
  readonly winnersTasks: number;
  /** Squares on which a team can stop and find no task. */
  readonly free: readonly number[];
}

/** The part of a plan that is typed. A marathon has a cooldown, and a race has teams. */
export type Details = { readonly [Name in 'title' | 'starts' | 'ends' | 'zone' | 'cooldown' | 'teams']?: string };

export interface Standings extends Page<number> {
  readonly game: GameView;
  /** The place of the page's first seat. */
  readonly first: number;
}

export interface TaskSheet {
  readonly game: GameView;
  readonly square: number;
  readonly task: Task | undefined;
  /** Set if it is this team's open task. */
  readonly seat?: number;
  /** Why the team's last proof was rejected. */
  readonly rejection?: string | null;
}

export interface Dossier {
  readonly game: GameView;
  readonly proof: Proof;
  readonly task: Task | undefined;
  /** Absent where the message already has them. */
  readonly files?: readonly ProofFile[];
}

export interface Queue {
  readonly game: GameView;
  readonly waiting: readonly Proof[];
}

export type EventBulletin =
  | ({ readonly kind: 'live' } & Standings)
  | ({ readonly kind: 'proof' } & Dossier)
  | ({ readonly kind: 'decision'; readonly secluded: boolean } & Dossier)
  | { readonly kind: 'reminder'; readonly game: GameView; readonly userIds: readonly string[] };

export type EventRefusal =
  | {
      readonly refused:
        | 'no-event'
        | 'no-race'
        | 'no-marathon'
        | 'no-team'
        | 'two-teams'
        | 'removed'
        | 'no-sign-up'
        | 'no-teams'
        | 'too-many-teams'
        | 'event-full';
    }
  | {
      readonly refused:
        | 'role-taken'
        | 'channel-taken'
        | 'own-team'
        | 'decided'
        | 'empty-proof'
        | 'bad-link'
        | 'not-a-picture'
        | 'task-hidden';
    }
  | { readonly refused: 'ends-too-soon' | 'whom' | 'use-event-member' | 'cannot-post' | 'event-not-started' }
  | { readonly refused: 'not-yet'; readonly until: number }
  | { readonly refused: 'unknown-team'; readonly teams: readonly string[] }
  | { readonly refused: 'bad-time'; readonly text: string /** A moment that would do. */; readonly example: string }
  | { readonly refused: 'bad-zone'; readonly text: string };
