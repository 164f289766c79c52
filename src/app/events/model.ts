import type { BoardProblem, Remark } from '../../boards/reading.js';
import type { Choice } from '../../engine/choice.js';
import type { BoardFault } from '../../engine/faults.js';
import type { Setup } from '../../engine/game.js';
import type { Preset, Rules } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { Pool, Task } from '../../engine/tasks.js';
import type { CallTopic } from '../../store/model/announcement.js';
import type { EventKind, EventSummary, OptionsByMode, Player } from '../../store/model/game.js';
import type { Revision, Submission, Team, TeamMember } from '../../store/model/race.js';
import type { CourseChoice } from '../boards/course.js';
import type { BoardAnalysis, TableChoices, TaskSummaries } from '../boards/model.js';
import type { Credit, GameView, LogExcerpt, ShownNotice, Snapshot, Standings } from '../play/model.js';
import type { LooksChoice } from '../play/open.js';

/** A moderator's choices for a new event. Each mode reads only its own fields. */
export interface EventChoice extends CourseChoice, LooksChoice, Details {
  readonly finishers?: number;
  /** How many players the organiser expects, for the estimate of its length. */
  readonly players?: number;
  readonly rerolls?: number;
  readonly reviewChannelId?: string;
  readonly signUp?: boolean;
  readonly choose?: boolean;
  readonly hidden?: boolean;
  readonly selfReview?: boolean;
  readonly autoRoll?: boolean;
  readonly trust?: boolean;
  readonly byPoints?: boolean;
  readonly shuffled?: boolean;
  readonly peaceful?: boolean;
}

/** The choices that are typed as text. */
export type Details = {
  readonly [Name in 'title' | 'starts' | 'ends' | 'zone' | 'cooldown' | 'teams' | Allowance | Play]?: string;
};

type Allowance = 'skips' | 'skipAfter' | 'rerollAfter' | 'approveAfter' | 'bank';
type Play = 'dice' | 'earned' | 'commonTask' | 'draws' | 'finishPoints' | 'skipCost';

/** The choices that are on or off. */
export type Switch =
  'signUp' | 'choose' | 'hidden' | 'selfReview' | 'autoRoll' | 'trust' | 'byPoints' | 'shuffled' | 'peaceful';

/** A mode's settings, derived from an `EventChoice`. */
export interface ModePlan<Kind extends EventKind = EventKind> {
  readonly mode: Setup<Kind>['mode'];
  readonly options: OptionsByMode[Kind]['event'];
  /** The mode's default rules, used instead of the server's. */
  readonly rules?: Preset;
  readonly overshoot?: Rules['overshoot'];
  /** Choices that its other settings force. */
  readonly course?: CourseChoice;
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
  /** The names of the boards that could be chosen instead. */
  readonly boards: readonly string[];
  /** The server's settings allow no ordinary game in this channel. */
  readonly outsideAllowedChannels: boolean;
  /** The title of the server's latest race. */
  readonly lastRace?: string;
}

export interface PlanDetails {
  readonly draftId: string;
  readonly kind: EventKind;
  readonly details: Details;
}

/** A throw that waits at a fork for its player or team to pick a way. */
export interface OpenChoice {
  readonly game: GameView;
  readonly player: Player;
  readonly ways: readonly (Choice & { readonly task?: Task })[];
}

export interface EventSnapshot<Kind extends EventKind = EventKind> extends Snapshot<Kind> {
  /** The viewer's own seat or team. */
  readonly you?: Player;
  /** Set if that seat has a way to pick. */
  readonly choice?: OpenChoice;
  /** When that seat may next roll, if it has to wait. */
  readonly readyAt?: number;
  /** Set along with `you`, to tell whether a skip or reroll is free yet. */
  readonly now?: number;
  /**
   * Set if `players` holds only the leaders. A roll's reply leaves it out, so that its cost does not grow with the
   * event.
   */
  readonly field?: FieldSummary;
}

export interface FieldSummary {
  readonly crowds: readonly (readonly [square: number, players: number])[];
  /** The viewer's rank. */
  readonly place?: number;
}

export interface Finisher {
  readonly game: GameView<EventKind>;
  readonly player: Player;
  readonly place: number;
  /** When the event ends unless someone joins. Set if nobody is still playing and there is no scheduled end. */
  readonly closesAt?: number;
}

export interface EventChange {
  readonly game: GameView<EventKind>;
  readonly excerpt: LogExcerpt;
}

export interface LiveStandings extends Standings<EventKind> {
  /** A race's tasks, unless they are hidden. */
  readonly tasks?: TaskSummaries;
  /** By seat: the tasks that teams have drawn, unless they are hidden. */
  readonly drawn?: Readonly<Record<number, Task | undefined>>;
}

export type EventAnnouncement =
  ({ readonly kind: 'live' } & LiveStandings) | ({ readonly kind: 'finisher' } & Finisher) | ChangeAnnouncement;

export interface ChangeAnnouncement extends EventChange {
  readonly kind: 'change';
  readonly notices: readonly ShownNotice[];
  readonly calledRoles: readonly string[];
  /** The members to ping. */
  readonly userIds: readonly string[];
  readonly forReviewers?: true;
}

/** What a moderator's change does to those who take part. */
export interface Effects {
  readonly notices: readonly ShownNotice[];
  readonly finishers: readonly Pick<Finisher, 'player' | 'place'>[];
  /** Those whom a waiting push or swap now moves. */
  readonly displaced: readonly Player[];
  readonly ends: boolean;
  /** Equal for two changes with the same effects. */
  readonly hash: string;
}

/** What a mode adds to the export. */
export interface ExportDetails {
  readonly members: readonly (Pick<TeamMember, 'userId' | 'name' | 'seat'> & { isCaptain?: boolean })[];
  readonly pools: readonly Pool[];
  readonly credits: readonly Credit[];
  readonly tasks: ReadonlyMap<number, Task>;
  readonly revisions: readonly Revision[];
  /** By the log position of each event that concerns a submission. */
  readonly submissions: ReadonlyMap<number, Submission & { readonly messageLink: string | null }>;
}

export interface EventExport {
  readonly game: GameView<EventKind>;
  readonly results: string;
  readonly audit: Uint8Array;
}

export interface EndConfirmation {
  /** The seat that the moderator was told would win. Set once they have confirmed the end. */
  readonly winner?: number | null;
}

/** How a moderator wants to end an event. The confirmation button's id carries it. */
export interface EndRequest extends EndConfirmation {
  readonly how: 'time' | 'stopped';
  /** The draft that holds their reason. */
  readonly reasonId?: string;
}

/** The action that would end an event, to be repeated once it is confirmed. */
export type EndingAct =
  | ({ readonly kind: 'end' } & EndRequest)
  | { readonly kind: 'approval'; readonly submissionId: string; readonly credit: number }
  /** On trust: taking back the rejection that had undone a finish. */
  | { readonly kind: 'reopening'; readonly submissionId: string }
  | { readonly kind: 'sheet'; readonly draftId: string }
  /** The draft holds the form. `ends` is whether the moderator has been told that the event would end. */
  | { readonly kind: 'task'; readonly draftId: string; readonly removes: boolean; readonly ends?: boolean };

export interface EndQuestion {
  readonly refused: 'confirm-end';
  readonly game: GameView<EventKind>;
  /** Absent if the action cannot be repeated by a button. */
  readonly act?: EndingAct;
  /** If false, it only makes someone finish. */
  readonly ends: boolean;
  /** Those whom it makes finish. */
  readonly finishing: readonly Player[];
  readonly winner?: Player;
  /** How many submissions would never be reviewed. */
  readonly unreviewed: number;
}

export type CommunityRefusal =
  | { readonly refused: 'no-event' | 'removed' | 'use-event-member' | 'cannot-post' | 'channel-reviews' }
  | { readonly refused: 'event-not-started' | 'event-started' | 'ends-too-soon' | 'start-passed' }
  | { readonly refused: 'just-rolled' | 'target-finished' }
  | { readonly refused: 'way-first'; readonly choice: OpenChoice }
  | { readonly refused: 'overtaken' | 'outdated' | 'reason-needed' }
  /** An option that this event has no use for, and the one to give instead. */
  | { readonly refused: 'option-unfit'; readonly option: 'team' | 'member'; readonly title: string }
  | { readonly refused: 'event-ended'; readonly title: string }
  | { readonly refused: 'unknown-event'; readonly name: string }
  | { readonly refused: 'which-event'; readonly events: readonly EventSummary[] }
  | { readonly refused: 'already-there' | 'nothing-to-grant' }
  | { readonly refused: 'bad-item'; readonly text: string }
  | ({ readonly refused: 'cannot-undo' } & EventChange)
  | EndQuestion
  | { readonly refused: 'confirm-leave'; readonly game: GameView<EventKind> }
  | {
      readonly refused: 'bad-time';
      readonly text: string;
      /** A valid time to show as an example. */
      readonly example: string;
    }
  | { readonly refused: 'bad-amount'; readonly text: string; readonly most: number }
  /** Each reading is written in the event's `zone`, as it can be typed. */
  | {
      readonly refused: 'unclear-time';
      readonly text: string;
      readonly readings: readonly string[];
      readonly zone: string;
    }
  | { readonly refused: 'unclear-zone'; readonly text: string; readonly zones: readonly string[] }
  | { readonly refused: 'bad-zone'; readonly text: string };

export interface Panel {
  readonly game: GameView<EventKind>;
  /** The leading players, as many as fit a select menu. */
  readonly leaders: readonly Player[];
  /** How many other seats there are. */
  readonly others: number;
  /** Those who have a way to pick. */
  readonly choosing: readonly Player[];
  /** Each team's role and channel, by seat. */
  readonly teams: readonly Team[];
  /** Set for a race. */
  readonly review?: {
    readonly channelId?: string;
    readonly roleId?: string;
    readonly trust?: boolean;
    readonly waiting: number;
    readonly oldest?: number;
  };
  /** The event's channels in which the bot may not post. */
  readonly blockedChannelIds: readonly string[];
}

export interface EventCall {
  readonly kind: 'call';
  readonly call: CallTopic['call'];
  readonly game: GameView<EventKind>;
  /** The time of the start or the end, or when the oldest waiting proof was sent. */
  readonly time: number;
  readonly roleIds: readonly string[];
  readonly userIds: readonly string[];
  /** Another message follows, with the members who did not fit. */
  readonly hasMore?: boolean;
  /** How many proofs wait. */
  readonly waiting?: number;
}

export interface TaskChange {
  /** Set for a task of a pool, whose `square` is 0. */
  readonly pool?: string;
  readonly square: number;
  readonly before?: Task;
  readonly after?: Task;
}

export interface BoardChange {
  readonly size: number;
  readonly added: readonly Square[];
  readonly removed: readonly Square[];
  readonly notesDiffer: boolean;
  readonly artDiffers?: boolean;
  readonly pathsDiffer: boolean;
}

interface SheetReading extends TableChoices {
  readonly game: GameView<'race'>;
  readonly draftId: string;
  readonly remarks: readonly Remark[];
}

export interface SheetRejection extends SheetReading {
  readonly problems: readonly BoardProblem[];
}

export interface SheetPreview extends SheetReading {
  readonly tasks: readonly TaskChange[];
  readonly effects: Effects;
  /** It replaces a preview whose effects no longer held when it was confirmed. */
  readonly renewed?: true;
  /** Set if the sheet's board differs from the race's. */
  readonly board?: BoardChange;
  /** The squares of tasks that lie beyond the race's current board. */
  readonly beyond: readonly number[];
}

export interface ImportedSheet {
  readonly game: GameView;
  readonly tasks: readonly TaskChange[];
  readonly withBoard: boolean;
  readonly effects?: Effects;
}

export type PanelRefusal =
  | { readonly refused: 'everyone-not-called' | 'review-unchanged' | 'board-fixed' | 'sheet-outdated' }
  | { readonly refused: 'not-a-person' }
  | { readonly refused: 'unknown-player' | 'players-alike' | 'not-a-square'; readonly text: string }
  | { readonly refused: 'stop-unplayable'; readonly faults: readonly BoardFault[] };
