import { getTemplate } from '../../../src/app/boards/downloads.js';
import { command, show } from '../../../src/discord/command.js';
import { templateMessage } from '../../../src/views/boards/files.js';

export default command({
  name: 'snl-mod board template',
  description: 'command-board-template',
  private: true,
  run: ({ app, actor }) => show(getTemplate(app, actor), templateMessage),
});
