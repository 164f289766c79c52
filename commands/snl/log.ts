import { readLog } from '../../src/app/play/read.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderLog } from '../../src/views/play/log.js';

export default defineCommand({
  name: 'snl log',
  description: 'command-log',
  private: true,
  options: { page: { type: 'integer', description: 'option-log-page', min: 1 } },
  run: ({ app, actor }, { page }) => show(readLog(app, actor, page), renderLog),
  controls: {
    log: { private: true, run: ({ app, actor }, gameId, page) => show(readLog(app, actor, page, gameId), renderLog) },
    'log-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, page) => show(readLog(app, actor, page, gameId), renderLog),
    },
  },
});
