import { exportBoard } from '../../../src/app/boards/saved.js';
import { command, show } from '../../../src/discord/command.js';
import { exportMessage } from '../../../src/views/boards/design.js';
import { BOARD } from '../../choices.js';

export default command({
  name: 'snl-mod board export',
  description: 'Get a board as a file',
  private: true,
  options: {
    board: { ...BOARD, required: true },
    format: {
      type: 'string',
      description: 'Text unless given',
      choices: { text: '', csv: 'for a spreadsheet', json: '' },
    },
  },
  run: ({ app, actor }, { board, format }) => show(exportBoard(app, actor, board, format ?? 'text'), exportMessage),
});
