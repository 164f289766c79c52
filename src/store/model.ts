import type { GameEvent } from '../engine/events.js';
import type { Game, Seat } from '../engine/game.js';
import type { Preset } from '../engine/rules.js';
import type { proofs } from './sqlite/schema.js';

/** Who holds a seat. */
export interface Holder {
  readonly kind: 'member' | 'computer' | 'team';
  /** Null for all but members, and for a member who asked to be forgotten. */
  readonly userId: string | null;
  readonly name: string;
  /** A path on Discord's CDN. */
  readonly avatar: string | null;
}

export type Style = 'emoji' | 'picture';
export type Theme = 'light' | 'dark';

/** Choices that do not bear on where a roll leads. */
export interface Options {
  readonly style: Style;
  readonly theme: Theme;
  /** Milliseconds per turn, or 0 for no clock. */
  readonly clock: number;
  readonly event?: EventOptions;
}

export interface EventOptions {
  readonly title: string;
  /** In which the organiser gives times. */
  readonly zone: string;
  readonly startsAt?: number;
  readonly endsAt?: number;
  // The rest is for a race.
  readonly reviewChannelId?: string;
  readonly signUp?: boolean;
  readonly hidden?: boolean;
  readonly selfReview?: boolean;
}

export interface Team {
  readonly seat: number;
  readonly roleId: string | null;
  readonly channelId: string | null;
}

/** What a team must do on a square. */
export interface Task {
  readonly title: string;
  readonly text?: string;
  readonly picture?: string;
}

export type Proof = Readonly<typeof proofs.$inferSelect>;

export interface ProofFile {
  readonly name: string;
  readonly data: Uint8Array;
}

export interface StoredGame extends Game {
  readonly id: string;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly secret: string;
  /** Names the setup: games with the same hash have the same one. */
  readonly setupHash: string;
  /** False where the bot has only ever been able to answer, as in a DM. */
  canPost: boolean;
  readonly createdAt: number;
  /** Has the same keys as `seats`. */
  readonly holders: Map<number, Holder>;
  version: number;
  hostId: string | null;
  lastInteraction: string;
  endedAt: number | null;
  /** When the game next needs attention if nobody acts. */
  dueAt: number | null;
  options: Options;
  /** A community event's live standings. */
  liveMessageId: string | null;
}

/** A game as it was read, so that only the seats that changed are written. */
export interface LoadedGame extends StoredGame {
  readonly stored: Map<number, readonly [Seat, Holder]>;
  /** The last few events as it was read, if they were at hand. */
  tail?: readonly LogEntry[];
}

export interface LogEntry {
  /** Counts from 1. */
  readonly number: number;
  readonly at: number;
  /** Set on the first event that an interaction caused. */
  readonly interactionId: string | null;
  readonly actorId: string | null;
  readonly subjectId: string | null;
  readonly event: GameEvent;
}

export type EventNews =
  | { readonly kind: 'live' }
  | { readonly kind: 'proof' | 'decision'; readonly proofId: string }
  | { readonly kind: 'reminder'; readonly seats: readonly number[] };

export type News =
  | EventNews
  | { readonly kind: 'result' }
  /** The board, with what happened after event `since`. */
  | { readonly kind: 'board'; readonly since: number; readonly why: 'timeout' | 'repair' | 'start' }
  | { readonly kind: 'turn'; readonly seat: number; readonly rolls: number };

export interface Announcement {
  readonly id: string;
  readonly gameId: string;
  readonly channelId: string;
  readonly news: News;
  /** The causing interaction's token: a way to speak, for 15 minutes, where the bot may not post. */
  readonly token: string | null;
  /** Whether to try an ordinary channel message. */
  readonly canPost: boolean;
  /** False where the bot is known to lack that permission. */
  readonly canAttach: boolean;
  readonly createdAt: number;
  readonly dueAt: number;
  readonly attempts: number;
}

export interface Settings {
  readonly board?: string;
  readonly rules?: Preset;
  readonly style?: Style;
  readonly theme?: Theme;
  readonly clock?: number;
  readonly moderatorRole?: string;
  /** Empty or absent: every channel. */
  readonly channels?: readonly string[];
  /** Empty or absent: everyone may start a game. */
  readonly starterRoles?: readonly string[];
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
}
