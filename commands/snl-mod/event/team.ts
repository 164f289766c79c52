import { confirmTeam, setTeam } from '../../../src/app/modes/race/manage-teams.js';
import { command, show } from '../../../src/discord/command.js';
import { receiptMessage } from '../../../src/views/community/changes.js';
import { showChange } from '../../answer.js';
import { EVENT, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event team',
  description: 'Add, rename or remove a team, or give one a role or a channel',
  options: {
    team: { ...TEAM, description: 'A team, or the name of a new one', required: true },
    role: { type: 'role', description: 'Members with this role are on the team' },
    channel: { type: 'channel', description: "The team's own channel" },
    rename: { type: 'string', description: 'Its new name', max: 32 },
    remove: { type: 'boolean', description: 'Take it out of the race' },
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
