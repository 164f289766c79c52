import type { OwedAnnouncement } from '../../store/model/announcement.js';
import type { CommunityEvent, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Announcement, Delivered, GameAnnouncement } from '../announcements/model.js';
import { owedNow } from '../announcements/owed.js';
import type { TaskSigns } from '../boards/model.js';
import type { GameChange } from '../change/game-change.js';
import { standingsOf } from '../play/view.js';
import { SECOND } from '../time.js';

// The one message of an event that keeps itself up to date.

/** It is edited at most this often, which is far within Discord's limit for a channel. */
const LIVE_EVERY = 30 * SECOND;

/** In place of a message's id, where the bot was refused. A moderator can post the standings anew. */
const GIVEN_UP = '';

const idOf = (gameId: string) => `live:${gameId}`;

/** The update that is owed, if any. Its id is always the same, so changes that come together make one edit. */
export function standingsOwed({ id, channelId, liveMessageId, state }: StoredGame, now: number): OwedAnnouncement[] {
  if (liveMessageId === GIVEN_UP || state.began === null) return [];
  const ways = { token: null, canPost: true, canAttach: true };
  const owed = owedNow(now, { id: idOf(id), gameId: id, channelId, topic: { kind: 'live' }, ...ways });
  return [liveMessageId === null ? owed : { ...owed, dueAt: now + LIVE_EVERY }];
}

export async function postStandingsAnew({ queries, game, owed, cause }: GameChange): Promise<undefined> {
  game.liveMessageId = null;
  await queries.games.amend(game.id, { liveMessageId: null });
  await queries.announcements.remove(idOf(game.id));
  owed.push(...standingsOwed(game, cause.now));
}

export const liveStandingsOf = async (
  queries: Queries,
  game: CommunityEvent,
  tasks?: TaskSigns,
): Promise<Announcement> => ({
  kind: 'live',
  tasks,
  replaces: game.liveMessageId ?? undefined,
  ...(await standingsOf(queries, game, 1)),
});

export async function noteStandingsDelivered(
  { games, announcements }: Queries,
  { kind, game: shown }: GameAnnouncement,
  message: Delivered | undefined,
  now: number,
): Promise<void> {
  if (kind !== 'live') return;
  await games.amend(shown.id, { liveMessageId: message?.id ?? GIVEN_UP });
  const game = await games.byId(shown.id);
  if (game && game.state.events > shown.state.events)
    for (const owed of standingsOwed(game, now)) await announcements.add(owed);
}
