import { isRefusal } from '../../../engine/refusal.js';
import type { CommunityEvent, StoredGame } from '../../../store/model/game.js';
import { isCommunityEvent, isKind } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import { isChangeOf } from '../../change/game-change.js';
import type { Work } from '../../change/run.js';
import { openEventsAround, visibleGame } from '../../play/find.js';
import type { Refusal } from '../../refusal.js';

/** The event that a moderator meant, if it is a race. */
export const asRace = (found: CommunityEvent | Refusal): StoredGame<'race'> | Refusal =>
  isRefusal(found) || isKind(found, 'race') ? found : { refused: 'not-a-race', title: found.options.event.title };

/** Work that only a race can take. */
export const inRace =
  (work: Work<'race'>): Work =>
  async (change) => {
    if (isChangeOf(change, 'race')) return work(change);
    return isCommunityEvent(change.game)
      ? { refused: 'not-a-race', title: change.game.options.event.title }
      : { refused: 'no-race' };
  };

/** The race that a player means: the one that a button names, or this channel's. Otherwise it says where races are run. */
export async function playersRace(
  queries: Queries,
  actor: Actor,
  gameId?: string,
): Promise<StoredGame<'race'> | Refusal> {
  const found = await visibleGame(queries, actor, gameId);
  if (isRefusal(found) && gameId !== undefined) return found;
  const race = !isRefusal(found) && isKind(found, 'race') ? found : undefined;
  if (race && (race.endedAt === null || gameId !== undefined)) return race;
  const channelIds = (await openEventsAround(queries, actor))
    .filter(({ kind }) => kind === 'race')
    .map(({ channelId }) => channelId);
  return channelIds.length > 0 ? { refused: 'race-elsewhere', channelIds } : (race ?? { refused: 'no-race' });
}
