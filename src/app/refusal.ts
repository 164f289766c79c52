import { randomBytes } from 'node:crypto';
import { StorageError, Unreadable } from '../store/errors.js';
import { Busy } from '../workers/queue.js';
import type { App } from './app.js';
import type { BoardRefusal } from './boards/model.js';
import type { DailyRefusal } from './daily/model.js';
import type { MarathonRefusal } from './events/marathon.js';
import type { CommunityRefusal, PanelRefusal } from './events/model.js';
import type { RaceRefusal } from './events/race/model.js';
import type { HistoryRefusal } from './history/model.js';
import type { PlayRefusal } from './play/model.js';
import type { ServerRefusal } from './server/model.js';
import type { TurnsRefusal } from './turns/model.js';
import type { WatchRefusal } from './watch/model.js';

/** Refusals that any use case can give. */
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

/** Why a use case did nothing. Each folder lists its own causes in its `model.ts`. */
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
  | ServerRefusal
  | WatchRefusal;

/**
 * Whether a job was rejected because the workers' queue is full. That is expected under load, and not logged as an
 * error.
 */
export const isBusy = (thrown: unknown): boolean => thrown instanceof Busy;

/** Logs an exception under a reference that the user can quote, and turns it into a refusal. */
export function explainFailure(app: App, thrown: unknown, fields: object): Refusal {
  const reference = randomBytes(4).toString('hex');
  const error = app.store.explain(thrown);
  app.log.error({ ...fields, err: error, reference }, 'An interaction failed');
  if (error instanceof StorageError) return { refused: 'storage', trouble: error.trouble, reference };
  return { refused: error instanceof Unreadable ? 'unreadable' : 'bug', reference };
}
