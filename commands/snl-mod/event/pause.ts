import { pauseEvent } from '../../../src/app/events/moderate.js';
import { defineCommand } from '../../../src/discord/command.js';
import { EVENT, OPTIONAL_REASON } from '../../options.js';
import { showChange } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event pause',
  description: 'command-event-pause',
  options: { reason: OPTIONAL_REASON, event: EVENT },
  run: ({ app, actor }, options) => showChange(actor, pauseEvent(app, actor, 'pause', options)),
});
