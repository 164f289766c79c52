import type { CallTopic, StoredGame } from '../../store/model.js';
import { isCommunityEvent, isKind } from '../../store/model.js';
import type { App } from '../app.js';
import { composePlayersCall } from '../community/calls.js';
import { composeReviewersCall, rolesCalledBy } from '../modes/race/calls.js';
import type { Announcement } from './model.js';

export async function composeCall(
  { store: { read }, now }: App,
  game: StoredGame,
  topic: CallTopic,
  channelId: string,
): Promise<Announcement | undefined> {
  if (topic.call === 'waiting')
    return isKind(game, 'race') ? composeReviewersCall(read, game, topic, channelId) : undefined;
  return isCommunityEvent(game) ? composePlayersCall(read, game, topic, now()) : undefined;
}

export async function withCalledRoles(
  { store: { read } }: App,
  game: StoredGame,
  announcement: Announcement | undefined,
): Promise<Announcement | undefined> {
  if (!announcement || !isKind(game, 'race')) return announcement;
  const calledRoles = await rolesCalledBy(read, game, announcement);
  return calledRoles.length > 0 ? { ...announcement, calledRoles } : announcement;
}
