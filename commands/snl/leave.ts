import { leave } from '../../src/app/play/actions.js';
import { command, show } from '../../src/discord/command.js';
import { gameMessage } from '../../src/views/play/game.js';

export default command({
  name: 'snl leave',
  description: 'Give up your seat',
  run: ({ app, actor }) => show(leave(app, actor), gameMessage),
  controls: {
    leave: { replaces: true, run: ({ app, actor }, gameId) => show(leave(app, actor, gameId), gameMessage) },
  },
});
