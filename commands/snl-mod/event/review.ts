import { moveReview } from '../../../src/app/modes/race/review.js';
import { command, show } from '../../../src/discord/command.js';
import { reviewersMessage } from '../../../src/views/community/calls.js';
import { moreMessage } from '../../../src/views/community/panel.js';
import { reviewMovedMessage } from '../../../src/views/modes/race/review.js';
import { EVENT } from '../../choices.js';
import { onEvent, refreshed } from '../../on-panel.js';

export default command({
  name: 'snl-mod event review',
  description: 'command-event-review',
  private: true,
  options: {
    channel: { type: 'channel', description: 'option-event-review-channel' },
    role: { type: 'role', description: 'option-event-review-role' },
    event: EVENT,
  },
  run: ({ app, actor }, { event, channel, role }) =>
    show(moveReview(app, actor, { event, channel, roleId: role?.id }), (snapshot) =>
      role ? reviewersMessage(snapshot, role.id, channel) : reviewMovedMessage(snapshot, channel ?? ''),
    ),
  controls: {
    'review-form': onEvent((context, event) => {
      const { app, actor, fields } = context;
      const order = { event, channel: fields.channel || undefined, roleId: fields.role || undefined };
      return refreshed(context, event, moveReview(app, actor, order), moreMessage);
    }),
  },
});
