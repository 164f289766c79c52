import type { EventAnnouncement } from '../community/model.js';
import type { Reminder } from '../modes/marathon/model.js';
import type { RaceAnnouncement } from '../modes/race/model.js';
import type { TurnPing } from '../modes/turns/model.js';
import type { Result, Snapshot } from '../play/model.js';

/** What there is to say, ready to be worded. */
export type Announcement = { /** The message to edit, if it is still there. */ readonly replaces?: string } & (
  | ({ readonly kind: 'result' } & Result)
  | ({ readonly kind: 'board'; readonly why: 'timeout' | 'repair' | 'start' } & Snapshot)
  | TurnPing
  | EventAnnouncement
  | Reminder
  | RaceAnnouncement
);

/** The message that an announcement became. */
export interface Delivered {
  readonly id: string;
  readonly attachments: readonly unknown[];
}
