import { look } from '../../src/app/play/look.js';
import { command, show } from '../../src/discord/command.js';
import { gameMessage, pictureMessage } from '../../src/views/play/game.js';

export default command({
  name: 'snl board',
  description: 'Show the board, and whose turn it is',
  run: ({ app, actor }) => show(look(app, actor), gameMessage),
  controls: {
    picture: { private: true, run: ({ app, actor }, gameId) => show(look(app, actor, gameId), pictureMessage) },
    board: { run: ({ app, actor }) => show(look(app, actor), gameMessage) },
  },
});
