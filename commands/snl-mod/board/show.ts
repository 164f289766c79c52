import { analyzeSavedBoard } from '../../../src/app/boards/saved.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderSavedAnalysis } from '../../../src/views/boards/design.js';
import { BARE_RULE_OPTIONS, BOARD } from '../../options.js';

export default defineCommand({
  name: 'snl-mod board show',
  description: 'command-board-show',
  private: true,
  options: {
    board: { ...BOARD, required: true },
    players: { type: 'integer', description: 'option-board-show-players', min: 1, max: 12 },
    ...BARE_RULE_OPTIONS,
  },
  run: ({ app, actor }, choice) => show(analyzeSavedBoard(app, actor, choice), renderSavedAnalysis),
});
