import { parseReward } from '../../boards/rewards.js';
import { isItem } from '../../engine/items.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { getEventMode } from '../modes.js';
import type { Target } from '../play/mode.js';
import type { Changed } from '../play/transaction.js';
import { restrictToModerators } from '../rights.js';
import { collectParsed, parseAmount } from '../typed.js';
import { changeEvent } from './change.js';
import { refuseBlankReason, refuseTarget } from './mode.js';
import type { EventCommand } from './moderate.js';

// A moderator gives a player or team skips, rerolls or an item.

interface Grant extends EventCommand, Target {
  readonly skips?: number;
  readonly rerolls?: number;
  /** As in a sheet's column of rewards, such as "boost 5". */
  readonly item?: string;
  readonly reason: string;
}

export const grantRewards = restrictToModerators(
  (app, moderator, { event, skips = 0, rerolls = 0, item: typed = '', reason, ...target }: Grant) =>
    changeEvent(app, moderator, { event }, async (change) => {
      const { queries, game } = change;
      const item = parseReward(typed);
      if (typed.trim() && (!isItem(item) || 'firstOnly' in item)) return { refused: 'bad-item', text: typed };
      if (skips + rerolls === 0 && !item) return { refused: 'nothing-to-grant' };
      if (skips + rerolls > 0 && game.kind !== 'race')
        return { refused: 'not-a-race', title: game.options.event.title };
      const player = refuseBlankReason(reason) ?? (await getEventMode(game).findNamedPlayer(queries, game, target));
      if (isRefusal(player)) return player;
      const { seat, status } = player;
      if (status !== 'playing') return refuseTarget(player);
      const involved = { by: moderator };
      const refusal =
        skips + rerolls > 0 && (await change.act({ type: 'granted', seat, skips, rerolls, reason }, involved));
      return refusal || (isItem(item) ? change.act({ type: 'given', seat, item, reason }, involved) : undefined);
    }),
);

/** `grantRewards` for what was typed into a form. */
export async function grantTyped(
  app: App,
  actor: Actor,
  order: Grant,
  { skips, rerolls, item }: { skips?: string; rerolls?: string; item?: string },
): Changed {
  const given = collectParsed({ skips: parseAmount(skips, 100), rerolls: parseAmount(rerolls, 100) });
  return isRefusal(given) ? given : grantRewards(app, actor, { ...order, ...given, item });
}
