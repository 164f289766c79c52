import { decideSubmission, openSubmission, reviewQueue } from '../../../src/app/modes/race/review.js';
import { command, show } from '../../../src/discord/command.js';
import { queueMessage, rejectForm, submissionMessage } from '../../../src/views/modes/race/review.js';

export default command({
  name: 'snl-mod event queue',
  description: 'The proof that is waiting for review',
  private: true,
  run: ({ app, actor }) => show(reviewQueue(app, actor), queueMessage),
  controls: {
    'queue-pick': {
      private: true,
      run: ({ app, actor, fields }) => show(openSubmission(app, actor, fields.choice ?? '', true), submissionMessage),
    },
    approve: {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor }, id) => show(decideSubmission(app, actor, id), submissionMessage),
    },
    reject: { private: true, run: ({ app, actor }, id) => show(openSubmission(app, actor, id, false), rejectForm) },
    'reject-reason': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields }, id) =>
        show(decideSubmission(app, actor, id, fields.reason ?? ''), submissionMessage),
    },
  },
});
