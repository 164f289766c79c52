import { timeEvent } from '../../../src/app/community/moderate.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';
import { WHEN } from '../../choices.js';

export default command({
  name: 'snl-mod event start',
  description: 'Start the event now, or set when it starts',
  options: { when: WHEN },
  run: ({ app, actor }, { when }) => show(timeEvent(app, actor, 'starts', when), gameMessage),
});
