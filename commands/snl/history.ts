import { history } from '../../src/app/history/stats.js';
import { replayOf, resultOf } from '../../src/app/modes/turns/story.js';
import { command, show } from '../../src/discord/command.js';
import { historyMessage } from '../../src/views/history/stats.js';
import { replayMessage } from '../../src/views/modes/turns/story.js';
import { pastResultMessage } from '../../src/views/play/result.js';

export default command({
  name: 'snl history',
  description: 'Past games, each with its story, replay and log',
  private: true,
  run: ({ app, actor }) => show(history(app, actor), historyMessage),
  controls: {
    'history-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, page) => show(history(app, actor, page), historyMessage),
    },
    'history-pick': {
      private: true,
      run: ({ app, actor, fields }) => show(resultOf(app, actor, fields.choice ?? ''), pastResultMessage),
    },
    story: { private: true, run: ({ app, actor }, gameId) => show(resultOf(app, actor, gameId), pastResultMessage) },
    replay: { private: true, run: ({ app, actor }, gameId) => show(replayOf(app, actor, gameId), replayMessage) },
  },
});
