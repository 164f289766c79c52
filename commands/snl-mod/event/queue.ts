import {
  decideSubmission,
  openSubmission,
  readForDecision,
  readReviewQueue,
  reopenSubmission,
} from '../../../src/app/events/race/proof.js';
import { parseNumberOrNaN } from '../../../src/app/typed.js';
import { type Context, defineCommand, show } from '../../../src/discord/command.js';
import {
  renderCreditForm,
  renderQueue,
  renderRejectForm,
  renderSubmission,
} from '../../../src/views/events/race/proof.js';
import { EVENT } from '../../options.js';

const approveAndEnd = ({ app, actor }: Context, id: string, winner: number, credit = 1) =>
  show(decideSubmission(app, actor, id, { type: 'approved', credit, winner }), renderSubmission);

export default defineCommand({
  name: 'snl-mod event queue',
  description: 'command-event-queue',
  private: true,
  options: { event: EVENT },
  run: ({ app, actor }, options) => show(readReviewQueue(app, actor, options), renderQueue),
  controls: {
    'queue-pick': {
      private: true,
      run: ({ app, actor, fields }) => show(openSubmission(app, actor, fields.choice ?? ''), renderSubmission),
    },
    approve: {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor }, id) => show(decideSubmission(app, actor, id, { type: 'approved' }), renderSubmission),
    },
    'approve-last': { private: true, replaces: true, run: approveAndEnd },
    'credit-last': { private: true, replaces: true, run: approveAndEnd },
    complete: {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor }, id) =>
        show(decideSubmission(app, actor, id, { type: 'approved', credit: 'all' }), renderSubmission),
    },
    credit: { private: true, run: ({ app, actor }, id) => show(readForDecision(app, actor, id), renderCreditForm) },
    'credit-number': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields }, id) =>
        show(
          decideSubmission(app, actor, id, { type: 'approved', credit: parseNumberOrNaN(fields.credit) }),
          renderSubmission,
        ),
    },
    reject: { private: true, run: ({ app, actor }, id) => show(readForDecision(app, actor, id), renderRejectForm) },
    reopen: {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor }, id) => show(reopenSubmission(app, actor, id), renderSubmission),
    },
    'reopen-last': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id, winner) => show(reopenSubmission(app, actor, id, { winner }), renderSubmission),
    },
    'reject-reason': {
      private: 'as-is',
      replaces: true,
      run: ({ app, actor, fields: { reason = '' } }, id) =>
        show(decideSubmission(app, actor, id, { type: 'rejected', reason }), renderSubmission),
    },
  },
});
