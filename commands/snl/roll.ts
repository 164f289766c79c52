import { hintAtDaily } from '../../src/app/daily/attempt.js';
import { setReminder } from '../../src/app/events/marathon.js';
import { swapTask } from '../../src/app/events/race/swaps.js';
import { roll } from '../../src/app/play/actions.js';
import { dropAbsent, pickDie, rollForAbsent, setAutoplay } from '../../src/app/turns/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderReminderSetting } from '../../src/views/events/marathon.js';
import { gameMessage } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl roll',
  description: 'command-roll',
  run: async ({ app, actor }) => show(hintAtDaily(app, actor, await roll(app, actor)), gameMessage),
  controls: {
    'event-roll': { run: ({ app, actor }, gameId) => show(roll(app, actor, { gameId }), gameMessage) },
    reroll: { run: ({ app, actor }, ...named) => show(swapTask(app, actor, 'reroll', ...named), gameMessage) },
    skip: { run: ({ app, actor }, ...named) => show(swapTask(app, actor, 'skip', ...named), gameMessage) },
    'swap-anyway': {
      run: ({ app, actor }, swap, ...named) =>
        show(swapTask(app, actor, swap === 'skip' ? 'skip' : 'reroll', ...named, true), gameMessage),
    },
    'roll-for': {
      replaces: true,
      run: ({ app, actor }, ...named) => show(rollForAbsent(app, actor, ...named), gameMessage),
    },
    pick: { replaces: true, run: ({ app, actor }, ...named) => show(pickDie(app, actor, ...named), gameMessage) },
    drop: { replaces: true, run: ({ app, actor }, ...named) => show(dropAbsent(app, actor, ...named), gameMessage) },
    autoplay: {
      replaces: true,
      run: ({ app, actor }, gameId, on) => show(setAutoplay(app, actor, gameId, on === 1), gameMessage),
    },
    remind: {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, on) =>
        show(setReminder(app, actor, gameId, on === 1), (wanted) => renderReminderSetting(gameId, wanted)),
    },
    roll: {
      replaces: true,
      run: ({ app, actor }, gameId, rolls) => show(roll(app, actor, { gameId, rolls }), gameMessage),
    },
  },
});
