import { forget } from '../../src/app/history/erase.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderForgetQuestion, renderForgotten } from '../../src/views/history/stats.js';

export default defineCommand({
  name: 'snl forget',
  description: 'command-forget',
  private: true,
  run:
    async ({ actor }) =>
    () =>
      renderForgetQuestion(actor.userId),
  controls: {
    forget: {
      private: true,
      replaces: true,
      run: ({ app, actor }, userId) => show(forget(app, actor, userId), renderForgotten),
    },
  },
});
