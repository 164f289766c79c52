import {
  askAboutKind,
  listRaceKinds,
  pickKind,
  planKind,
  planRaceOnLikelyBoard,
} from '../../../src/app/events/race/kinds.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderPlan } from '../../../src/views/events/plan.js';
import { renderKindForm, renderKinds } from '../../../src/views/events/race/kinds.js';
import { BOARD, EVENT_OPTIONS } from '../../options.js';

export default defineCommand({
  name: 'snl-mod event race',
  description: 'command-event-race',
  private: true,
  options: {
    board: { ...BOARD, description: 'option-event-race-board' },
    review: { type: 'channel', description: 'option-event-race-review' },
    teams: { type: 'string', description: 'option-event-race-teams', max: 400 },
    'sign-up': { type: 'boolean', description: 'option-event-race-sign-up' },
    hidden: { type: 'boolean', description: 'option-event-race-hidden' },
    rerolls: { type: 'integer', description: 'option-event-race-rerolls', max: 100 },
    'self-review': { type: 'boolean', description: 'option-event-race-self-review' },
    ...EVENT_OPTIONS,
  },
  run({ app, actor }, options) {
    if (Object.keys(options).length === 0) return show(listRaceKinds(app, actor), renderKinds);
    const { review, 'sign-up': signUp = true, 'self-review': selfReview, ...choice } = options;
    return show(
      planRaceOnLikelyBoard(app, actor, { ...choice, reviewChannelId: review, signUp, selfReview }),
      renderPlan,
    );
  },
  controls: {
    'race-kind': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, draftId, board) =>
        show(pickKind(app, actor, { draftId, board }, fields.choice ?? ''), (picked) =>
          'details' in picked ? renderKindForm(picked) : renderPlan(picked),
        ),
    },
    // The list may be under a saved board, whose message can hold the only copy of the board that it replaced.
    'race-kind-form': {
      private: true,
      run: ({ app, actor, fields }, draftId, kind, board) =>
        show(planKind(app, actor, { draftId, board }, kind, fields), renderPlan),
    },
    'race-ask': {
      private: true,
      run: ({ app, actor }, board) => show(askAboutKind(app, actor, { draftId: '', board }, 'tiles'), renderKindForm),
    },
  },
});
