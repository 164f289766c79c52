import { moveToken } from '../../../src/app/community/corrections.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT, REASON, RUNNER, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event move',
  description: 'command-event-move',
  options: {
    square: { type: 'integer', description: 'option-event-move-square', required: true, max: 999 },
    reason: REASON,
    member: RUNNER,
    team: TEAM,
    event: EVENT,
  },
  run: ({ app, actor }, order) => showChange(actor, moveToken(app, actor, order)),
});
