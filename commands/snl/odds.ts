import { readOdds } from '../../src/app/turns/read.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderOdds } from '../../src/views/turns/odds.js';

export default defineCommand({
  name: 'snl odds',
  description: 'command-odds',
  private: true,
  run: ({ app, actor }) => show(readOdds(app, actor), renderOdds),
  controls: {
    odds: { private: true, run: ({ app, actor }, gameId) => show(readOdds(app, actor, gameId), renderOdds) },
  },
});
