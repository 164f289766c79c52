import {
  decideSubmission,
  openSubmission,
  reviewQueue,
  submissionToDecide,
} from '../../../src/app/modes/race/review.js';
import { parseCount } from '../../../src/app/typed.js';
import { command, show } from '../../../src/discord/command.js';
import { creditForm, queueMessage, rejectForm, submissionMessage } from '../../../src/views/modes/race/review.js';
import { EVENT } from '../../choices.js';

export default command({
  name: 'snl-mod event queue',
  description: 'command-event-queue',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, order) => show(reviewQueue(app, actor, order), queueMessage),
  controls: {
    'queue-pick': {
      private: true,
      run: ({ app, actor, fields }) => show(openSubmission(app, actor, fields.choice ?? ''), submissionMessage),
    },
    approve: {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor }, id) => show(decideSubmission(app, actor, id, { type: 'approved' }), submissionMessage),
    },
    'approve-last': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id, winner) =>
        show(decideSubmission(app, actor, id, { type: 'approved', credit: 'all', winner }), submissionMessage),
    },
    complete: {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor }, id) =>
        show(decideSubmission(app, actor, id, { type: 'approved', credit: 'all' }), submissionMessage),
    },
    credit: { private: true, run: ({ app, actor }, id) => show(submissionToDecide(app, actor, id), creditForm) },
    'credit-number': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields }, id) =>
        show(
          decideSubmission(app, actor, id, { type: 'approved', credit: parseCount(fields.credit) }),
          submissionMessage,
        ),
    },
    reject: { private: true, run: ({ app, actor }, id) => show(submissionToDecide(app, actor, id), rejectForm) },
    'reject-reason': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields: { reason = '' } }, id) =>
        show(decideSubmission(app, actor, id, { type: 'rejected', reason }), submissionMessage),
    },
  },
});
