import { readLeaderboard } from '../../src/app/history/stats.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderLeaderboard } from '../../src/views/history/stats.js';

export default defineCommand({
  name: 'snl top',
  description: 'command-top',
  options: {
    period: {
      type: 'string',
      description: 'option-top-period',
      choices: { month: 'choice-month', all: 'choice-all' },
    },
  },
  run: ({ app, actor }, { period }) => show(readLeaderboard(app, actor, period ?? 'month'), renderLeaderboard),
  controls: {
    'top-page': {
      replaces: true,
      run: ({ app, actor }, period, page) => show(readLeaderboard(app, actor, period, page), renderLeaderboard),
    },
  },
});
