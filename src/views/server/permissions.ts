import type { GameView } from '../../app/model.js';
import type { Message } from '../message.js';

// What the bot says where it lacks a permission, and who can grant it.

const GRANT = 'View Channel and Send Messages';

export const blockedMessage = ({ game: { hostId }, channelId }: { game: GameView; channelId: string }): Message => ({
  text: `⚠️ ${hostId ? `<@${hostId}>, the` : 'The'} bot may not post in <#${channelId}>, so messages for that channel are waiting. Grant it ${GRANT} there, or mention it there if that is a private thread, and they will follow.`,
  pings: hostId ? [hostId] : [],
});

export const MESSAGES_WAITING = `Messages are waiting, because the bot may not post here. A moderator can grant it ${GRANT}.`;

export const SEEN_BY_ONE =
  'Only you see this, so nobody can join you: you lack Use External Apps here. A moderator can grant it, or add the bot to the server.';
