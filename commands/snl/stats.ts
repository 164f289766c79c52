import { statsOf } from '../../src/app/history/stats.js';
import { command, show } from '../../src/discord/command.js';
import { statsMessage } from '../../src/views/history/stats.js';

export default command({
  name: 'snl stats',
  description: 'command-stats',
  options: { member: { type: 'user', description: 'option-stats-member' } },
  run: ({ app, actor }, { member }) => show(statsOf(app, actor, member), statsMessage),
});
