import type { LogEntry, StoredGame } from '../../../store/model/game.js';
import type { App } from '../../app.js';
import type { Credit } from '../../play/model.js';
import { logInSlices } from '../../slices.js';
import { outcomesIn } from './outcomes.js';

/** Who sent the proofs that stand approved, those with the most first. */
export function creditsIn(log: readonly LogEntry[]): Credit[] {
  const outcomes = outcomesIn(log);
  const credits = new Map<string, Credit>();
  for (const { number, event, actorId: userId, actorName: name } of log) {
    if (event.type !== 'submitted' || outcomes.get(number)?.status !== 'approved') continue;
    const key = `${event.seat}:${userId}`;
    credits.set(key, { seat: event.seat, userId, name, proofs: (credits.get(key)?.proofs ?? 0) + 1 });
  }
  return [...credits.values()].sort((a, b) => b.proofs - a.proofs);
}

export async function readCredits(app: App, game: StoredGame): Promise<Credit[]> {
  const log: LogEntry[] = [];
  for await (const entries of logInSlices(app, game)) log.push(...entries);
  return creditsIn(log);
}
