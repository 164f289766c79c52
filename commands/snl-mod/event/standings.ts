import { repostStandings } from '../../../src/app/events/direct.js';
import { command, show } from '../../../src/discord/command.js';
import { repostedMessage } from '../../../src/views/events/notices.js';

export default command({
  name: 'snl-mod event standings',
  description: "Post the live standings anew, at the bottom of the event's channel",
  private: true,
  run: ({ app, actor }) => show(repostStandings(app, actor), repostedMessage),
});
