import { exportBoard, exportPacked } from '../../../src/app/boards/saved.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderBoardExport, renderPackedExport } from '../../../src/views/boards/saved.js';
import { BOARD } from '../../options.js';

export default defineCommand({
  name: 'snl-mod board export',
  description: 'command-board-export',
  private: true,
  options: {
    board: { ...BOARD, required: true },
    format: {
      type: 'string',
      description: 'option-board-export-format',
      choices: { text: 'choice-text', xlsx: 'choice-xlsx', csv: 'choice-csv', json: 'choice-json', zip: 'choice-zip' },
    },
  },
  run: ({ app, actor }, { board, format }) =>
    format === 'xlsx' || format === 'zip'
      ? show(exportPacked(app, actor, board, format), renderPackedExport)
      : show(exportBoard(app, actor, board, format ?? 'text'), renderBoardExport),
});
