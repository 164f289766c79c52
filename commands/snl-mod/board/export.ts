import { exportPacked } from '../../../src/app/boards/downloads.js';
import { exportBoard } from '../../../src/app/boards/saved.js';
import { command, show } from '../../../src/discord/command.js';
import { exportMessage } from '../../../src/views/boards/design.js';
import { packedMessage } from '../../../src/views/boards/files.js';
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
      choices: { text: '', xlsx: '', csv: '', json: '', zip: 'with pictures' },
    },
  },
  run: ({ app, actor }, { board, format }) =>
    format === 'xlsx' || format === 'zip'
      ? show(exportPacked(app, actor, board, format), packedMessage)
      : show(exportBoard(app, actor, board, format ?? 'text'), exportMessage),
});
