import { beginEditing } from '../../../src/app/boards/drafts.js';
import { command, show } from '../../../src/discord/command.js';
import { boardForm } from '../../../src/views/boards/design.js';
import { BOARD } from '../../choices.js';

export default command({
  name: 'snl-mod board edit',
  description: 'command-board-edit',
  private: true,
  options: { board: { ...BOARD, required: true } },
  run: ({ app, actor }, { board }) => show(beginEditing(app, actor, board), boardForm),
});
