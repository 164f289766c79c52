// The types that use cases return. This is the only file of `app` that views import.

export type { Board } from '../engine/board.js';
export type { Task } from '../engine/tasks.js';
export type { PendingAnnouncement, PostedBoard } from '../store/model/announcement.js';
export type {
  Call,
  EventKind,
  EventOptions,
  EventSummary,
  Holder,
  LogEntry,
  Player,
  RaceOptions,
  Theme,
} from '../store/model/game.js';
export type { Settings } from '../store/model/settings.js';
export type { Owner } from '../workers/pool.js';
export type { Attachment, Person, Role } from './actor.js';
export type * from './announcements/model.js';
export type { Links } from './app.js';
export type * from './boards/model.js';
export type * from './daily/model.js';
export type { MarathonRefusal, MarathonSnapshot, Reminder } from './events/marathon.js';
export type * from './events/model.js';
export type * from './events/race/model.js';
export type * from './history/model.js';
export type { Page } from './paging.js';
export type * from './play/model.js';
export type * from './refusal.js';
export type * from './server/model.js';
export type * from './turns/model.js';
export type * from './watch/model.js';
