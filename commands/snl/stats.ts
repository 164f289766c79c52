import { statsOf } from '../../src/app/history/stats.js';
import { command, show } from '../../src/discord/command.js';
import { statsMessage } from '../../src/views/history/stats.js';

export default command({
  name: 'snl stats',
  description: "A member's games, wins and rivals in this server",
  options: { member: { type: 'user', description: 'Whose; yours unless given' } },
  run: ({ app, actor }, { member }) => show(statsOf(app, actor, member), statsMessage),
});
