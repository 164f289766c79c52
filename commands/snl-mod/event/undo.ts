import { correctEvent } from '../../../src/app/community/corrections.js';
import { command, show } from '../../../src/discord/command.js';
import { gameMessage } from '../../../src/views/play/game.js';
import { REASON, RUNNER, TEAM } from '../../choices.js';

export default command({
  name: 'snl-mod event undo',
  description: "Undo the event's last roll or approval, or that of one player or team",
  options: { reason: REASON, member: RUNNER, team: TEAM },
  run: ({ app, actor }, target) => show(correctEvent(app, actor, target), gameMessage),
});
