import { placeMember } from '../../../src/app/community/moderate.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';
import { REASON, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event member',
  description: 'Add a member, move them to another team, or remove them',
  options: {
    member: { type: 'user', description: 'Who', required: true },
    reason: REASON,
    team: TEAM,
    remove: { type: 'boolean', description: 'Take them out of the event' },
  },
  run: ({ app, actor }, placement) => show(placeMember(app, actor, placement), gameMessage),
});
