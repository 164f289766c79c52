import { grantRewards } from '../../../src/app/events/grants.js';
import { defineCommand } from '../../../src/discord/command.js';
import { EVENT, REASON, RUNNER, TEAM } from '../../options.js';
import { showChange } from '../../replies.js';

const AMOUNT = { type: 'integer', description: 'option-event-grant-amount', min: 1, max: 100 } as const;

const ITEM = { type: 'string', description: 'option-event-grant-item', max: 30 } as const;

export default defineCommand({
  name: 'snl-mod event grant',
  description: 'command-event-grant',
  options: { reason: REASON, skips: AMOUNT, rerolls: AMOUNT, item: ITEM, member: RUNNER, team: TEAM, event: EVENT },
  run: ({ app, actor }, options) => showChange(actor, grantRewards(app, actor, options)),
});
