import type { ServerRefusal, SettingsReport } from '../../app/model.js';
import { formatFaults } from '../boards/faults.js';
import { warnOfUnplayable } from '../boards/refusals.js';
import { toLanguage } from '../catalogues.js';
import { makeControlId } from '../controls.js';
import { getLanguageName, say } from '../language.js';
import type { Button, Message, Wording } from '../message.js';
import { formatDuration } from '../numbers.js';
import { joinLines } from '../text.js';
import { formatBoardTitle } from '../titles.js';

type Settings = SettingsReport['settings'];

const formatChannelList = (ids: readonly string[]): string => ids.map((id) => `<#${id}>`).join(', ');
const formatRoleList = (ids: readonly string[]): string => ids.map((id) => `<@&${id}>`).join(', ');

export function renderSettings(
  { settings, unplayable, kept = {}, hasPages }: SettingsReport,
  roleChanged: boolean,
): Message {
  const { board = 'Classic', rules = 'classic', style = 'emoji', theme = 'light' } = settings;
  const { clock, language, moderatorRole, dailyChannel } = settings;
  const listed = [
    say('settings-board', { board: formatBoardTitle(board) }),
    say('settings-rules', { rules: say(`choice-${rules}`) }),
    say('settings-style', { style: say(`choice-${style}`), theme: say(`choice-${theme}`) }),
    clock ? say('settings-clock', { length: formatDuration(clock) }) : say('settings-no-clock'),
    language
      ? say('settings-language', { language: getLanguageName(toLanguage(language)) })
      : say('settings-no-language'),
    say(settings.thread ? 'settings-in-thread' : 'settings-in-channel'),
    formatChannelsLine(settings),
    formatStartersLine(settings),
    dailyChannel ? say('settings-daily', { channel: `<#${dailyChannel}>` }) : say('settings-no-daily'),
    moderatorRole
      ? say('settings-moderators-and-role', { role: formatRoleList([moderatorRole]) })
      : say('settings-moderators'),
    ...(hasPages ? [say(settings.pagesOff ? 'settings-pages-off' : 'settings-pages-on')] : []),
  ];
  const buttons = (['channel', 'starter'] as const).flatMap((list): Button[] => {
    const id = kept[list];
    return id
      ? [
          {
            id: makeControlId('settings-remove-last', list, id),
            label: say(`button-settings-every-${list}`),
            tone: 'danger',
          },
        ]
      : [];
  });
  if (hasPages)
    buttons.push({
      id: makeControlId('settings-pages', settings.pagesOff ? 1 : 0),
      label: say(settings.pagesOff ? 'button-settings-pages-on' : 'button-settings-pages-off'),
    });
  return {
    text: joinLines(
      `**${say('settings-heading')}**`,
      ...listed.map((line) => `- ${line}`),
      unplayable && warnOfUnplayable(unplayable),
      kept.channel && `⚠️ ${say('settings-last-channel', { channel: formatChannelList([kept.channel]) })}`,
      kept.starter && `⚠️ ${say('settings-last-starter', { role: formatRoleList([kept.starter]) })}`,
      roleChanged ? say('settings-allow-role') : `-# ${say('settings-how')}`,
    ),
    rows: buttons.length > 0 ? [buttons] : [],
    private: true,
  };
}

function formatChannelsLine({ channels = [], channelsDeleted }: Settings): string {
  if (channels.length > 0) return say('settings-channels', { channels: formatChannelList(channels) });
  return say(channelsDeleted ? 'settings-channels-deleted' : 'settings-every-channel');
}

function formatStartersLine({ starterRoles = [], starterRolesDeleted }: Settings): string {
  if (starterRoles.length > 0) return say('settings-starters', { roles: formatRoleList(starterRoles) });
  return say(starterRolesDeleted ? 'settings-starters-deleted' : 'settings-everyone-starts');
}

export const SERVER_REFUSALS: Wording<ServerRefusal> = {
  // These two mention `reset`, since the bot may have missed a deletion, and a deleted channel or role cannot be
  // picked.
  'wrong-channel': ({ channels }) =>
    joinLines(
      channels.length > 0
        ? say('server-wrong-channel', { channels: formatChannelList(channels) })
        : say('server-channels-deleted'),
      say('server-allow-channel'),
    ),
  'not-a-starter': ({ roles }) =>
    joinLines(
      roles.length > 0 ? say('server-not-a-starter', { roles: formatRoleList(roles) }) : say('server-starters-deleted'),
      say('server-allow-starter'),
    ),
  'unplayable-defaults': ({ board, rules, faults }) =>
    joinLines(
      say('server-unplayable', { board: formatBoardTitle(board), rules: say(`choice-${rules}`) }),
      formatFaults(faults, 1500),
      say('server-unplayable-mend'),
    ),
  'not-manager': 'server-not-manager',
  'everyone-moderates': 'server-everyone-moderates',
  'list-full': 'server-list-full',
};
