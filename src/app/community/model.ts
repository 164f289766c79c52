import type { Setup } from '../../engine/game.js';
import type { Preset, Rules } from '../../engine/rules.js';
import type { EventKind, EventSummary, OptionsByMode, Player } from '../../store/model/game.js';
import type { Submission, Task, TeamMember } from '../../store/model/race.js';
import type { CourseChoice } from '../boards/course.js';
import type { BoardAnalysis, TaskSigns } from '../boards/model.js';
import type { Credit, Excerpt, GameView, Snapshot, Standings } from '../play/model.js';
import type { LooksChoice } from '../play/open.js';

/** What a moderator gave for a new event. Each mode reads the fields that are its own. */
export interface EventChoice extends CourseChoice, LooksChoice, Details {
  readonly finishers?: number;
  /** How many the organiser expects, for the estimate. */
  readonly players?: number;
  readonly rerolls?: number;
  readonly reviewChannelId?: string;
  readonly signUp?: boolean;
  readonly choose?: boolean;
  readonly hidden?: boolean;
  readonly selfReview?: boolean;
  readonly autoRoll?: boolean;
}

/** The part of a choice that is typed. */
export type Details = {
  readonly [Name in 'title' | 'starts' | 'ends' | 'zone' | 'cooldown' | 'teams' | Allowance]?: string;
};

type Allowance = 'skips' | 'skipAfter' | 'rerollAfter' | 'approveAfter' | 'bank';

/** The parts of a choice that are on or off. */
export type Switch = 'signUp' | 'choose' | 'hidden' | 'selfReview' | 'autoRoll';

/** What a mode makes of a choice. */
export interface ModePlan<Kind extends EventKind = EventKind> {
  readonly mode: Setup<Kind>['mode'];
  readonly options: OptionsByMode[Kind]['event'];
  /** Those that it takes unless others are chosen, in place of the server's. */
  readonly rules?: Preset;
  readonly overshoot?: Rules['overshoot'];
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
  /** The server's settings allow no ordinary game in this channel. */
  readonly outsideAllowedChannels: boolean;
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
  /** Set with `you`, to tell whether a skip or a reroll is free yet. */
  readonly now?: number;
  /** Where `players` are only the leaders. Absent in the reply to a roll, whose cost must not grow with the field. */
  readonly field?: FieldOfPlay;
}

export interface FieldOfPlay {
  readonly crowds: readonly (readonly [square: number, players: number])[];
  /** The viewer's. */
  readonly place?: number;
}

export interface Finisher {
  readonly game: GameView<EventKind>;
  readonly player: Player;
  readonly place: number;
  /** Set if nobody else is still playing and no end is set: when the event ends unless someone joins. */
  readonly closesAt?: number;
}

export interface EventChange {
  readonly game: GameView<EventKind>;
  readonly excerpt: Excerpt;
}

export interface LiveStandings extends Standings<EventKind> {
  /** A race's, unless they are hidden. */
  readonly tasks?: TaskSigns;
}

export type EventAnnouncement =
  | ({ readonly kind: 'live' } & LiveStandings)
  | ({ readonly kind: 'finisher' } & Finisher)
  | ({ readonly kind: 'change' } & EventChange);

/** What a mode adds to the export. */
export interface ExportDetails {
  readonly members: readonly Pick<TeamMember, 'userId' | 'name' | 'seat'>[];
  readonly credits: readonly Credit[];
  readonly tasks: ReadonlyMap<number, Task>;
  /** By the number of each event that is about one. */
  readonly submissions: ReadonlyMap<number, Submission & { readonly messageLink: string | null }>;
}

export interface EventExport {
  readonly game: GameView<EventKind>;
  readonly results: string;
  readonly audit: Uint8Array;
}

export interface Agreement {
  /** The seat that a moderator was told would win. Set once they have confirmed the end. */
  readonly winner?: number | null;
}

/** How a moderator means to end an event. A control's id carries it to the confirmation. */
export interface EndRequest extends Agreement {
  readonly how: 'time' | 'stopped';
  /** The draft that holds their reason. */
  readonly reasonId?: string;
}

/** What would end an event, so that it can be done once that is confirmed. */
export type EndingAct =
  | ({ readonly kind: 'end' } & EndRequest)
  | { readonly kind: 'approval'; readonly submissionId: string }
  | { readonly kind: 'sheet'; readonly draftId: string }
  | { readonly kind: 'task-removal'; readonly square: number };

export interface EndQuestion {
  readonly refused: 'confirm-end';
  readonly game: GameView<EventKind>;
  /** Absent for an act that cannot be confirmed. */
  readonly act?: EndingAct;
  readonly winner?: Player;
  /** How many submissions would never be reviewed. */
  readonly unreviewed: number;
}

export type CommunityRefusal =
  | { readonly refused: 'no-event' | 'removed' | 'use-event-member' | 'cannot-post' | 'channel-reviews' }
  | { readonly refused: 'event-not-started' | 'event-started' | 'ends-too-soon' | 'start-passed' }
  | { readonly refused: 'just-rolled' | 'target-finished' }
  | { readonly refused: 'overtaken' }
  | { readonly refused: 'event-ended'; readonly title: string }
  | { readonly refused: 'unknown-event'; readonly name: string }
  | { readonly refused: 'which-event'; readonly events: readonly EventSummary[] }
  | { readonly refused: 'already-there' }
  | ({ readonly refused: 'cannot-undo' } & EventChange)
  | EndQuestion
  | { readonly refused: 'confirm-leave'; readonly game: GameView<EventKind> }
  | {
      readonly refused: 'bad-time' | 'unclear-time';
      readonly text: string;
      /** A moment that would do. */
      readonly example: string;
    }
  | { readonly refused: 'bad-amount'; readonly text: string; readonly most: number }
  | { readonly refused: 'bad-zone'; readonly text: string };
