import { skipUnreadable } from '../../store/errors.js';
import type { CommunityEvent, EventKind } from '../../store/model.js';
import { isCommunityEvent } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import type { Changed, Work } from '../change/run.js';
import { transact, workOn } from '../change/run.js';
import { eventModeOf } from '../modes/index.js';
import { snapshotOf } from '../play/snapshot.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';

/** The event that a control names. Without an id: the one that plays or reviews here, or else the server's only open one. */
export async function findEvent(
  { games }: Queries,
  moderator: Moderator,
  gameId?: string,
): Promise<CommunityEvent | Refusal> {
  const events: CommunityEvent[] = [];
  for (const id of gameId === undefined ? await games.openEvents(moderator.guildId) : [gameId]) {
    const game = await games.byId(id).catch(skipUnreadable);
    if (game?.guildId === moderator.guildId && isCommunityEvent(game)) events.push(game);
  }
  const here = await games.openIn(moderator.channelId);
  const reviewed = events.filter((event) => eventModeOf(event).reviewChannelOf?.(event) === moderator.channelId);
  const only = [events, reviewed].find(({ length }) => length === 1)?.[0];
  return events.find(({ id }) => id === here) ?? only ?? { refused: gameId === undefined ? 'no-event' : 'stale' };
}

/** A moderator's change to an event that has not ended, for `transact` to commit. */
export const workOnEvent =
  (app: App, moderator: Moderator, gameId: string | undefined, work: Work<EventKind>) => async (queries: Queries) =>
    workOn(app, moderator, queries, await findEvent(queries, moderator, gameId), async (change) =>
      change.game.state.phase === 'over' ? { refused: 'over' } : work(change),
    );

export const changeEvent = (
  app: App,
  moderator: Moderator,
  gameId: string | undefined,
  work: Work<EventKind>,
): Changed => transact(app, moderator, workOnEvent(app, moderator, gameId, work), snapshotOf);
