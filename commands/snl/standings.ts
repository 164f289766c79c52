import { readStandings } from '../../src/app/play/read.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderStandings } from '../../src/views/play/standings.js';

export default defineCommand({
  name: 'snl standings',
  description: 'command-standings',
  private: true,
  options: { page: { type: 'integer', description: 'option-log-page', min: 1 } },
  run: ({ app, actor }, { page }) => show(readStandings(app, actor, page), renderStandings),
  controls: {
    standings: {
      private: true,
      run: ({ app, actor }, gameId) => show(readStandings(app, actor, 1, gameId), renderStandings),
    },
    'standings-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, page) => show(readStandings(app, actor, page, gameId), renderStandings),
    },
  },
});
