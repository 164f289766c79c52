import { analyzeSavedBoard } from '../../../src/app/boards/saved.js';
import { command, show } from '../../../src/discord/command.js';
import { analysisMessage } from '../../../src/views/boards/design.js';
import { BARE_RULE_OPTIONS, BOARD } from '../../choices.js';

export default command({
  name: 'snl-mod board show',
  description: 'See a board, and how it plays',
  private: true,
  options: {
    board: { ...BOARD, required: true },
    players: { type: 'integer', description: 'How many at the table; 4 unless given', min: 1, max: 12 },
    ...BARE_RULE_OPTIONS,
  },
  run: ({ app, actor }, choice) => show(analyzeSavedBoard(app, actor, choice), analysisMessage),
});
