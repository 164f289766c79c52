import { roll } from '../../src/app/roll.js';
import { command, show } from '../../src/discord/command.js';
import { gameMessage } from '../../src/views/game.js';

export default command({
  name: 'snl roll',
  description: 'Roll the die',
  run: ({ app, actor }) => show(roll(app, actor), gameMessage),
  controls: {
    roll: {
      replaces: true,
      run: ({ app, actor }, gameId, rolls) => show(roll(app, actor, { gameId, rolls }), gameMessage),
    },
  },
});
