import type { Swap } from '../../../engine/refusal.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../change/game-change.js';
import type { Changed } from '../../change/run.js';
import { changeGame } from '../../change/run.js';
import { rollInEvent } from '../../community/mode.js';
import { refuseOutsideHours } from '../../community/schedule.js';
import { tickAt } from '../../schedule/ticks.js';
import { inRace } from './find.js';
import { actingTeam } from './teams.js';

// Skips and rerolls. A button names the moment at which the team got its task, so a second press spends no second one.

/** Where some of the task has been counted, it asks first, unless that is `confirmed`. */
export const swapTask = (
  app: App,
  actor: Actor,
  swap: Swap,
  gameId: string,
  seat: number,
  moment: number,
  confirmed = false,
): Changed =>
  changeGame(
    app,
    actor,
    gameId,
    inRace(async (change) => {
      const team = await actingTeam(change, actor);
      if (isRefusal(team)) return team;
      if (team.seat !== seat) return { refused: 'not-your-button' };
      if (team.since !== moment) return { refused: 'stale' };
      const refusal = refuseOutsideHours(change) ?? (await carryOut(change, actor, swap, seat));
      const { done = 0 } = team;
      return refusal ?? (done === 0 || confirmed ? undefined : { refused: 'confirm-swap', swap, gameId, team, done });
    }),
  );

const carryOut = (change: GameChange<'race'>, actor: Actor, swap: Swap, seat: number) =>
  swap === 'reroll'
    ? rollInEvent(change, seat, true, { by: actor })
    : change.act({ type: 'skipped', seat, at: tickAt(change.game.setup, change.cause.now) }, { by: actor });
