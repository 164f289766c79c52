import { pauseEvent } from '../../../src/app/community/moderate.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT, OPTIONAL_REASON } from '../../choices.js';

export default command({
  name: 'snl-mod event pause',
  description: 'command-event-pause',
  options: { reason: OPTIONAL_REASON, event: EVENT },
  run: ({ app, actor }, order) => showChange(actor, pauseEvent(app, actor, 'pause', order)),
});
