import { isRefusal } from '../../../engine/refusal.js';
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
