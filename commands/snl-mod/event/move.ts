import { correctEvent } from '../../../src/app/community/corrections.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';
import { REASON, RUNNER, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event move',
  description: 'Put a token on a square; a ladder or snake there does not act',
  options: {
    square: { type: 'integer', description: 'Where to', required: true, max: 999 },
    reason: REASON,
    member: RUNNER,
    team: TEAM,
  },
  run: ({ app, actor }, { square, ...target }) => show(correctEvent(app, actor, target, square), gameMessage),
});
