import { listPastGames, readResult } from '../../src/app/history/past-games.js';
import { readReplay } from '../../src/app/turns/read.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderHistory } from '../../src/views/history/past-games.js';
import { renderPastResult } from '../../src/views/play/result.js';
import { renderReplay } from '../../src/views/turns/story.js';

export default defineCommand({
  name: 'snl history',
  description: 'command-history',
  private: true,
  run: ({ app, actor }) => show(listPastGames(app, actor), renderHistory),
  controls: {
    'history-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, page) => show(listPastGames(app, actor, page), renderHistory),
    },
    'history-pick': {
      private: true,
      run: ({ app, actor, fields }) => show(readResult(app, actor, fields.choice ?? ''), renderPastResult),
    },
    story: { private: true, run: ({ app, actor }, gameId) => show(readResult(app, actor, gameId), renderPastResult) },
    replay: { private: true, run: ({ app, actor }, gameId) => show(readReplay(app, actor, gameId), renderReplay) },
  },
});
