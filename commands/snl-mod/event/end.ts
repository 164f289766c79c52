import { timeEvent } from '../../../src/app/community/moderate.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';
import { WHEN } from '../../choices.js';

export default command({
  name: 'snl-mod event end',
  description: 'End the event now with the furthest ahead winning, or set when it ends',
  options: { when: WHEN },
  run: ({ app, actor }, { when }) => show(timeEvent(app, actor, 'ends', when), gameMessage),
});
