import { checkRaceChannel, planEvent } from '../../../src/app/events/plan.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderPlan, renderRaceForm } from '../../../src/views/events/plan.js';
import { BOARD, EVENT_OPTIONS } from '../../options.js';

export default defineCommand({
  name: 'snl-mod event race',
  description: 'command-event-race',
  private: true,
  options: {
    board: { ...BOARD, description: 'option-event-race-board', required: true },
    review: { type: 'channel', description: 'option-event-race-review', required: true },
    teams: { type: 'string', description: 'option-event-race-teams', max: 400 },
    'sign-up': { type: 'boolean', description: 'option-event-race-sign-up' },
    hidden: { type: 'boolean', description: 'option-event-race-hidden' },
    rerolls: { type: 'integer', description: 'option-event-race-rerolls', max: 100 },
    'self-review': { type: 'boolean', description: 'option-event-race-self-review' },
    ...EVENT_OPTIONS,
  },
  run: ({ app, actor }, { review, 'sign-up': signUp = true, 'self-review': selfReview, ...choice }) =>
    show(planEvent(app, actor, 'race', { ...choice, reviewChannelId: review, signUp, selfReview }), renderPlan),
  controls: {
    'race-ask': {
      private: true,
      run: ({ app, actor }, board) => show(checkRaceChannel(app, actor, board), renderRaceForm),
    },
    'race-form': {
      private: true,
      run: ({ app, actor, fields: { review, teams } }, board) =>
        show(planEvent(app, actor, 'race', { board, teams, reviewChannelId: review, signUp: true }), renderPlan),
    },
  },
});
