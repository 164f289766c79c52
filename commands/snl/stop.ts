import { stop } from '../../src/app/play/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderGame, renderSetAside } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl stop',
  description: 'command-stop',
  run: ({ app, actor }) =>
    show(stop(app, actor), (stopped) => (stopped === 'set-aside' ? renderSetAside() : renderGame(stopped))),
});
