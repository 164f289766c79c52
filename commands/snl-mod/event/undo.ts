import { undoChange } from '../../../src/app/community/corrections.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT, REASON, RUNNER, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event undo',
  description: 'command-event-undo',
  options: { reason: REASON, member: RUNNER, team: TEAM, event: EVENT },
  run: ({ app, actor }, order) => showChange(actor, undoChange(app, actor, order)),
});
