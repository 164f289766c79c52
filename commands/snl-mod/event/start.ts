import { startEvent } from '../../../src/app/events/moderate.js';
import { defineCommand } from '../../../src/discord/command.js';
import { EVENT, WHEN } from '../../options.js';
import { showChange } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event start',
  description: 'command-event-start',
  options: { when: WHEN, event: EVENT },
  run: ({ app, actor }, options) => showChange(actor, startEvent(app, actor, options)),
});
