import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';

export const FORMER_PLAYER = 'Former player';

/** `confirmedBy` is the member who was asked. Returns how many games named them. */
export async function forget(app: App, actor: Actor, confirmedBy: string): Promise<number | Refusal> {
  if (confirmedBy !== actor.userId) return { refused: 'stale' };
  return app.store.write('tallies', async ({ history, favourites, rivals }) => {
    await favourites.remove(actor.userId);
    if (actor.guildId !== null) await rivals.remove(actor.userId, actor.guildId);
    return history.forget(actor, actor.userId, FORMER_PLAYER);
  });
}
