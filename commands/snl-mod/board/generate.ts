import { generateBoard } from '../../../src/app/boards/drafts.js';
import { command, show } from '../../../src/discord/command.js';
import { draftMessage } from '../../../src/views/boards/design.js';
import { RULES } from '../../choices.js';

export default command({
  name: 'snl-mod board generate',
  description: 'Make a board of the size and length that you want',
  private: true,
  options: {
    size: {
      type: 'integer',
      description: 'How many squares; the classic board has 100',
      required: true,
      min: 2,
      max: 1000,
    },
    turns: {
      type: 'integer',
      description: "One player's average turns; the classic board takes about 33",
      required: true,
      min: 1,
      max: 100_000,
    },
    seed: { type: 'string', description: 'Any word; the same one gives the same board', max: 20 },
    rules: RULES,
  },
  run: ({ app, actor }, wish) => show(generateBoard(app, actor, wish), draftMessage),
});
