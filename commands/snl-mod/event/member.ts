import { placeMember } from '../../../src/app/community/moderate.js';
import { placeMembers, rostersToFill } from '../../../src/app/modes/race/rosters.js';
import { command, show } from '../../../src/discord/command.js';
import { placingMessage } from '../../../src/views/modes/race/rosters.js';
import { showChange } from '../../answer.js';
import { EVENT, REASON, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event member',
  description: 'command-event-member',
  options: {
    member: { type: 'user', description: 'option-event-member-member', required: true },
    reason: REASON,
    team: TEAM,
    remove: { type: 'boolean', description: 'option-event-member-remove' },
    event: EVENT,
  },
  run: ({ app, actor }, order) => showChange(actor, placeMember(app, actor, order)),
  controls: {
    place: { private: true, run: ({ app, actor }, gameId) => show(rostersToFill(app, actor, gameId), placingMessage) },
    'place-team': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, gameId) =>
        show(rostersToFill(app, actor, gameId, Number(fields.choice)), placingMessage),
    },
    'place-members': {
      private: true,
      replaces: true,
      run: ({ app, actor, people }, gameId, seat) =>
        show(placeMembers(app, actor, gameId, seat, people), placingMessage),
    },
  },
});
