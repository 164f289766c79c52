import { forget } from '../../src/app/history/stats.js';
import { command, show } from '../../src/discord/command.js';
import { forgetQuestion, forgottenMessage } from '../../src/views/history/stats.js';

export default command({
  name: 'snl forget',
  description: "Remove your name from this server's finished games and statistics",
  private: true,
  run: async ({ actor }) => forgetQuestion(actor.userId),
  controls: {
    forget: {
      private: true,
      replaces: true,
      run: ({ app, actor }, userId) => show(forget(app, actor, userId), forgottenMessage),
    },
  },
});
