import { setPaused } from '../../src/app/play/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderGame } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl resume',
  description: 'command-resume',
  run: ({ app, actor }) => show(setPaused(app, actor, 'resume'), renderGame),
  controls: {
    resume: {
      replaces: true,
      run: ({ app, actor }, gameId) => show(setPaused(app, actor, 'resume', gameId), renderGame),
    },
  },
});
