import { newGame, rematch } from '../../src/app/modes/turns/lobby.js';
import { command, show } from '../../src/discord/command.js';
import { gameMessage } from '../../src/views/play/game.js';
import { BOARD, CLOCK, LOOKS, RULE_OPTIONS } from '../choices.js';

export default command({
  name: 'snl new',
  description: 'Open a game in this channel',
  options: {
    board: BOARD,
    ...RULE_OPTIONS,
    clock: CLOCK,
    ...LOOKS,
  },
  run: ({ app, actor }, choice) => show(newGame(app, actor, choice), gameMessage),
  controls: {
    play: { run: ({ app, actor }) => show(newGame(app, actor, {}), gameMessage) },
    rematch: { run: ({ app, actor }, gameId) => show(rematch(app, actor, gameId), gameMessage) },
  },
});
