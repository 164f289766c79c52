import { placeMember } from '../../../src/app/community/moderate.js';
import { placeMembers, rostersToFill } from '../../../src/app/modes/race/rosters.js';
import { command, show } from '../../../src/discord/command.js';
import { moreMessage } from '../../../src/views/community/panel.js';
import { placingMessage } from '../../../src/views/modes/race/rosters.js';
import { showChange } from '../../answer.js';
import { EVENT, REASON, TEAM } from '../../choices.js';
import { onEvent, refreshed } from '../../on-panel.js';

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
    'member-form': onEvent(async (context, event, act: string) => {
      const { app, actor, fields, people } = context;
      const [member] = people;
      if (!member) return { refused: 'not-a-person' };
      const order = { event, member, reason: fields.reason?.trim() ?? '', remove: act === 'remove' };
      return refreshed(context, event, placeMember(app, actor, order), moreMessage);
    }),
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
