import { placeMember } from '../../../src/app/community/moderate.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT, REASON, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event member',
  description: 'Add a member, move them to another team, or remove them',
  options: {
    member: { type: 'user', description: 'Who', required: true },
    reason: REASON,
    team: TEAM,
    remove: { type: 'boolean', description: 'Take them out of the event' },
    event: EVENT,
  },
  run: ({ app, actor }, order) => showChange(actor, placeMember(app, actor, order)),
});
