import type { GameEvent } from '../../engine/events.js';
import type { ModeKind, Seat, Setup, State } from '../../engine/game.js';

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

/** The sheet that tasks were imported from, and the uses that a moderator chose for its columns. */
export interface Source {
  readonly sheet?: string;
  readonly columns: readonly { readonly column: string; readonly use: string }[];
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
  readonly source?: Source;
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
