import { defineCommand } from '../../src/discord/command.js';
import { renderHelp } from '../../src/views/play/help.js';

export default defineCommand({
  name: 'snl help',
  description: 'command-help',
  private: true,
  run:
    async ({ app }) =>
    () =>
      renderHelp(app.links),
});
