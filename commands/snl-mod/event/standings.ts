import { repostStandings } from '../../../src/app/events/moderate.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderReposted } from '../../../src/views/events/announcements.js';
import { EVENT } from '../../options.js';

export default defineCommand({
  name: 'snl-mod event standings',
  description: 'command-event-standings',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, options) => show(repostStandings(app, actor, options), renderReposted),
});
