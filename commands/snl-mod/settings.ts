import { changeSettings } from '../../src/app/server/settings.js';
import { command, show } from '../../src/discord/command.js';
import { settingsMessage } from '../../src/views/server/settings.js';
import { BOARD, CLOCK, LOOKS, RULES } from '../choices.js';

export default command({
  name: 'snl-mod settings',
  description: "See or change this server's defaults and limits",
  private: true,
  options: {
    board: { ...BOARD, description: 'The default board' },
    rules: { ...RULES, description: 'The default rules' },
    ...LOOKS,
    clock: CLOCK,
    thread: { type: 'boolean', description: 'Open each new game in a thread of its own' },
    'moderator-role': { type: 'role', description: 'A role that may use /snl-mod and stop any game' },
    'add-channel': {
      type: 'channel',
      forums: true,
      description: 'Allow games here; with none listed they are allowed everywhere',
    },
    'remove-channel': { type: 'channel', forums: true, description: 'Take a channel off that list' },
    'add-starter': { type: 'role', description: 'Let this role open games; with none listed everyone may' },
    'remove-starter': { type: 'role', description: 'Take a role off that list' },
    daily: { type: 'channel', description: 'Post the daily here each day' },
    reset: {
      type: 'string',
      description: 'Clear one setting',
      choices: { 'moderator-role': '', channels: '', starters: '', daily: '' },
    },
  },
  run({ app, actor }, { board, rules, style, theme, clock, thread, reset, ...lists }) {
    const moderatorRole = lists['moderator-role']?.id;
    const changed = changeSettings(app, actor, {
      ...{ board, rules, style, theme, clock, thread, moderatorRole },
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
    return show(changed, (report) => settingsMessage(report, moderatorRole !== undefined));
  },
});
