import { setTeam } from '../../../src/app/modes/race/manage-teams.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';
import { TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event team',
  description: 'Add a team to the race, or give one a role or a channel',
  options: {
    team: { ...TEAM, description: 'A team, or the name of a new one', required: true },
    role: { type: 'role', description: 'Members with this role are on the team' },
    channel: { type: 'channel', description: "The team's own channel" },
  },
  run: ({ app, actor }, { team, role, channel }) => show(setTeam(app, actor, team, role?.id, channel), gameMessage),
});
