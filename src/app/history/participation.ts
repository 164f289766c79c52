import { skipUnreadable } from '../../store/errors.js';
import type { App } from '../app.js';
import { modeOf } from '../modes/index.js';
import type { Participation } from './model.js';

/** It is read from the events themselves, so that an undone approval or a forgotten member leaves nothing behind. */
export async function participationOf(app: App, guildId: string, userId: string): Promise<Participation> {
  const { history, games } = app.store.read;
  const events = await history.eventsOf(guildId, userId);
  let proofs = 0;
  for (const { id } of events.filter(({ sentProof }) => sentProof)) {
    const game = await games.byId(id).catch(skipUnreadable);
    const credits = game && (await modeOf(game).credits?.(app, game).catch(skipUnreadable));
    for (const credit of credits ?? []) if (credit.userId === userId) proofs += credit.proofs;
  }
  return { events: events.length, proofs };
}
