import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { dayAt, keyOf } from '../daily/day.js';
import type { Refusal } from '../refusal.js';

export const FORMER_PLAYER = 'Former player';

/** `confirmedBy` is the member who was asked. Returns how many games named them. */
export async function forget(app: App, actor: Actor, confirmedBy: string): Promise<number | Refusal> {
  if (confirmedBy !== actor.userId) return { refused: 'stale' };
  return app.store.write('tallies', async ({ history, favourites, rivals, dailyAttempts, dailyStreaks }) => {
    const today = keyOf(actor, dayAt(app.now()));
    await dailyAttempts.forget(today, actor.userId);
    await dailyStreaks.remove(actor.userId, today.place);
    await favourites.remove(actor.userId);
    if (actor.guildId !== null) await rivals.remove(actor.userId, actor.guildId);
    return history.forget(actor, actor.userId, FORMER_PLAYER);
  });
}
