import type { BlockedChannel } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';

/** What the bot says where it may not post, and who can let it. */
export function blockedMessage({ moderatorId, channelId }: BlockedChannel): Message {
  const channel = `<#${channelId}>`;
  const trouble = moderatorId
    ? say('channel-blocked-to', { moderator: `<@${moderatorId}>`, channel })
    : say('channel-blocked', { channel });
  return { text: `⚠️ ${trouble} ${say('channel-blocked-fix')}`, pings: moderatorId ? [moderatorId] : [] };
}
