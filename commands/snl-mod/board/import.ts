import { chooseSheet, importBoard } from '../../../src/app/boards/drafts.js';
import { command, show } from '../../../src/discord/command.js';
import { draftMessage } from '../../../src/views/boards/design.js';

export default command({
  name: 'snl-mod board import',
  description: 'command-board-import',
  private: true,
  takesFiles: true,
  options: {
    file: { type: 'attachment', description: 'option-board-import-file', required: true },
    name: { type: 'string', description: 'option-board-import-name', max: 40 },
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
