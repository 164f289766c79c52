import type { BoardReason, PostedBoard } from '../../store/model/announcement.js';
import type { EventAnnouncement } from '../community/model.js';
import type { EventCall } from '../community/panel-model.js';
import type { DailyPost } from '../daily/model.js';
import type { Reminder } from '../modes/marathon/model.js';
import type { RaceAnnouncement } from '../modes/race/model.js';
import type { TurnPing } from '../modes/turns/model.js';
import type { FormerBoard, GameView, Result, Snapshot } from '../play/model.js';

/** How an announcement is sent, and how one that keeps a message up to date finds that message. */
interface Placement {
  /** Of its words. Without one they are English. */
  readonly locale?: string;
  /** The roles that it pings, besides whomever its words do. */
  readonly calledRoles?: readonly string[];
  /** The message to edit, if it is still there. */
  readonly replaces?: string;
  /** If that is gone, nothing takes its place. */
  readonly onlyEdits?: true;
  /** The message is deleted instead. */
  readonly removes?: boolean;
  /** All announcements with the same one make a single message between them, even if its id never got stored. */
  readonly identity?: string;
}

/** One of a game's channels refuses the bot's messages. */
export interface BlockedChannel {
  readonly kind: 'blocked';
  readonly game: GameView;
  readonly channelId: string;
  readonly moderatorId: string | null;
}

/** What there is to say, ready to be worded. */
export type Announcement = GameAnnouncement | (Placement & DailyPost);

export type GameAnnouncement = Placement &
  (
    | ({ readonly kind: 'result' } & Result)
    | ({ readonly kind: 'board'; readonly why: BoardReason } & Snapshot)
    | ({ readonly kind: 'former-board' } & FormerBoard)
    | BlockedChannel
    | TurnPing
    | EventAnnouncement
    | EventCall
    | Reminder
    | RaceAnnouncement
  );

/** The message that an announcement became. */
export interface Delivered {
  readonly id: string;
  readonly attachments: readonly unknown[];
  readonly webhook?: PostedBoard['webhook'];
}
