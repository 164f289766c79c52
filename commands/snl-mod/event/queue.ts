import { decide, openProof, queue } from '../../../src/app/modes/race/review.js';
import { command, show } from '../../../src/discord/command.js';
import { dossierMessage, queueMessage, rejectForm } from '../../../src/views/modes/race/review.js';

export default command({
  name: 'snl-mod event queue',
  description: 'The proof that is waiting for review',
  private: true,
  run: ({ app, actor }) => show(queue(app, actor), queueMessage),
  controls: {
    'queue-pick': {
      private: true,
      run: ({ app, actor, fields }) => show(openProof(app, actor, fields.choice ?? '', true), dossierMessage),
    },
    approve: {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor }, id) => show(decide(app, actor, id), dossierMessage),
    },
    reject: { private: true, run: ({ app, actor }, id) => show(openProof(app, actor, id, false), rejectForm) },
    'reject-reason': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields }, id) => show(decide(app, actor, id, fields.reason ?? ''), dossierMessage),
    },
  },
});
