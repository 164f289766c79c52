import { exportEvent } from '../../../src/app/community/export.js';
import { command, show } from '../../../src/discord/command.js';
import { eventExportMessage } from '../../../src/views/community/export.js';
import { EVENT } from '../../choices.js';

export default command({
  name: 'snl-mod event export',
  description: 'command-event-export',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, order) => show(exportEvent(app, actor, order), eventExportMessage),
});
