import type { BlockedChannel } from '../../app/model.js';
import type { Message } from '../message.js';

// What the bot says where it lacks a permission, and who can grant it.

const GRANT = 'View Channel and Send Messages';

export const blockedMessage = ({ moderatorId, channelId }: BlockedChannel): Message => ({
  text: `⚠️ ${moderatorId ? `<@${moderatorId}>, the` : 'The'} bot may not post in <#${channelId}>, so messages for that channel are waiting. Grant it ${GRANT} there, or mention it there if that is a private thread, and they will follow. If it was deleted, \`/snl-mod event review\` sets another.`,
  pings: moderatorId ? [moderatorId] : [],
});

export const MESSAGES_WAITING = `Messages are waiting, because the bot may not post here. A moderator can grant it ${GRANT}, or mention it if this is a private thread.`;

export const SEEN_BY_ONE =
  'Only you see this, so nobody can join you: you lack Use External Apps here. A moderator can grant it, or add the bot to the server.';
