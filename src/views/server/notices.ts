import type { BlockedChannel } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { joinLines } from '../text.js';

// What the bot posts in a server by itself, apart from games.

/** Tells a moderator that the bot may not post in one of an event's channels. */
export function renderBlockedNotice({ moderatorId, channelId }: BlockedChannel): Message {
  const channel = `<#${channelId}>`;
  const trouble = moderatorId
    ? say('channel-blocked-to', { moderator: `<@${moderatorId}>`, channel })
    : say('channel-blocked', { channel });
  return { text: `⚠️ ${trouble} ${say('channel-blocked-fix')}`, pings: moderatorId ? [moderatorId] : [] };
}

export const renderWelcome = (): Message => ({
  text: joinLines(`### 🎲 ${say('welcome-heading')}`, say('welcome-members'), say('welcome-moderators')),
  rows: [[{ id: makeControlId('play'), label: say('button-play'), emoji: '🎲', tone: 'primary' }]],
});
