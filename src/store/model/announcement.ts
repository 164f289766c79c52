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

/** And that of one about a former board with this. */
export const FORMER_PREFIX = 'former:';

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
