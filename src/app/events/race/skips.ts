import { isRefusal, type SkipOrReroll } from '../../../engine/refusal.js';
import { sumTallies } from '../../../engine/tasks.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../play/change.js';
import { type Changed, changeGame } from '../../play/transaction.js';
import { toTick } from '../../schedule/ticks.js';
import { refuseOutsideHours } from '../schedule.js';
import { restrictToRace } from './find.js';
import { findTeamToLead } from './teams.js';

// Use cases for spending skips and rerolls.

/**
 * Skips or rerolls. `moment` is the team's `since` when the button was made, so a second press is stale and spends no
 * token. If part of the task's count is approved, it asks first, unless `confirmed`.
 */
export const skipOrReroll = (
  app: App,
  actor: Actor,
  what: SkipOrReroll,
  gameId: string,
  seat: number,
  moment: number,
  confirmed = false,
): Changed =>
  changeGame(
    app,
    actor,
    gameId,
    restrictToRace(async (change) => {
      const team = await findTeamToLead(change, actor);
      if (isRefusal(team)) return team;
      if (team.seat !== seat) return { refused: 'not-your-button' };
      if (team.since !== moment) return { refused: 'stale' };
      const refusal = refuseOutsideHours(change) ?? (await spend(change, actor, what, seat));
      const done = sumTallies(team);
      return refusal ?? (done === 0 || confirmed ? undefined : { refused: 'confirm-loss', what, gameId, team, done });
    }),
  );

const spend = (change: GameChange<'race'>, actor: Actor, what: SkipOrReroll, seat: number) =>
  what === 'reroll'
    ? change.reroll(seat, toTick(change.game.setup, change.cause.now), { by: actor })
    : change.act({ type: 'skipped', seat, at: toTick(change.game.setup, change.cause.now) }, { by: actor });
