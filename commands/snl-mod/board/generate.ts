import { addJumps, generateBoard } from '../../../src/app/boards/generate.js';
import { command, show } from '../../../src/discord/command.js';
import { draftMessage } from '../../../src/views/boards/design.js';
import { BARE_RULES, BOARD } from '../../choices.js';

export default command({
  name: 'snl-mod board generate',
  description: 'Make a board of the size and length that you want',
  private: true,
  options: {
    size: { type: 'integer', description: 'How many squares; to suit unless given', min: 2, max: 1000 },
    turns: { type: 'integer', description: "One player's average turns; Classic takes 33", min: 1, max: 100_000 },
    minutes: { type: 'integer', description: 'Or how long four players take', min: 1, max: 600 },
    name: { type: 'string', description: 'What to call it', max: 40 },
    tasks: { ...BOARD, description: 'A board whose tasks it keeps' },
    seed: { type: 'string', description: 'Any word; the same one gives the same board', max: 20 },
    rules: BARE_RULES,
  },
  run: ({ app, actor }, wish) => show(generateBoard(app, actor, wish), draftMessage),
  controls: {
    'draft-jumps': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(addJumps(app, actor, id), draftMessage),
    },
  },
});
