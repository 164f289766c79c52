import type { Board } from '../engine/board.js';
import type { GameEvent } from '../engine/events.js';
import type { ModeKind, Seat, Setup, State } from '../engine/game.js';
import type { Preset } from '../engine/rules.js';
import type { dailyStreaks, proofs } from './sqlite/schema.js';

/** Who holds a seat. */
export interface Holder {
  readonly kind: 'member' | 'computer' | 'team';
  /** Null for all but members, and for a member who asked to be forgotten. */
  readonly userId: string | null;
  readonly name: string;
  /** A path on Discord's CDN. */
  readonly avatar: string | null;
  /** A computer player that picks the best die. */
  readonly strong?: true;
  /** The number of their token. Without one, the seat's number is that. */
  readonly token?: number;
}

/** A seat as it stands, with its number and its holder. */
export interface Player extends Seat {
  readonly seat: number;
  readonly holder: Holder;
}

export type Style = 'emoji' | 'picture' | 'text';
export type Theme = 'light' | 'dark';

/** Choices that do not bear on where a roll leads. */
export interface Options {
  readonly style: Style;
  readonly theme: Theme;
  /** Milliseconds per turn, or 0 for no clock. */
  readonly clock: number;
}

/** The occasions on which an event can ping people. */
export const CALLS = ['start', 'decision', 'proof', 'waiting', 'end'] as const;
export type Call = (typeof CALLS)[number];

export interface EventOptions {
  readonly title: string;
  /** In which the organiser gives times. */
  readonly zone: string;
  readonly startsAt?: number;
  readonly endsAt?: number;
  /** Until it starts: how long it is to last, where that was given in place of a date. */
  readonly runsFor?: number;
  /** Those that are on. The first release's events have none. */
  readonly calls?: readonly Call[];
}

export interface RaceOptions extends EventOptions {
  readonly reviewChannelId: string;
  readonly reviewerRoleId?: string;
  readonly signUp?: boolean;
  /** Those who sign up pick their team, and are not dealt. */
  readonly choose?: boolean;
  readonly hidden?: boolean;
  readonly selfReview?: boolean;
  /** A completed task rolls for its team at once. */
  readonly autoRoll?: boolean;
  /** Proof that has waited this long is approved. */
  readonly approveAfter?: number;
}

export interface OptionsByMode {
  readonly turns: Options & {
    readonly rematchOf?: string;
    /** The channel of the thread that it is played in. */
    readonly parentId?: string;
  };
  readonly marathon: Options & { readonly event: EventOptions };
  readonly race: Options & { readonly event: RaceOptions };
}

/** The modes that are community events. */
export type EventKind = {
  [Kind in ModeKind]: OptionsByMode[Kind] extends { event: EventOptions } ? Kind : never;
}[ModeKind];

/** A game's own row. Its players come from `Seats`, and its events from `Log`. */
export interface StoredGame<Kind extends ModeKind = ModeKind> {
  readonly id: string;
  readonly kind: Kind;
  readonly guildId: string | null;
  readonly channelId: string;
  /** Of its announcements. The first release's games have none. */
  readonly locale: string | null;
  readonly secret: string;
  readonly setup: Setup<Kind>;
  /** Names the setup: games with the same hash have the same one. */
  readonly setupHash: string;
  readonly state: State;
  options: OptionsByMode[Kind];
  /** False where the bot has only ever been able to answer, as in a DM. */
  canPost: boolean;
  readonly createdAt: number;
  version: number;
  /** Null where moderators are in charge. */
  hostId: string | null;
  lastInteraction: string;
  endedAt: number | null;
  /** When the game next needs attention if nobody acts. */
  dueAt: number | null;
  /** In turns: how long the wait will have lasted at `dueAt`, or had lasted when the game was paused. */
  waited: number | null;
  /** The one message that is kept up to date: the board of a game in turns, or an event's standings. */
  liveMessageId: string | null;
  readonly cache: GameCache;
}

export type CommunityEvent = StoredGame<EventKind>;

export const isKind = <Kind extends ModeKind>(game: StoredGame, kind: Kind): game is StoredGame<Kind> =>
  game.kind === kind;

export const isCommunityEvent = (game: StoredGame): game is CommunityEvent => 'event' in game.options;

/** What has been read of a game's other rows, which may be nothing. Only the store looks inside. */
export interface GameCache {
  readonly seats: Map<number, Seat>;
  /** Has the same keys as `seats`. */
  readonly holders: Map<number, Holder>;
  /** As they were read, so that only the seats that changed are written. */
  readonly stored: Map<number, readonly [Seat, Holder]>;
  /** The end of the log. */
  tail: readonly LogEntry[];
}

export interface LogEntry {
  /** Counts from 1. */
  readonly number: number;
  readonly at: number;
  /** Set on the first event that an interaction caused. */
  readonly interactionId: string | null;
  readonly actorId: string | null;
  readonly subjectId: string | null;
  /** What those two were called then, if that was kept. */
  readonly actorName: string | null;
  readonly subjectName: string | null;
  readonly event: GameEvent;
}

export interface Team {
  readonly seat: number;
  readonly roleId: string | null;
  readonly channelId: string | null;
}

/** A seat of null keeps a member out, whatever their roles. */
export interface TeamMember {
  readonly userId: string;
  readonly name: string;
  readonly seat: number | null;
  /** They were only seen acting with the team's role, which still decides. Otherwise they signed up or were placed. */
  readonly byRole: boolean;
}

/** Enough of a community event to find it and to name it. */
export interface EventSummary {
  readonly id: string;
  readonly kind: EventKind;
  readonly title: string;
  readonly channelId: string;
  readonly teamChannelIds: readonly string[];
  readonly reviewChannelId?: string;
  readonly createdAt: number;
  readonly endedAt: number | null;
}

/** What a team must do on a square. */
export interface Task {
  readonly title: string;
  readonly text?: string;
  readonly picture?: string;
  /** The name of a picture that the server keeps. */
  readonly file?: string;
  /** How many it takes, if more than one. */
  readonly count?: number;
}

export interface SavedBoard {
  readonly board: Board;
  readonly tasks: Readonly<Record<number, Task>>;
}

/** What a team handed in for a task. What became of it is in the log. */
export type Submission = Readonly<typeof proofs.$inferSelect>;

export interface SubmissionFile {
  readonly name: string;
  readonly data: Uint8Array;
}

/** A message with a game's board and controls. */
export interface PostedBoard {
  readonly messageId: string;
  /** The length of the log when it was posted. */
  readonly events: number;
  /** The interaction through which it can be changed without any permission, and what that calls it. */
  readonly webhook?: { readonly token: string; readonly message: string; readonly until: number };
}

/** With `refresh`, the live board is only brought up to date where it is. */
export const BOARD_REASONS = ['timeout', 'repair', 'start', 'departure', 'refresh', 'thread'] as const;
export type BoardReason = (typeof BOARD_REASONS)[number];

/** The id of an announcement that waits for a set time begins with this. */
export const CALL_PREFIX = 'call:';

/** A call that is a message of its own. */
export interface CallTopic {
  readonly kind: 'call';
  readonly call: 'start' | 'waiting' | 'end';
  /** Of the start, of the reminder, or of the end that it tells of. */
  readonly time: number;
  /** The last member whom an earlier message of this call named. */
  readonly after?: string;
}

/** What an announcement is about. Its words are found when it is sent, from the game as it then stands. */
export type Topic =
  | { readonly kind: 'result' }
  /** The board, with what happened after event `since`. */
  | { readonly kind: 'board'; readonly since: number; readonly why: BoardReason }
  /** A board that showed the log `upTo` an event has given way to another, which if it was `overtaken` shows more. */
  | { readonly kind: 'former-board'; readonly board: PostedBoard; readonly upTo: number; readonly overtaken: boolean }
  | { readonly kind: 'turn'; readonly seat: number; readonly rolls: number }
  | { readonly kind: 'live' }
  | CallTopic
  /** These events of the log, for a channel that did not see the reply. */
  | { readonly kind: 'change'; readonly numbers: readonly number[] }
  | { readonly kind: 'finisher'; readonly seat: number }
  /** A submission, for its reviewers, or for its team while it still has this `status`. */
  | { readonly kind: 'proof' | 'decision'; readonly proofId: string; readonly status?: string }
  /** A submission's message in what was the review channel. */
  | { readonly kind: 'review-moved'; readonly messageId: string }
  | { readonly kind: 'reminder'; readonly seats: readonly number[] }
  /** Another of the game's channels, in which the bot may not post. */
  | { readonly kind: 'blocked'; readonly channelId: string }
  /** A server's post for one day. It alone is about no game. */
  | { readonly kind: 'daily'; readonly day: number };

export interface OwedAnnouncement {
  readonly id: string;
  readonly gameId: string | null;
  /** Needed where there is no game to say it. */
  readonly guildId?: string | null;
  readonly channelId: string;
  readonly topic: Topic;
  /** The causing interaction's token: a way to speak, for 15 minutes, where the bot may not post. */
  readonly token: string | null;
  /** Whether to try an ordinary channel message. */
  readonly canPost: boolean;
  /** False where the bot is known to lack that permission. */
  readonly canAttach: boolean;
  readonly createdAt: number;
  readonly dueAt: number;
  readonly attempts: number;
  readonly refusedAt: number | null;
}

export interface Settings {
  readonly board?: string;
  readonly rules?: Preset;
  readonly style?: Style;
  readonly theme?: Theme;
  readonly clock?: number;
  /** Of public messages. Absent: the server's in Discord. */
  readonly language?: string;
  /** What that was when the settings were last saved. The daily's post has no interaction to learn it from. */
  readonly discordLocale?: string;
  /** Whether a new game gets a thread of its own. */
  readonly thread?: boolean;
  readonly moderatorRole?: string;
  /** Empty or absent: every channel. */
  readonly channels?: readonly string[];
  /** The last listed channel was deleted, so the empty list allows none. */
  readonly channelsDeleted?: boolean;
  /** Empty or absent: everyone may start a game. */
  readonly starterRoles?: readonly string[];
  /** The last listed role was deleted, so the empty list leaves only moderators. */
  readonly starterRolesDeleted?: boolean;
  /** Where the daily is posted. Absent: nowhere. */
  readonly dailyChannel?: string;
}

/** One member's totals over some games. */
export interface Tally {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** The sum of their seats' chances. */
  readonly expectedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly snakes: number;
  readonly ladders: number;
  /** In rolls. This and `faces` count only fair dice. */
  readonly fastest: number | null;
  readonly faces: readonly number[];
  /** Totals may be older than the counting of climbs, falls and rivals, so this says how many games those cover. */
  readonly detailedGames?: number;
  readonly bestClimb?: Leap;
  readonly worstFall?: Leap;
}

/** A ladder or a snake that a player took. */
export interface Leap {
  readonly from: number;
  readonly to: number;
}

export interface DailyKey {
  /** A server's id, or outside of servers a channel's. */
  readonly place: string;
  /** Days since 1970, in UTC. */
  readonly day: number;
}

/** Kept whole, so that no change to the generator or the solver alters a day. */
export interface DailyPuzzle {
  readonly setup: Setup;
  /** What best play expects from each square. */
  readonly turnsLeft: readonly number[];
  /** The faces that it takes on the day's dice. Their number is par. */
  readonly bestPicks: readonly number[];
}

export interface Daily extends DailyKey {
  readonly guildId: string | null;
  readonly secret: string;
  /** Null until someone plays. */
  readonly puzzle: DailyPuzzle | null;
}

export interface DailyAttempt extends DailyKey {
  readonly guildId: string | null;
  readonly userId: string;
  /** Null for a member who asked to be forgotten. */
  readonly name: string | null;
  /** The face taken in each throw so far, with or without a choice. */
  readonly picks: readonly number[];
  /** Null until it has ended. Lower is better. */
  readonly score: number | null;
  readonly endedAt: number | null;
  readonly shared: boolean;
}

export type DailyStreak = Readonly<typeof dailyStreaks.$inferSelect>;
