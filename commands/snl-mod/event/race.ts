import { planEvent } from '../../../src/app/community/plan.js';
import { command, show } from '../../../src/discord/command.js';
import { planMessage } from '../../../src/views/community/plan.js';
import { BOARD, EVENT_OPTIONS } from '../../choices.js';

export default command({
  name: 'snl-mod event race',
  description: 'Set up a race here: each square is a task, and approved proof unlocks the next roll',
  private: true,
  options: {
    board: { ...BOARD, description: 'A board with tasks, from /snl-mod board import', required: true },
    review: { type: 'channel', description: 'Where proof goes; only moderators should see it', required: true },
    teams: { type: 'string', description: 'Such as Red, Blue; without any, everyone races alone', max: 400 },
    'sign-up': { type: 'boolean', description: 'Whether members who join are dealt to teams; true unless given' },
    hidden: { type: 'boolean', description: 'Hide each task until a team reaches it' },
    rerolls: { type: 'integer', description: 'Rerolls per team; none unless given', max: 100 },
    'self-review': { type: 'boolean', description: 'Let moderators approve their own team' },
    ...EVENT_OPTIONS,
  },
  run: ({ app, actor }, { review, 'sign-up': signUp = true, 'self-review': selfReview, ...choice }) =>
    show(planEvent(app, actor, 'race', { ...choice, reviewChannelId: review, signUp, selfReview }), planMessage),
});
