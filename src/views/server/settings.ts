import type { SettingsReport } from '../../app/model.js';
import { unplayableWarning } from '../boards/defaults.js';
import { languageOf } from '../catalogues.js';
import { makeControlId } from '../controls.js';
import { languageName, say } from '../language.js';
import type { Button, Message } from '../message.js';
import { duration } from '../numbers.js';
import { lines } from '../text.js';
import { boardTitle } from '../titles.js';

type Settings = SettingsReport['settings'];

export const channelList = (ids: readonly string[]): string => ids.map((id) => `<#${id}>`).join(', ');
export const roleList = (ids: readonly string[]): string => ids.map((id) => `<@&${id}>`).join(', ');

export function settingsMessage({ settings, unplayable, kept = {} }: SettingsReport, roleChanged: boolean): Message {
  const { board = 'Classic', rules = 'classic', style = 'emoji', theme = 'light' } = settings;
  const { clock, language, moderatorRole, dailyChannel } = settings;
  const listed = [
    say('settings-board', { board: boardTitle(board) }),
    say('settings-rules', { rules: say(`choice-${rules}`) }),
    say('settings-style', { style: say(`choice-${style}`), theme: say(`choice-${theme}`) }),
    clock ? say('settings-clock', { length: duration(clock) }) : say('settings-no-clock'),
    language ? say('settings-language', { language: languageName(languageOf(language)) }) : say('settings-no-language'),
    say(settings.thread ? 'settings-in-thread' : 'settings-in-channel'),
    channelsLine(settings),
    startersLine(settings),
    dailyChannel ? say('settings-daily', { channel: `<#${dailyChannel}>` }) : say('settings-no-daily'),
    moderatorRole
      ? say('settings-moderators-and-role', { role: roleList([moderatorRole]) })
      : say('settings-moderators'),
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
  return {
    text: lines(
      `**${say('settings-heading')}**`,
      ...listed.map((line) => `- ${line}`),
      unplayable && unplayableWarning(unplayable),
      kept.channel && `⚠️ ${say('settings-last-channel', { channel: channelList([kept.channel]) })}`,
      kept.starter && `⚠️ ${say('settings-last-starter', { role: roleList([kept.starter]) })}`,
      roleChanged ? say('settings-allow-role') : `-# ${say('settings-how')}`,
    ),
    rows: buttons.length > 0 ? [buttons] : [],
    private: true,
  };
}

function channelsLine({ channels = [], channelsDeleted }: Settings): string {
  if (channels.length > 0) return say('settings-channels', { channels: channelList(channels) });
  return say(channelsDeleted ? 'settings-channels-deleted' : 'settings-every-channel');
}

function startersLine({ starterRoles = [], starterRolesDeleted }: Settings): string {
  if (starterRoles.length > 0) return say('settings-starters', { roles: roleList(starterRoles) });
  return say(starterRolesDeleted ? 'settings-starters-deleted' : 'settings-everyone-starts');
}
