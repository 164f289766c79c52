import { addJumps, generateBoard } from '../../../src/app/boards/generate.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderDraft } from '../../../src/views/boards/design.js';
import { BARE_RULES, BOARD } from '../../options.js';

export default defineCommand({
  name: 'snl-mod board generate',
  description: 'command-board-generate',
  private: true,
  options: {
    size: { type: 'integer', description: 'option-board-generate-size', min: 2, max: 1000 },
    turns: { type: 'integer', description: 'option-board-generate-turns', min: 1, max: 100_000 },
    minutes: { type: 'integer', description: 'option-board-generate-minutes', min: 1, max: 600 },
    name: { type: 'string', description: 'option-board-generate-name', max: 40 },
    tasks: { ...BOARD, description: 'option-board-generate-tasks' },
    fork: { type: 'boolean', description: 'option-board-generate-fork' },
    seed: { type: 'string', description: 'option-board-generate-seed', max: 20 },
    rules: BARE_RULES,
  },
  run: ({ app, actor }, wish) => show(generateBoard(app, actor, wish), renderDraft),
  controls: {
    'draft-jumps': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(addJumps(app, actor, id), renderDraft),
    },
  },
});
