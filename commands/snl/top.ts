import { top } from '../../src/app/history/stats.js';
import { command, show } from '../../src/discord/command.js';
import { topMessage } from '../../src/views/history/stats.js';

export default command({
  name: 'snl top',
  description: 'command-top',
  options: {
    period: {
      type: 'string',
      description: 'option-top-period',
      choices: { month: 'choice-month', all: 'choice-all' },
    },
  },
  run: ({ app, actor }, { period }) => show(top(app, actor, period ?? 'month'), topMessage),
  controls: {
    'top-page': {
      replaces: true,
      run: ({ app, actor }, period, page) => show(top(app, actor, period, page), topMessage),
    },
  },
});
