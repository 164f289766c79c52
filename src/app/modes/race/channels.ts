import type { Queries } from '../../../store/store.js';
import { openEventsAround } from '../../play/find.js';
import type { Refusal } from '../../refusal.js';
import type { Moderator } from '../../rights.js';

// A review shows hidden tasks and what teams hand in, so no channel serves both reviewers and players.

export async function refuseReviewIn(
  queries: Queries,
  moderator: Moderator,
  channelId: string,
): Promise<Refusal | undefined> {
  const events = await openEventsAround(queries, moderator);
  const playsThere = events.some((event) => event.channelId === channelId || event.teamChannelIds.includes(channelId));
  if (playsThere) return { refused: 'review-is-public' };
  const reach = moderator.namedChannels?.get(channelId);
  if (reach?.canPost && !reach.canAttach) return { refused: 'cannot-attach-there', channelId };
  return refuseOutOfReach(moderator, channelId);
}

export async function refuseTeamIn(
  queries: Queries,
  moderator: Moderator,
  channelId: string,
): Promise<Refusal | undefined> {
  const reviews = (await openEventsAround(queries, moderator)).some(
    ({ reviewChannelId }) => reviewChannelId === channelId,
  );
  if (reviews || (await queries.games.openIn(channelId))) return { refused: 'channel-taken' };
  return refuseOutOfReach(moderator, channelId);
}

const refuseOutOfReach = ({ namedChannels }: Moderator, channelId: string): Refusal | undefined =>
  namedChannels?.get(channelId)?.canPost === false ? { refused: 'cannot-post-there', channelId } : undefined;
