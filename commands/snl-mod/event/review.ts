import { moveReview } from '../../../src/app/events/race/proof.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderReviewerPing } from '../../../src/views/events/announcements.js';
import { renderPanelMore } from '../../../src/views/events/panel.js';
import { renderReviewMoved } from '../../../src/views/events/race/proof.js';
import { EVENT } from '../../options.js';
import { definePanelControl, showPanelAfter } from '../../replies.js';

export default defineCommand({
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
      role ? renderReviewerPing(snapshot, role.id, channel) : renderReviewMoved(snapshot, channel ?? ''),
    ),
  controls: {
    'review-form': definePanelControl((context, event) => {
      const { app, actor, fields } = context;
      const options = { event, channel: fields.channel || undefined, roleId: fields.role || undefined };
      return showPanelAfter(context, event, moveReview(app, actor, options), renderPanelMore);
    }),
  },
});
