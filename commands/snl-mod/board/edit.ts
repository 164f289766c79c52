import { beginEditing } from '../../../src/app/boards/drafts.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderBoardForm } from '../../../src/views/boards/design.js';
import { BOARD } from '../../options.js';

export default defineCommand({
  name: 'snl-mod board edit',
  description: 'command-board-edit',
  private: true,
  options: { board: { ...BOARD, required: true } },
  run: ({ app, actor }, { board }) => show(beginEditing(app, actor, board), renderBoardForm),
});
