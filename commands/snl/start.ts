import { start } from '../../src/app/play/actions.js';
import { command, show } from '../../src/discord/command.js';
import { gameMessage } from '../../src/views/play/game.js';

export default command({
  name: 'snl start',
  description: 'Begin the game (host or moderator)',
  run: ({ app, actor }) => show(start(app, actor), gameMessage),
  controls: {
    // The board comes as a new message, so that the lobby's seal stays in the channel.
    start: { run: ({ app, actor }, gameId) => show(start(app, actor, gameId), gameMessage) },
  },
});
