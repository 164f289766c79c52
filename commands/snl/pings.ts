import { setPings } from '../../src/app/turns/clock.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderPingSetting } from '../../src/views/turns/board.js';

export default defineCommand({
  name: 'snl pings',
  description: 'command-pings',
  private: true,
  options: { on: { type: 'boolean', description: 'option-pings-on', required: true } },
  run: ({ app, actor }, { on }) => show(setPings(app, actor, on), () => renderPingSetting(on)),
  controls: {
    'pings-off': {
      private: true,
      run: ({ app, actor }) => show(setPings(app, actor, false), () => renderPingSetting(false)),
    },
  },
});
