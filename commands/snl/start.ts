import { start } from '../../src/app/play/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderGame, renderLobbyReply } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl start',
  description: 'command-start',
  run: ({ app, actor }) => show(start(app, actor), renderGame),
  controls: {
    start: { replaces: true, run: ({ app, actor }, gameId) => show(start(app, actor, gameId), renderLobbyReply) },
  },
});
