import { submit } from '../../src/app/modes/race/submit.js';
import { command, show } from '../../src/discord/command.js';
import { receiptMessage } from '../../src/views/modes/race/review.js';

export default command({
  name: 'snl submit',
  description: 'In a race: send proof that your task is done',
  private: true,
  takesFiles: true,
  options: {
    picture: { type: 'attachment', description: 'A screenshot or photo' },
    link: { type: 'string', description: 'An https:// link', max: 500 },
    note: { type: 'string', description: 'Anything that the moderators should know', max: 500 },
    'picture-2': { type: 'attachment', description: 'A second picture' },
    'picture-3': { type: 'attachment', description: 'A third picture' },
  },
  run({ app, actor, attachmentAt }, { link, note, ...given }) {
    const pictures = Object.values(given).filter((picture) => picture !== undefined);
    const linked = link === undefined ? undefined : attachmentAt(link);
    return show(submit(app, actor, { pictures, link, linked, note }), receiptMessage);
  },
});
