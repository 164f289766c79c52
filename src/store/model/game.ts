import type { GameEvent } from '../../engine/events.js';
import type { ModeKind, Seat, Setup, State } from '../../engine/game.js';

/** Who occupies a seat. */
export interface Holder {
  readonly kind: 'member' | 'computer' | 'team';
  /** Null for computer players, teams, and members who asked to be forgotten. */
  readonly userId: string | null;
  readonly name: string;
  /** The picture's path on Discord's CDN, or the stored name of a team's logo. */
  readonly avatar: string | null;
  /** A computer player that picks the best die. */
  readonly strong?: true;
  /** The index of their token. It defaults to the seat's number. */
  readonly token?: number;
}

/** A seat's state, with its number and its holder. */
export interface Player extends Seat {
  readonly seat: number;
  readonly holder: Holder;
}

export type Style = 'emoji' | 'picture' | 'text';
export type Theme = 'light' | 'dark';

/** A game's settings that do not affect where a roll leads. */
export interface Options {
  readonly style: Style;
  readonly theme: Theme;
  /** Milliseconds per turn, or 0 for no clock. */
  readonly clock: number;
}

/** The occasions on which an event can ping people. Such a ping is known as a call. */
export const CALLS = ['start', 'decision', 'proof', 'waiting', 'end'] as const;
export type Call = (typeof CALLS)[number];

export interface EventOptions {
  readonly title: string;
  /** The time zone in which the organiser gives times. */
  readonly zone: string;
  readonly startsAt?: number;
  readonly endsAt?: number;
  /** Before the start: how long it will last, if a duration was given instead of an end date. */
  readonly runsFor?: number;
  /** The calls that are turned on. Absent in events stored by 1.0.0. */
  readonly calls?: readonly Call[];
}

/** The sheet that tasks were imported from, and the uses that a moderator chose for its columns. */
export interface Source {
  readonly sheet?: string;
  readonly columns: readonly { readonly column: string; readonly use: string }[];
}

export interface RaceOptions extends EventOptions {
  /** Without one, the race runs on trust. */
  readonly reviewChannelId?: string;
  /** Proof counts as soon as it is sent. */
  readonly trust?: boolean;
  // These three say how the sheet's tasks are laid out, so that a corrected sheet is laid out the same way.
  /** The squares' tasks form one pool, so each team gets them in its own order. */
  readonly shuffled?: boolean;
  /** The task of every square, if the sheet has none. */
  readonly commonTask?: string;
  /** How many tasks each square with a pool draws, and how many of those must be done. */
  readonly draws?: { readonly amount: number; readonly choose: number };
  readonly reviewerRoleId?: string;
  readonly signUp?: boolean;
  /** Members who sign up pick their team, instead of being assigned to the smallest. */
  readonly choose?: boolean;
  readonly hidden?: boolean;
  readonly selfReview?: boolean;
  /** The bot rolls for a team as soon as its task is complete. */
  readonly autoRoll?: boolean;
  /** Proof that has waited this long is approved without review. */
  readonly approveAfter?: number;
  readonly source?: Source;
}

export interface OptionsByMode {
  readonly turns: Options & {
    readonly rematchOf?: string;
    /** The channel's game before this one, if anyone asked there to be called for the next. */
    readonly follows?: string;
    /** If it is played in a thread: the parent channel. */
    readonly parentId?: string;
  };
  readonly marathon: Options & { readonly event: EventOptions };
  readonly race: Options & { readonly event: RaceOptions };
}

/** The modes that are marathons or races, known together as community events. */
export type EventKind = {
  [Kind in ModeKind]: OptionsByMode[Kind] extends { event: EventOptions } ? Kind : never;
}[ModeKind];

/** A game's own row. Its players come from `Seats`, and its events from `Log`. */
export interface StoredGame<Kind extends ModeKind = ModeKind> {
  readonly id: string;
  readonly kind: Kind;
  readonly guildId: string | null;
  readonly channelId: string;
  /** The locale of its announcements. Null in games stored by 1.0.0. */
  readonly locale: string | null;
  readonly secret: string;
  readonly setup: Setup<Kind>;
  /** Games with the same hash have the same setup. */
  readonly setupHash: string;
  readonly state: State;
  options: OptionsByMode[Kind];
  /** False where the bot has only been able to reply to interactions, as in a DM. */
  canPost: boolean;
  readonly createdAt: number;
  version: number;
  /** Null for an event, which moderators run. */
  hostId: string | null;
  lastInteraction: string;
  endedAt: number | null;
  /** The game's next deadline. */
  dueAt: number | null;
  /** In turns: how long the turn will have lasted at `dueAt`, or had lasted when the game was paused. */
  waited: number | null;
  /** The one message that is kept up to date: the board of a game in turns, or an event's standings. */
  liveMessageId: string | null;
  readonly cache: GameCache;
}

export type CommunityEvent = StoredGame<EventKind>;

export const isKind = <Kind extends ModeKind>(game: StoredGame, kind: Kind): game is StoredGame<Kind> =>
  game.kind === kind;

export const isCommunityEvent = (game: StoredGame): game is CommunityEvent => 'event' in game.options;

/** The seats and events of a game that have been loaded so far. Only the store uses it. */
export interface GameCache {
  readonly seats: Map<number, Seat>;
  /** Has the same keys as `seats`. */
  readonly holders: Map<number, Holder>;
  /** The seats as they were read, so that only changed ones are written. */
  readonly stored: Map<number, readonly [Seat, Holder]>;
  /** The latest events. */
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
  /** Their names at the time, if stored. */
  readonly actorName: string | null;
  readonly subjectName: string | null;
  readonly event: GameEvent;
}

/** Enough of an event to find it and name it. */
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
