import { pastGames, resultOf } from '../../src/app/history/past-games.js';
import { replayOf } from '../../src/app/modes/turns/replay.js';
import { command, show } from '../../src/discord/command.js';
import { historyMessage } from '../../src/views/history/past-games.js';
import { replayMessage } from '../../src/views/modes/turns/story.js';
import { pastResultMessage } from '../../src/views/play/result.js';

export default command({
  name: 'snl history',
  description: 'command-history',
  private: true,
  run: ({ app, actor }) => show(pastGames(app, actor), historyMessage),
  controls: {
    'history-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, page) => show(pastGames(app, actor, page), historyMessage),
    },
    'history-pick': {
      private: true,
      run: ({ app, actor, fields }) => show(resultOf(app, actor, fields.choice ?? ''), pastResultMessage),
    },
    story: { private: true, run: ({ app, actor }, gameId) => show(resultOf(app, actor, gameId), pastResultMessage) },
    replay: { private: true, run: ({ app, actor }, gameId) => show(replayOf(app, actor, gameId), replayMessage) },
  },
});
