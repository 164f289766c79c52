import { moveToken } from '../../../src/app/events/corrections.js';
import { defineCommand } from '../../../src/discord/command.js';
import { EVENT, REASON, RUNNER, TEAM } from '../../options.js';
import { showChange } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event move',
  description: 'command-event-move',
  options: {
    square: { type: 'integer', description: 'option-event-move-square', required: true, max: 999 },
    reason: REASON,
    member: RUNNER,
    team: TEAM,
    event: EVENT,
  },
  run: ({ app, actor }, options) => showChange(actor, moveToken(app, actor, options)),
});
