import { randomBytes } from 'node:crypto';
import { StorageError, Unreadable } from '../store/errors.js';
import { Busy } from '../workers/queue.js';
import type { App } from './app.js';
import type { Refusal } from './model.js';

/** Whether a job was turned away, which is no fault. */
export const isBusy = (thrown: unknown): boolean => thrown instanceof Busy;

/** Logs an exception under a reference that the player can quote, and says what kind of trouble it is. */
export function explainFailure(app: App, thrown: unknown, fields: object): Refusal {
  const reference = randomBytes(4).toString('hex');
  const error = app.store.explain(thrown);
  app.log.error({ ...fields, err: error, reference }, 'An interaction failed');
  if (error instanceof StorageError) return { refused: 'storage', trouble: error.trouble, reference };
  return { refused: error instanceof Unreadable ? 'unreadable' : 'bug', reference };
}
