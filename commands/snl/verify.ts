import { verifyGame } from '../../src/app/history/records.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderVerdict } from '../../src/views/history/verdict.js';

export default defineCommand({
  name: 'snl verify',
  description: 'command-verify',
  private: true,
  run: ({ app, actor }) => show(verifyGame(app, actor), renderVerdict),
  controls: {
    verify: { private: true, run: ({ app, actor }, gameId) => show(verifyGame(app, actor, gameId), renderVerdict) },
  },
});
