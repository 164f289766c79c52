import { changeSettings } from '../../src/app/server/settings.js';
import { defineCommand, type Option, show } from '../../src/discord/command.js';
import { listLanguages } from '../../src/views/catalogues.js';
import { getLanguageName } from '../../src/views/language.js';
import { renderSettings } from '../../src/views/server/settings.js';
import { BOARD, CLOCK, RULES, STYLE_OPTIONS } from '../options.js';

const LANGUAGE_CHOICES: Option['choices'] & object = {
  auto: 'choice-auto',
  ...Object.fromEntries(listLanguages().map((language) => [language, () => getLanguageName(language)])),
};

export default defineCommand({
  name: 'snl-mod settings',
  description: 'command-settings',
  private: true,
  options: {
    board: { ...BOARD, description: 'option-settings-board' },
    rules: { ...RULES, description: 'option-settings-rules' },
    ...STYLE_OPTIONS,
    clock: CLOCK,
    language: { type: 'string', description: 'option-settings-language', choices: LANGUAGE_CHOICES },
    thread: { type: 'boolean', description: 'option-settings-thread' },
    'moderator-role': { type: 'role', description: 'option-settings-moderator-role' },
    'add-channel': {
      type: 'channel',
      forums: true,
      description: 'option-settings-add-channel',
    },
    'remove-channel': { type: 'channel', forums: true, description: 'option-settings-remove-channel' },
    'add-starter': { type: 'role', description: 'option-settings-add-starter' },
    'remove-starter': { type: 'role', description: 'option-settings-remove-starter' },
    daily: { type: 'channel', description: 'option-settings-daily' },
    reset: {
      type: 'string',
      description: 'option-settings-reset',
      choices: {
        'moderator-role': 'choice-moderator-role',
        channels: 'choice-channels',
        starters: 'choice-starters',
        daily: 'choice-daily',
      },
    },
  },
  run({ app, actor }, { board, rules, style, theme, clock, language, thread, reset, ...lists }) {
    const moderatorRole = lists['moderator-role']?.id;
    const changed = changeSettings(app, actor, {
      ...{ board, rules, style, theme, clock, language, thread, moderatorRole },
      dailyChannel: lists.daily,
      addChannel: lists['add-channel'],
      removeChannel: lists['remove-channel'],
      addStarter: lists['add-starter']?.id,
      removeStarter: lists['remove-starter']?.id,
      reset:
        reset &&
        (
          {
            'moderator-role': 'moderatorRole',
            channels: 'channels',
            starters: 'starterRoles',
            daily: 'dailyChannel',
          } as const
        )[reset],
    });
    return show(changed, (report) => renderSettings(report, moderatorRole !== undefined));
  },
  controls: {
    'settings-pages': {
      private: true,
      replaces: true,
      run: ({ app, actor }, on) =>
        show(changeSettings(app, actor, { pagesOff: on === 0 }), (report) => renderSettings(report, false)),
    },
    'settings-remove-last': {
      private: true,
      replaces: true,
      run({ app, actor }, list, id) {
        const change = { [list === 'channel' ? 'removeChannel' : 'removeStarter']: id, confirmed: true };
        return show(changeSettings(app, actor, change), (report) => renderSettings(report, false));
      },
    },
  },
});
