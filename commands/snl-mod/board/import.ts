import { chooseSheet, importBoard } from '../../../src/app/boards/drafts.js';
import { command, show } from '../../../src/discord/command.js';
import { draftMessage } from '../../../src/views/boards/design.js';

export default command({
  name: 'snl-mod board import',
  description: 'Read a board from a file',
  private: true,
  takesFiles: true,
  options: {
    file: { type: 'attachment', description: 'Text, CSV, JSON, .xlsx, or a .zip with pictures', required: true },
    name: { type: 'string', description: 'What to call the board', max: 40 },
  },
  run: ({ app, actor }, { file, name }) => show(importBoard(app, actor, file, name), draftMessage),
  controls: {
    'draft-sheet': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, id) => show(chooseSheet(app, actor, id, Number(fields.choice)), draftMessage),
    },
  },
});
