import { exportEvent } from '../../../src/app/events/export.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderEventExport } from '../../../src/views/events/replies.js';
import { EVENT } from '../../options.js';

export default defineCommand({
  name: 'snl-mod event export',
  description: 'command-event-export',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, options) => show(exportEvent(app, actor, options), renderEventExport),
});
