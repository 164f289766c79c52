import { pauseEvent } from '../../../src/app/events/moderate.js';
import { defineCommand } from '../../../src/discord/command.js';
import { EVENT } from '../../options.js';
import { showChange } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event resume',
  description: 'command-event-resume',
  options: { event: EVENT },
  run: ({ app, actor }, options) => showChange(actor, pauseEvent(app, actor, 'resume', options)),
});
