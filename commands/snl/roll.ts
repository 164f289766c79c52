import { hintAtDaily } from '../../src/app/daily/attempt.js';
import { setReminder } from '../../src/app/events/marathon.js';
import { skipOrReroll } from '../../src/app/events/race/skips.js';
import { pickMove, roll } from '../../src/app/play/actions.js';
import { callOffSwap, type ItemButton, playItem } from '../../src/app/play/items.js';
import { readGame } from '../../src/app/play/read.js';
import { dropAbsent, rollForAbsent, setAutoplay } from '../../src/app/turns/actions.js';
import type { Context } from '../../src/discord/command.js';
import { defineCommand, show } from '../../src/discord/command.js';
import type { ControlArguments } from '../../src/views/controls.js';
import { renderReminderSetting } from '../../src/views/events/marathon.js';
import { renderGame, renderPick } from '../../src/views/play/game.js';
import { renderAim } from '../../src/views/turns/board.js';

const toItemButton = (
  [gameId, seat, kind, squares]: ControlArguments<'item'>,
  target?: number | string,
): ItemButton => ({
  gameId,
  seat,
  kind,
  squares,
  target: target === undefined ? undefined : Number(target),
});

/** If the item needs a target, the board itself asks for one. */
async function playOnBoard({ app, actor }: Context, button: ItemButton) {
  const outcome = await playItem(app, actor, button);
  if (!('refused' in outcome) || outcome.refused !== 'pick-target') return show(outcome, renderGame);
  return show(readGame(app, actor, button.gameId), (snapshot) => renderAim(snapshot, outcome));
}

export default defineCommand({
  name: 'snl roll',
  description: 'command-roll',
  run: async ({ app, actor }) => show(hintAtDaily(app, actor, await roll(app, actor)), renderGame),
  controls: {
    'event-roll': { run: ({ app, actor }, gameId) => show(roll(app, actor, { gameId }), renderGame) },
    reroll: { run: ({ app, actor }, ...named) => show(skipOrReroll(app, actor, 'reroll', ...named), renderGame) },
    skip: { run: ({ app, actor }, ...named) => show(skipOrReroll(app, actor, 'skip', ...named), renderGame) },
    'swap-anyway': {
      run: ({ app, actor }, what, ...named) =>
        show(skipOrReroll(app, actor, what === 'skip' ? 'skip' : 'reroll', ...named, true), renderGame),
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
    item: { replaces: true, run: (context, ...named) => playOnBoard(context, toItemButton(named)) },
    'item-list': {
      replaces: true,
      run: (context, ...named) => playOnBoard(context, toItemButton(named, context.fields.choice)),
    },
    'item-at': {
      replaces: true,
      run: (context, gameId, seat, kind, squares, target) =>
        playOnBoard(context, { gameId, seat, kind, squares, target }),
    },
    'item-back': { replaces: true, run: ({ app, actor }, gameId) => show(readGame(app, actor, gameId), renderGame) },
    'event-item': { run: ({ app, actor }, ...named) => show(playItem(app, actor, toItemButton(named)), renderGame) },
    'event-item-list': {
      run: ({ app, actor, fields }, ...named) =>
        show(playItem(app, actor, toItemButton(named, fields.choice)), renderGame),
    },
    'swap-off': { run: ({ app, actor }, gameId) => show(callOffSwap(app, actor, gameId), renderGame) },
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
