import { kick } from '../../src/app/play/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderGame } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl kick',
  description: 'command-kick',
  options: { member: { type: 'user', description: 'option-kick-member', required: true } },
  run: ({ app, actor }, { member }) => show(kick(app, actor, member.userId), renderGame),
});
