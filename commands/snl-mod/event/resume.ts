import { pauseEvent } from '../../../src/app/community/moderate.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';

export default command({
  name: 'snl-mod event resume',
  description: 'Go on with a paused event',
  run: ({ app, actor }) => show(pauseEvent(app, actor, 'resume'), gameMessage),
});
