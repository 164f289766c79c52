import { addComputer, removeComputer } from '../../src/app/modes/turns/computers.js';
import { choosePreset } from '../../src/app/modes/turns/tactics.js';
import { join } from '../../src/app/play/actions.js';
import { command, show } from '../../src/discord/command.js';
import { gameMessage, lobbyAnswer } from '../../src/views/play/game.js';

export default command({
  name: 'snl join',
  description: "Take a seat in this channel's game",
  run: ({ app, actor }) => show(join(app, actor), gameMessage),
  controls: {
    join: { replaces: true, run: ({ app, actor }, gameId) => show(join(app, actor, gameId), lobbyAnswer) },
    'bot-remove': {
      replaces: true,
      run: ({ app, actor }, gameId) => show(removeComputer(app, actor, gameId), lobbyAnswer),
    },
    'bot-strong': {
      replaces: true,
      run: ({ app, actor }, gameId) => show(addComputer(app, actor, gameId, true), lobbyAnswer),
    },
    preset: {
      replaces: true,
      run: ({ app, actor, fields }, gameId) => show(choosePreset(app, actor, gameId, fields.choice ?? ''), lobbyAnswer),
    },
    bot: { replaces: true, run: ({ app, actor }, gameId) => show(addComputer(app, actor, gameId), lobbyAnswer) },
  },
});
