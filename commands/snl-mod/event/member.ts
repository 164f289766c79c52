import { placeMember } from '../../../src/app/events/moderate.js';
import { placeMembers, readRostersToEdit } from '../../../src/app/events/race/manage-teams.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderPanelMore } from '../../../src/views/events/panel.js';
import { renderPlacing } from '../../../src/views/events/race/rosters.js';
import { EVENT, REASON, TEAM } from '../../options.js';
import { definePanelControl, showChange, showPanelAfter } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event member',
  description: 'command-event-member',
  options: {
    member: { type: 'user', description: 'option-event-member-member', required: true },
    reason: REASON,
    team: TEAM,
    remove: { type: 'boolean', description: 'option-event-member-remove' },
    event: EVENT,
  },
  run: ({ app, actor }, options) => showChange(actor, placeMember(app, actor, options)),
  controls: {
    'member-form': definePanelControl(async (context, event, act: string) => {
      const { app, actor, fields, people } = context;
      const [member] = people;
      if (!member) return { refused: 'not-a-person' };
      const options = { event, member, reason: fields.reason?.trim() ?? '', remove: act === 'remove' };
      return showPanelAfter(context, event, placeMember(app, actor, options), renderPanelMore);
    }),
    place: {
      private: true,
      run: ({ app, actor }, gameId) => show(readRostersToEdit(app, actor, gameId), renderPlacing),
    },
    'place-team': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, gameId) =>
        show(readRostersToEdit(app, actor, gameId, Number(fields.choice)), renderPlacing),
    },
    'place-captains': {
      private: true,
      replaces: true,
      run: ({ app, actor, people }, gameId, seat) =>
        show(placeMembers(app, actor, gameId, seat, people, { asCaptains: true }), renderPlacing),
    },
    'no-captains': {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, seat) =>
        show(placeMembers(app, actor, gameId, seat, [], { asCaptains: true }), renderPlacing),
    },
    'place-members': {
      private: true,
      replaces: true,
      run: ({ app, actor, people }, gameId, seat) =>
        show(placeMembers(app, actor, gameId, seat, people), renderPlacing),
    },
  },
});
