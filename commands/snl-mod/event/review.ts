import { moveReview } from '../../../src/app/modes/race/review.js';
import { command, show } from '../../../src/discord/command.js';
import { reviewMovedMessage } from '../../../src/views/modes/race/review.js';
import { EVENT } from '../../choices.js';

export default command({
  name: 'snl-mod event review',
  description: "Move a race's review to another channel",
  private: true,
  options: {
    channel: { type: 'channel', description: 'Only moderators should see it', required: true },
    event: EVENT,
  },
  run: ({ app, actor }, order) =>
    show(moveReview(app, actor, order), (snapshot) => reviewMovedMessage(snapshot, order.channel)),
});
