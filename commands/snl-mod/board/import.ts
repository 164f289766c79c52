import { importBoard } from '../../../src/app/boards/drafts.js';
import { command, show } from '../../../src/discord/command.js';
import { draftMessage } from '../../../src/views/boards/design.js';

export default command({
  name: 'snl-mod board import',
  description: 'Read a board from a text, CSV, JSON or YAML file',
  private: true,
  options: {
    file: { type: 'attachment', description: 'The file, up to 1 MB', required: true },
    name: { type: 'string', description: 'What to call the board', max: 40 },
  },
  run: ({ app, actor }, { file, name }) => show(importBoard(app, actor, file, name), draftMessage),
});
