import type { GameChoice } from '../../src/app/turns/model.js';
import { openNewGame, openRematch } from '../../src/app/turns/opening.js';
import { type Context, defineCommand, show } from '../../src/discord/command.js';
import { renderGame } from '../../src/views/play/game.js';
import { decodeChoice, renderThreadLink } from '../../src/views/turns/opening.js';
import { BOARD, CLOCK, RULE_OPTIONS, STYLE_OPTIONS } from '../options.js';

const open = ({ app, actor }: Context, choice: GameChoice, inPlaceOf?: string) =>
  show(openNewGame(app, actor, choice, inPlaceOf), (snapshot) =>
    snapshot.game.channelId === actor.channelId ? renderGame(snapshot) : renderThreadLink(snapshot),
  );

export default defineCommand({
  name: 'snl new',
  description: 'command-new',
  options: {
    board: BOARD,
    ...RULE_OPTIONS,
    clock: CLOCK,
    ...STYLE_OPTIONS,
    thread: { type: 'boolean', description: 'option-new-thread' },
  },
  run: (context, choice) => open(context, choice),
  controls: {
    play: { run: (context) => open(context, {}) },
    'new-instead': { run: (context, gameId, code) => open(context, { ...decodeChoice(code), thread: false }, gameId) },
    'new-thread': {
      private: true,
      replaces: true,
      run: (context, code) => open(context, { ...decodeChoice(code), thread: true }),
    },
    rematch: { run: ({ app, actor }, gameId) => show(openRematch(app, actor, gameId), renderGame) },
  },
});
