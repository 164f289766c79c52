import { isRefusal } from '../../../engine/refusal.js';
import { type CommunityEvent, isCommunityEvent, isKind, type StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import { isChangeOf } from '../../play/change.js';
import { findVisibleGame, listOpenEvents } from '../../play/find.js';
import type { Work } from '../../play/transaction.js';
import type { Refusal } from '../../refusal.js';

// Finds the race that an interaction refers to.

/** Narrows an event to a race, or refuses. */
export const requireRace = (found: CommunityEvent | Refusal): StoredGame<'race'> | Refusal =>
  isRefusal(found) || isKind(found, 'race') ? found : { refused: 'not-a-race', title: found.options.event.title };

/** Wraps a change so that it refuses any game but a race. */
export const restrictToRace =
  (work: Work<'race'>): Work =>
  async (change) => {
    if (isChangeOf(change, 'race')) return work(change);
    return isCommunityEvent(change.game)
      ? { refused: 'not-a-race', title: change.game.options.event.title }
      : { refused: 'no-race' };
  };

/**
 * The race that a player means: the one a button names, or this channel's, even if it has ended. Otherwise the
 * refusal says where races are running.
 */
export async function findPlayersRace(
  queries: Queries,
  actor: Actor,
  gameId?: string,
): Promise<StoredGame<'race'> | Refusal> {
  const found = await findVisibleGame(queries, actor, gameId);
  if (isRefusal(found) && gameId !== undefined) return found;
  if (!isRefusal(found) && isKind(found, 'race')) return found;
  const channelIds = (await listOpenEvents(queries, actor))
    .filter(({ kind }) => kind === 'race')
    .map(({ channelId }) => channelId);
  return channelIds.length > 0 ? { refused: 'race-elsewhere', channelIds } : { refused: 'no-race' };
}
