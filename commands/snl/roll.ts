import { hintAtDaily } from '../../src/app/daily/attempt.js';
import { setReminder } from '../../src/app/events/marathon.js';
import { swapTask } from '../../src/app/events/race/swaps.js';
import { pickMove, roll } from '../../src/app/play/actions.js';
import { dropAbsent, rollForAbsent, setAutoplay } from '../../src/app/turns/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderReminderSetting } from '../../src/views/events/marathon.js';
import { renderGame, renderPick } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl roll',
  description: 'command-roll',
  run: async ({ app, actor }) => show(hintAtDaily(app, actor, await roll(app, actor)), renderGame),
  controls: {
    'event-roll': { run: ({ app, actor }, gameId) => show(roll(app, actor, { gameId }), renderGame) },
    reroll: { run: ({ app, actor }, ...named) => show(swapTask(app, actor, 'reroll', ...named), renderGame) },
    skip: { run: ({ app, actor }, ...named) => show(swapTask(app, actor, 'skip', ...named), renderGame) },
    'swap-anyway': {
      run: ({ app, actor }, swap, ...named) =>
        show(swapTask(app, actor, swap === 'skip' ? 'skip' : 'reroll', ...named, true), renderGame),
    },
    'roll-for': {
      replaces: true,
      run: ({ app, actor }, ...named) => show(rollForAbsent(app, actor, ...named), renderGame),
    },
    pick: { replaces: true, run: ({ app, actor }, ...named) => show(pickMove(app, actor, ...named), renderPick) },
    'pick-list': {
      replaces: true,
      run: ({ app, actor, fields }, ...named) =>
        show(pickMove(app, actor, ...named, Number(fields.choice)), renderPick),
    },
    drop: { replaces: true, run: ({ app, actor }, ...named) => show(dropAbsent(app, actor, ...named), renderGame) },
    autoplay: {
      replaces: true,
      run: ({ app, actor }, gameId, on) => show(setAutoplay(app, actor, gameId, on === 1), renderGame),
    },
    remind: {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, on) =>
        show(setReminder(app, actor, gameId, on === 1), (wanted) => renderReminderSetting(gameId, wanted)),
    },
    roll: {
      replaces: true,
      run: ({ app, actor }, gameId, rolls) => show(roll(app, actor, { gameId, rolls }), renderGame),
    },
  },
});
