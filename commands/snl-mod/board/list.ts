import { listBoards } from '../../../src/app/boards/saved.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderBoardList } from '../../../src/views/boards/saved.js';

export default defineCommand({
  name: 'snl-mod board list',
  description: 'command-board-list',
  private: true,
  run: ({ app, actor }) => show(listBoards(app, actor), renderBoardList),
  controls: {
    'boards-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, page) => show(listBoards(app, actor, page), renderBoardList),
    },
  },
});
