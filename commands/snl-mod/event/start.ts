import { startEvent } from '../../../src/app/community/moderate.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT, WHEN } from '../../choices.js';

export default command({
  name: 'snl-mod event start',
  description: 'Start the event now, or set when it starts',
  options: { when: WHEN, event: EVENT },
  run: ({ app, actor }, order) => showChange(actor, startEvent(app, actor, order)),
});
