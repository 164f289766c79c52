import { deleteBoard } from '../../../src/app/boards/saved.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderDeletedBoard } from '../../../src/views/boards/saved.js';
import { BOARD } from '../../options.js';

export default defineCommand({
  name: 'snl-mod board delete',
  description: 'command-board-delete',
  private: true,
  options: { board: { ...BOARD, required: true } },
  run: ({ app, actor }, { board }) => show(deleteBoard(app, actor, board), renderDeletedBoard),
});
