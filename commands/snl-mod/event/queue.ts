import {
  decideSubmission,
  openSubmission,
  readForDecision,
  readReviewQueue,
} from '../../../src/app/events/race/proof.js';
import { parseNumberOrNaN } from '../../../src/app/typed.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { creditForm, queueMessage, rejectForm, submissionMessage } from '../../../src/views/events/race/proof.js';
import { EVENT } from '../../options.js';

export default defineCommand({
  name: 'snl-mod event queue',
  description: 'command-event-queue',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, order) => show(readReviewQueue(app, actor, order), queueMessage),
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
    credit: { private: true, run: ({ app, actor }, id) => show(readForDecision(app, actor, id), creditForm) },
    'credit-number': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields }, id) =>
        show(
          decideSubmission(app, actor, id, { type: 'approved', credit: parseNumberOrNaN(fields.credit) }),
          submissionMessage,
        ),
    },
    reject: { private: true, run: ({ app, actor }, id) => show(readForDecision(app, actor, id), rejectForm) },
    'reject-reason': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields: { reason = '' } }, id) =>
        show(decideSubmission(app, actor, id, { type: 'rejected', reason }), submissionMessage),
    },
  },
});
