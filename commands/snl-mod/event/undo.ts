import { undoChange } from '../../../src/app/events/corrections.js';
import { defineCommand } from '../../../src/discord/command.js';
import { EVENT, REASON, RUNNER, TEAM } from '../../options.js';
import { showChange } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event undo',
  description: 'command-event-undo',
  options: { reason: REASON, member: RUNNER, team: TEAM, event: EVENT },
  run: ({ app, actor }, options) => showChange(actor, undoChange(app, actor, options)),
});
