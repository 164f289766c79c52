import { readStats } from '../../src/app/history/stats.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderStats } from '../../src/views/history/stats.js';

export default defineCommand({
  name: 'snl stats',
  description: 'command-stats',
  options: { member: { type: 'user', description: 'option-stats-member' } },
  run: ({ app, actor }, { member }) => show(readStats(app, actor, member), renderStats),
});
