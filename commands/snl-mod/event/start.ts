import { startEvent } from '../../../src/app/community/moderate.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT, WHEN } from '../../choices.js';

export default command({
  name: 'snl-mod event start',
  description: 'command-event-start',
  options: { when: WHEN, event: EVENT },
  run: ({ app, actor }, order) => showChange(actor, startEvent(app, actor, order)),
});
