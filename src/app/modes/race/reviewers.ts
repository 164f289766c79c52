import { CALLS } from '../../../store/model/game.js';
import type { GameChange } from '../../change/game-change.js';
import { callable } from '../../community/calls.js';
import type { Refusal } from '../../refusal.js';
import { oweReminders } from './calls.js';

/** Naming the role turns its two calls on, also in a race that began without any. */
export async function nameReviewers(change: GameChange<'race'>, roleId: string): Promise<Refusal | undefined> {
  if (callable(change.game, roleId).length === 0) return { refused: 'everyone-not-called' };
  const { options } = change.game;
  const calls = CALLS.filter((call) => call === 'proof' || call === 'waiting' || options.event.calls?.includes(call));
  await change.setOptions({ ...options, event: { ...options.event, calls, reviewerRoleId: roleId } });
  await oweReminders(change);
  return undefined;
}
