import { report } from '../../../src/app/community/export.js';
import { command, show } from '../../../src/discord/command.js';
import { reportMessage } from '../../../src/views/modes/marathon/reminders.js';

export default command({
  name: 'snl-mod event export',
  description: 'Get the results and the audit trail as CSV',
  private: true,
  run: ({ app, actor }) => show(report(app, actor), reportMessage),
});
