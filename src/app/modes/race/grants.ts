import { isRefusal } from '../../../engine/refusal.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import type { Changed } from '../../change/run.js';
import { allSet, parseAmount } from '../../community/allowances.js';
import { changeEvent } from '../../community/change.js';
import type { Order } from '../../community/moderate.js';
import { forModerators } from '../../rights.js';
import { eventModeOf } from '../index.js';
import type { Target } from '../mode.js';
import { inRace } from './find.js';

interface Grant extends Order, Target {
  readonly skips?: number;
  readonly rerolls?: number;
  readonly reason: string;
}

export const grantSwaps = forModerators((app, moderator, { event, skips = 0, rerolls = 0, reason, ...target }: Grant) =>
  changeEvent(
    app,
    moderator,
    { event },
    inRace(async (change) => {
      if (skips + rerolls === 0) return { refused: 'nothing-to-grant' };
      const team = await eventModeOf(change.game).playerNamed(change.queries, change.game, target);
      if (isRefusal(team)) return team;
      if (team.status !== 'playing')
        return { refused: team.status === 'left' ? 'target-not-seated' : 'target-finished' };
      return change.act({ type: 'granted', seat: team.seat, skips, rerolls, reason }, { by: moderator });
    }),
  ),
);

/** The same, with the numbers as they were typed into a form. */
export async function grantTyped(
  app: App,
  actor: Actor,
  order: Grant,
  typed: { skips?: string; rerolls?: string },
): Changed {
  const given = allSet({ skips: parseAmount(typed.skips, 100), rerolls: parseAmount(typed.rerolls, 100) });
  return isRefusal(given) ? given : grantSwaps(app, actor, { ...order, ...given });
}
