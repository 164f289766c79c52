import { askToEnd, endEvent, setEventEnd } from '../../../src/app/events/moderate.js';
import { meansNow } from '../../../src/app/typed.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderEndedEvent } from '../../../src/views/events/replies.js';
import { EVENT, OPTIONAL_REASON, WHEN } from '../../options.js';
import { showChange } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event end',
  description: 'command-event-end',
  options: { when: WHEN, reason: OPTIONAL_REASON, event: EVENT },
  run: ({ app, actor }, { when, ...options }) =>
    showChange(
      actor,
      when === undefined || meansNow(when)
        ? askToEnd(app, actor, options)
        : setEventEnd(app, actor, { when, ...options }),
    ),
  controls: {
    'event-end': {
      private: true,
      replaces: true,
      run({ app, actor }, id, how, seat, reasonId) {
        const request = {
          how: how === 'time' ? 'time' : 'stopped',
          winner: seat < 0 ? null : seat,
          reasonId: reasonId || undefined,
        } as const;
        return show(endEvent(app, actor, { id }, request), renderEndedEvent);
      },
    },
  },
});
