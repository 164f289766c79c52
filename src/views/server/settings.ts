import type { SettingsReport } from '../../app/model.js';
import { unplayableWarning } from '../boards/defaults.js';
import type { Message } from '../message.js';
import { duration, lines, title } from '../text.js';

export const channelList = (ids: readonly string[]): string => ids.map((id) => `<#${id}>`).join(', ');
export const roleList = (ids: readonly string[]): string => ids.map((id) => `<@&${id}>`).join(', ');

export function settingsMessage({ settings, unplayable }: SettingsReport, roleChanged: boolean): Message {
  const {
    board = 'Classic',
    rules = 'classic',
    style = 'emoji',
    theme = 'light',
    clock,
    moderatorRole,
    dailyChannel,
    channels = [],
    starterRoles = [],
  } = settings;
  const unlistedChannels = settings.channelsDeleted
    ? '⚠️ no channel, since the last one listed was deleted. Use `add-channel`, or `reset:channels` for every channel.'
    : 'every channel';
  const unlistedStarters = settings.starterRolesDeleted
    ? '⚠️ only moderators, since the last role listed was deleted. Use `add-starter`, or `reset:starters` for everyone.'
    : 'everyone';
  return {
    text: lines(
      "**This server's settings**",
      `- Default board: ${title(board)}`,
      `- Default rules: ${rules}`,
      `- Default style: ${style}, ${theme} theme`,
      `- Default turn clock: ${clock ? duration(clock) : 'none'}`,
      `- New games open in: ${settings.thread ? 'a thread of their own, where the bot may open one' : 'the channel'}`,
      `- Games are allowed in: ${channelList(channels) || unlistedChannels}`,
      `- Who may open one: ${starterRoles.length > 0 ? `${roleList(starterRoles)} and moderators` : unlistedStarters}`,
      `- The daily is posted in: ${dailyChannel ? `<#${dailyChannel}>, at midnight UTC. \`reset:daily\` turns that off.` : 'no channel'}`,
      `- Moderators: members with Manage Server${moderatorRole ? `, and ${roleList([moderatorRole])}` : ''}`,
      unplayable && unplayableWarning(unplayable),
      roleChanged
        ? '**One more step:** Discord hides `/snl-mod` from that role until you allow it. Open Server Settings → Integrations → this app → `/snl-mod`, and add the role.'
        : '-# To change one, run `/snl-mod settings` with its option.',
    ),
    private: true,
  };
}
