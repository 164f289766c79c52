import type { BoardReason, PostedBoard } from '../../store/model/announcement.js';
import type { DailyPost } from '../daily/model.js';
import type { Reminder } from '../events/marathon.js';
import type { EventAnnouncement, EventCall } from '../events/model.js';
import type { RaceAnnouncement } from '../events/race/model.js';
import type { FormerBoard, GameView, Result, Snapshot } from '../play/model.js';
import type { TurnPing } from '../turns/model.js';

/** How an announcement is delivered. */
interface DeliveryOptions {
  /** Defaults to English. */
  readonly locale?: string;
  /** Roles to ping, besides the users that the message itself pings. */
  readonly calledRoles?: readonly string[];
  /** The message to edit, if it still exists. */
  readonly replaces?: string;
  /** If that message is gone, no new one is posted. */
  readonly onlyEdits?: true;
  /** The message is deleted instead of edited. */
  readonly removes?: boolean;
  /** Announcements with the same identity share a nonce, and so one message, even if its id was never stored. */
  readonly identity?: string;
}

/** The bot may not post in one of a game's channels. */
export interface BlockedChannel {
  readonly kind: 'blocked';
  readonly game: GameView;
  readonly channelId: string;
  readonly moderatorId: string | null;
}

/** A message that is not a reply to an interaction, as data for a view. */
export type Announcement = GameAnnouncement | (DeliveryOptions & DailyPost);

export type GameAnnouncement = DeliveryOptions &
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

/** The Discord message that an announcement was sent as. */
export interface Delivered {
  readonly id: string;
  readonly attachments: readonly unknown[];
  /** Discord's filters refused a part of it, which was left out. */
  readonly isReduced?: boolean;
  readonly webhook?: PostedBoard['webhook'];
}
