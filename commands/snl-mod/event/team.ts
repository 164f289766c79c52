import { confirmTeam, setTeam } from '../../../src/app/modes/race/manage-teams.js';
import { command, show } from '../../../src/discord/command.js';
import { receiptMessage } from '../../../src/views/community/changes.js';
import { showChange } from '../../answer.js';
import { EVENT, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event team',
  description: 'command-event-team',
  options: {
    team: { ...TEAM, description: 'option-event-team-team', required: true },
    role: { type: 'role', description: 'option-event-team-role' },
    channel: { type: 'channel', description: 'option-event-team-channel' },
    rename: { type: 'string', description: 'option-event-team-rename', max: 32 },
    remove: { type: 'boolean', description: 'option-event-team-remove' },
    event: EVENT,
  },
  run: ({ app, actor }, { role, channel, ...order }) =>
    showChange(actor, setTeam(app, actor, { ...order, roleId: role?.id, channelId: channel })),
  controls: {
    'team-confirm': {
      private: true,
      replaces: true,
      run: ({ app, actor }, draftId) => show(confirmTeam(app, actor, draftId), receiptMessage),
    },
  },
});
