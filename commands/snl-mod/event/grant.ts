import { grantSwaps } from '../../../src/app/modes/race/grants.js';
import { command } from '../../../src/discord/command.js';
import { showChange } from '../../answer.js';
import { EVENT, REASON, RUNNER, TEAM } from '../../choices.js';

const AMOUNT = { type: 'integer', description: 'option-event-grant-amount', min: 1, max: 100 } as const;

export default command({
  name: 'snl-mod event grant',
  description: 'command-event-grant',
  options: { reason: REASON, skips: AMOUNT, rerolls: AMOUNT, member: RUNNER, team: TEAM, event: EVENT },
  run: ({ app, actor }, order) => showChange(actor, grantSwaps(app, actor, order)),
});
