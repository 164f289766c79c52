import { placeMember } from '../../../src/app/community/moderate.js';
import { placeMembers, rostersToFill } from '../../../src/app/modes/race/rosters.js';
import { command, show } from '../../../src/discord/command.js';
import { placingMessage } from '../../../src/views/modes/race/rosters.js';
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
