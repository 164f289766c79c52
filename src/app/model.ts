// The types that use cases hand to views. Views import nothing else of this folder.

export type { OwedAnnouncement, PostedBoard } from '../store/model/announcement.js';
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
export type { Task } from '../store/model/race.js';
export type { Settings } from '../store/model/settings.js';
export type { Owner } from '../workers/pool.js';
export type { Attachment, Person, Role } from './actor.js';
export type * from './announcements/model.js';
export type { Links } from './app.js';
export type * from './boards/model.js';
export type * from './community/model.js';
export type * from './community/panel-model.js';
export type * from './daily/model.js';
export type * from './history/model.js';
export type * from './modes/marathon/model.js';
export type * from './modes/race/model.js';
export type * from './modes/turns/model.js';
export type { Page } from './paging.js';
export type * from './play/model.js';
export type * from './refusal.js';
export type * from './server/model.js';
