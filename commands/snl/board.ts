import { hintAtDaily } from '../../src/app/daily/attempt.js';
import { readGame, readLatestGame } from '../../src/app/play/read.js';
import { pickToken, readToken } from '../../src/app/turns/lobby.js';
import { getPageLink } from '../../src/app/watch/links.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderBoardPicture, renderGame, renderTextOnly } from '../../src/views/play/game.js';
import { renderKey } from '../../src/views/play/key.js';
import { renderPastResult } from '../../src/views/play/result.js';
import { renderPageLink } from '../../src/views/play/watch.js';
import { NO_FAVOURITE, renderToken } from '../../src/views/turns/tokens.js';

export default defineCommand({
  name: 'snl board',
  description: 'command-board',
  options: { text: { type: 'boolean', description: 'option-board-text' } },
  run: async ({ app, actor }, { text }) =>
    show(hintAtDaily(app, actor, await readGame(app, actor)), text ? renderTextOnly : renderGame),
  controls: {
    key: { private: true, run: ({ app, actor }, gameId) => show(readGame(app, actor, gameId), renderKey) },
    watch: { private: true, run: ({ app, actor }, gameId) => show(getPageLink(app, actor, gameId), renderPageLink) },
    'watch-replace': {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, tag) => show(getPageLink(app, actor, gameId, tag), renderPageLink),
    },
    'as-text': {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId) => show(readGame(app, actor, gameId), renderTextOnly),
    },
    token: { private: true, run: ({ app, actor }) => show(readToken(app, actor), renderToken) },
    'token-pick': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields: { choice } }) =>
        show(pickToken(app, actor, choice === NO_FAVOURITE ? null : Number(choice)), renderToken),
    },
    picture: { private: true, run: ({ app, actor }, gameId) => show(readGame(app, actor, gameId), renderBoardPicture) },
    board: {
      run: ({ app, actor }) =>
        show(readLatestGame(app, actor), (last) =>
          last.game.endedAt === null ? renderGame(last) : renderPastResult(last),
        ),
    },
  },
});
