import type { Setup } from '../../engine/game.js';
import type { Preset } from '../../engine/rules.js';
import type { EventKind, OptionsByMode, Player, Submission } from '../../store/model.js';
import type { CourseChoice } from '../boards/course.js';
import type { BoardAnalysis } from '../boards/model.js';
import type { Snapshot, Standings } from '../play/model.js';
import type { LooksChoice } from '../play/open.js';

/** What a moderator gave for a new event. Each mode reads the fields that are its own. */
export interface EventChoice extends CourseChoice, LooksChoice, Details {
  readonly finishers?: number;
  /** How many the organiser expects, for the estimate. */
  readonly players?: number;
  readonly rerolls?: number;
  readonly reviewChannelId?: string;
  readonly signUp?: boolean;
  readonly hidden?: boolean;
  readonly selfReview?: boolean;
}

/** The part of a choice that is typed. */
export type Details = { readonly [Name in 'title' | 'starts' | 'ends' | 'zone' | 'cooldown' | 'teams']?: string };

/** What a mode makes of a choice. */
export interface ModePlan<Kind extends EventKind = EventKind> {
  readonly mode: Setup<Kind>['mode'];
  readonly options: OptionsByMode[Kind]['event'];
  /** Those that it takes unless others are chosen, in place of the server's. */
  readonly rules?: Preset;
  readonly teams: readonly string[];
  /** How many seats the estimate is for. */
  readonly players: number;
}

export interface Plan<Kind extends EventKind = EventKind> {
  readonly setup: Setup<Kind>;
  readonly options: OptionsByMode[Kind]['event'];
  readonly teams: readonly string[];
}

export interface PlanPreview<Kind extends EventKind = EventKind> extends Plan<Kind>, Omit<BoardAnalysis, 'course'> {
  readonly draftId: string;
  /** The names of those that could take the board's place. */
  readonly boards: readonly string[];
}

export interface PlanDetails {
  readonly draftId: string;
  readonly kind: EventKind;
  readonly details: Details;
}

export interface EventSnapshot<Kind extends EventKind = EventKind> extends Snapshot<Kind> {
  /** The viewer's own seat or team. */
  readonly you?: Player;
  /** When that may next roll, if it has to wait for a time. */
  readonly readyAt?: number;
}

export type EventAnnouncement = { readonly kind: 'live' } & Standings<EventKind>;

/** What a mode adds to the export. */
export interface ExportDetails {
  /** Names, by seat. */
  readonly members: ReadonlyMap<number, readonly string[]>;
  /** By the number of the event. */
  readonly submissions: ReadonlyMap<number, Submission & { readonly messageLink: string | null }>;
}

export interface EventExport {
  readonly results: string;
  readonly audit: string;
}

export type CommunityRefusal =
  | {
      readonly refused:
        | 'no-event'
        | 'removed'
        | 'ends-too-soon'
        | 'use-event-member'
        | 'cannot-post'
        | 'event-not-started';
    }
  | { readonly refused: 'bad-time'; readonly text: string /** A moment that would do. */; readonly example: string }
  | { readonly refused: 'bad-zone'; readonly text: string };
