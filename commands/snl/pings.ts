import { setPings } from '../../src/app/modes/turns/pings.js';
import { command, show } from '../../src/discord/command.js';
import { pingsMessage } from '../../src/views/modes/turns/pings.js';

export default command({
  name: 'snl pings',
  description: 'command-pings',
  private: true,
  options: { on: { type: 'boolean', description: 'option-pings-on', required: true } },
  run: ({ app, actor }, { on }) => show(setPings(app, actor, on), () => pingsMessage(on)),
  controls: {
    'pings-off': {
      private: true,
      run: ({ app, actor }) => show(setPings(app, actor, false), () => pingsMessage(false)),
    },
  },
});
