import { odds } from '../../src/app/modes/turns/odds.js';
import { command, show } from '../../src/discord/command.js';
import { oddsMessage } from '../../src/views/modes/turns/odds.js';

export default command({
  name: 'snl odds',
  description: 'command-odds',
  private: true,
  run: ({ app, actor }) => show(odds(app, actor), oddsMessage),
  controls: { odds: { private: true, run: ({ app, actor }, gameId) => show(odds(app, actor, gameId), oddsMessage) } },
});
