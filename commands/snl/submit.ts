import { submit } from '../../src/app/events/race/proof.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderProofReceipt } from '../../src/views/events/race/proof.js';

export default defineCommand({
  name: 'snl submit',
  description: 'command-submit',
  private: true,
  takesFiles: true,
  options: {
    picture: { type: 'attachment', description: 'option-submit-picture' },
    link: { type: 'string', description: 'option-submit-link', max: 500 },
    note: { type: 'string', description: 'option-submit-note', max: 500 },
    'picture-2': { type: 'attachment', description: 'option-submit-picture-2' },
    'picture-3': { type: 'attachment', description: 'option-submit-picture-3' },
  },
  run({ app, actor, attachmentAt }, { link, note, ...given }) {
    const pictures = Object.values(given).filter((picture) => picture !== undefined);
    const linked = link === undefined ? undefined : attachmentAt(link);
    return show(submit(app, actor, { pictures, link, linked, note }), renderProofReceipt);
  },
});
