import { repostStandings } from '../../../src/app/community/moderate.js';
import { command, show } from '../../../src/discord/command.js';
import { repostedMessage } from '../../../src/views/community/live-standings.js';
import { EVENT } from '../../choices.js';

export default command({
  name: 'snl-mod event standings',
  description: 'command-event-standings',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, order) => show(repostStandings(app, actor, order), repostedMessage),
});
