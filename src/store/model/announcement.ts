/** A message with a game's board and controls. */
export interface PostedBoard {
  readonly messageId: string;
  /** The length of the log when it was posted. */
  readonly events: number;
  /** The interaction webhook through which it can be edited without any permission, until its token expires. */
  readonly webhook?: { readonly token: string; readonly message: string; readonly until: number };
}

/** Why a board is announced. `refresh` only edits the live board where it is. */
export const BOARD_REASONS = ['timeout', 'repair', 'start', 'departure', 'refresh', 'thread'] as const;
export type BoardReason = (typeof BOARD_REASONS)[number];

/** The id prefix of announcements that are scheduled for a set time. */
export const CALL_PREFIX = 'call:';

/** The id prefix of announcements that clean up an old board. */
export const FORMER_PREFIX = 'former:';

/** A message whose only purpose is to ping players or reviewers. */
export interface CallTopic {
  readonly kind: 'call';
  readonly call: 'start' | 'waiting' | 'end';
  /** The time of the start, the reminder or the end that it is about. */
  readonly time: number;
  /** The last user id that an earlier message of this call pinged. */
  readonly after?: string;
}

/** Something that happened to a player, a team or a member through someone else's doing. */
export type Notice =
  /** A moderator changed its square, its progress, its tokens, or whether it takes part. */
  | { readonly kind: 'standing'; readonly seat: number }
  /** A finisher now has this place. */
  | { readonly kind: 'place'; readonly seat: number; readonly place: number }
  /** Its open task was replaced, has another count, or was otherwise edited. */
  | { readonly kind: 'task'; readonly seat: number; readonly square: number; readonly how: (typeof TASK_EDITS)[number] }
  /** Its open task was removed, or eased so far that it is done. */
  | { readonly kind: 'freed'; readonly seat: number; readonly square: number }
  /** These members' proof will not be reviewed, because its task is done or the race is over. */
  | { readonly kind: 'unneeded' | 'unreviewed'; readonly seat: number; readonly userIds: readonly string[] }
  /** Discord's filters refused a part of these members' proof. */
  | { readonly kind: 'filtered'; readonly seat: number; readonly userIds: readonly string[] }
  /** A member was put on this team, or taken off it. */
  | { readonly kind: 'placed' | 'unplaced'; readonly seat: number; readonly userIds: readonly string[] }
  /** These members are now the team's captains. There may be none. */
  | { readonly kind: 'captains'; readonly seat: number; readonly userIds: readonly string[] };

export const TASK_EDITS = ['replaced', 'recounted', 'edited'] as const;

/** What an announcement is about. Its content is composed when it is sent, from the game's state then. */
export type Topic =
  | { readonly kind: 'result' }
  /** The board, with what happened after event `since`. */
  | { readonly kind: 'board'; readonly since: number; readonly why: BoardReason }
  /**
   * A board that showed the log `upTo` an event was replaced. If it was `overtaken`, the new one shows later events.
   */
  | { readonly kind: 'former-board'; readonly board: PostedBoard; readonly upTo: number; readonly overtaken: boolean }
  | { readonly kind: 'turn'; readonly seat: number; readonly rolls: number }
  /** An event's live standings. */
  | { readonly kind: 'live' }
  | CallTopic
  /** These events of the log, for a channel that did not see the reply, and what they mean for those in it. */
  | {
      readonly kind: 'change';
      readonly numbers: readonly number[];
      readonly notices?: readonly Notice[];
      /** Whom to ping for the teams in the notices. */
      readonly roleIds?: readonly string[];
      readonly userIds?: readonly string[];
    }
  | { readonly kind: 'finisher'; readonly seat: number }
  /**
   * A submission for its reviewers (`proof`), or a notice to its team (`decision`) while it still has this `status`.
   * A `proof-edit` is for a submission that has its message already.
   */
  | { readonly kind: 'proof' | 'proof-edit' | 'decision'; readonly proofId: string; readonly status?: string }
  /** A submission's message in the former review channel. */
  | { readonly kind: 'review-moved'; readonly messageId: string }
  | { readonly kind: 'reminder'; readonly seats: readonly number[] }
  /** Another of the game's channels, in which the bot may not post. */
  | { readonly kind: 'blocked'; readonly channelId: string }
  /** A server's daily post. It is the only topic without a game. */
  | { readonly kind: 'daily'; readonly day: number };

/** A row of the outbox: an announcement that has yet to be sent. */
export interface PendingAnnouncement {
  readonly id: string;
  readonly gameId: string | null;
  /** Set if there is no game. */
  readonly guildId?: string | null;
  readonly channelId: string;
  readonly topic: Topic;
  /**
   * The token of the interaction that caused it. For 15 minutes it can send messages even where the bot may not post.
   */
  readonly token: string | null;
  /** Whether to try an ordinary channel message. */
  readonly canPost: boolean;
  /** False if the bot is known to lack Attach Files. */
  readonly canAttach: boolean;
  readonly createdAt: number;
  readonly dueAt: number;
  readonly attempts: number;
  readonly refusedAt: number | null;
}

/**
 * When one that is leased `now` falls due again, so that another process takes over from one that died. The lease is
 * short, so that many retries fit into the minutes for which Discord remembers a nonce.
 */
export const getLeaseEnd = ({ attempts }: PendingAnnouncement, now: number): number =>
  now + Math.min(5000 * 2 ** attempts, 15_000);
