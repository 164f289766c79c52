import { setPaused } from '../../src/app/play/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderGame } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl pause',
  description: 'command-pause',
  run: ({ app, actor }) => show(setPaused(app, actor, 'pause'), renderGame),
});
