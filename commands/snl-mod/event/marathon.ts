import {
  createEvent,
  flipSwitch,
  planEvent,
  readPlanDetails,
  reviseDetails,
  revisePlan,
} from '../../../src/app/events/plan.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderDetailsForm, renderPlan, renderPlayForm, renderRulesForm } from '../../../src/views/events/plan.js';
import { renderGame } from '../../../src/views/play/game.js';
import { BOARD, EVENT_OPTIONS } from '../../options.js';

export default defineCommand({
  name: 'snl-mod event marathon',
  description: 'command-event-marathon',
  private: true,
  options: {
    board: BOARD,
    cooldown: {
      type: 'string',
      description: 'option-event-marathon-cooldown',
      max: 30,
    },
    players: {
      type: 'integer',
      description: 'option-event-marathon-players',
      min: 1,
      max: 10_000,
    },
    ...EVENT_OPTIONS,
  },
  run: ({ app, actor }, choice) => show(planEvent(app, actor, 'marathon', choice), renderPlan),
  controls: {
    'event-create': { run: ({ app, actor }, draftId) => show(createEvent(app, actor, draftId), renderGame) },
    'event-board': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, id) => show(revisePlan(app, actor, id, { board: fields.choice }), renderPlan),
    },
    'event-rules': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, id) => show(revisePlan(app, actor, id, { rules: fields.choice }), renderPlan),
    },
    'event-edit': {
      private: true,
      run: ({ app, actor }, id) => show(readPlanDetails(app, actor, id), renderDetailsForm),
    },
    'event-more': {
      private: true,
      run: ({ app, actor }, id) => show(readPlanDetails(app, actor, id), renderRulesForm),
    },
    'event-play': { private: true, run: ({ app, actor }, id) => show(readPlanDetails(app, actor, id), renderPlayForm) },
    'event-switch': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, id) => show(flipSwitch(app, actor, id, fields.choice ?? ''), renderPlan),
    },
    'event-details': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, id) => show(reviseDetails(app, actor, id, fields), renderPlan),
    },
  },
});
