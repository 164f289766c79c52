import { stop } from '../../src/app/play/actions.js';
import { command, show } from '../../src/discord/command.js';
import { gameMessage, SET_ASIDE } from '../../src/views/play/game.js';

export default command({
  name: 'snl stop',
  description: 'End the game and free the channel (host or moderator)',
  run: ({ app, actor }) =>
    show(stop(app, actor), (stopped) => (stopped === 'set-aside' ? SET_ASIDE : gameMessage(stopped))),
});
