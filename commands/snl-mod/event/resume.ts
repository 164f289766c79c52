import { pauseEvent } from '../../../src/app/community/moderate.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT } from '../../choices.js';

export default command({
  name: 'snl-mod event resume',
  description: 'command-event-resume',
  options: { event: EVENT },
  run: ({ app, actor }, order) => showChange(actor, pauseEvent(app, actor, 'resume', order)),
});
