import type { BoardRefusal } from './boards/model.js';
import type { CommunityRefusal } from './community/model.js';
import type { PanelRefusal } from './community/panel-model.js';
import type { DailyRefusal } from './daily/model.js';
import type { HistoryRefusal } from './history/model.js';
import type { MarathonRefusal } from './modes/marathon/model.js';
import type { RaceRefusal } from './modes/race/model.js';
import type { TurnsRefusal } from './modes/turns/model.js';
import type { PlayRefusal } from './play/model.js';
import type { ServerRefusal } from './server/model.js';

/** What can go wrong whatever was asked for. */
export type GeneralRefusal =
  | { readonly refused: 'not-moderator' | 'stale' | 'draft-gone' | 'too-slow' | 'download-failed' | 'unknown-control' }
  | { readonly refused: 'thread-closed' | 'busy' }
  | { readonly refused: 'bad-duration'; readonly text: string; readonly least: number; readonly most: number }
  | { readonly refused: 'file-too-big'; readonly limit: number }
  | { readonly refused: 'slow-down'; readonly until: number }
  | {
      readonly refused: 'storage';
      readonly trouble: 'full' | 'locked' | 'unavailable' | 'unsure';
      readonly reference: string;
    }
  | { readonly refused: 'unreadable' | 'bug'; readonly reference: string };

/** Why something was not done. A refusal changes nothing. Each subject lists its own in its `model.ts`. */
export type Refusal =
  | GeneralRefusal
  | PlayRefusal
  | TurnsRefusal
  | CommunityRefusal
  | PanelRefusal
  | MarathonRefusal
  | RaceRefusal
  | BoardRefusal
  | DailyRefusal
  | HistoryRefusal
  | ServerRefusal;
