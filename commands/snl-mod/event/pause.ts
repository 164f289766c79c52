import { pauseEvent } from '../../../src/app/community/moderate.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';

export default command({
  name: 'snl-mod event pause',
  description: 'Stop rolls and proof for now; the end time stays',
  run: ({ app, actor }) => show(pauseEvent(app, actor, 'pause'), gameMessage),
});
