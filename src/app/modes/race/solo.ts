import { isRefusal } from '../../../engine/refusal.js';
import { viewpointOf } from '../../community/mode.js';
import { fieldOf, fieldOfRunners, runnerFor, runnerOf } from '../../community/runners.js';
import { refuseOutsideHours } from '../../community/schedule.js';
import type { EventMode } from '../mode.js';
import { raceMode } from './mode.js';
import type { SoloSnapshot } from './model.js';
import { publicTasks } from './public-tasks.js';

const MAX_RACERS = 1000;

/** A race without teams, in which each member has a seat of their own. */
export const soloRaceMode: EventMode<'race'> = {
  ...raceMode,
  ...fieldOfRunners(MAX_RACERS),

  /** A first roll also joins. */
  async roll(change, actor, button) {
    const racer = refuseOutsideHours(change) ?? (await runnerFor(change, actor, MAX_RACERS));
    return isRefusal(racer) ? racer : raceMode.roll(change, actor, button);
  },

  async snapshot(queries, game, outline, occasion): Promise<SoloSnapshot> {
    const viewpoint = await viewpointOf(queries, game, occasion, runnerOf);
    const { you } = viewpoint;
    const shown = you && (you.task ?? 'none') !== 'none' && !game.options.event.hidden;
    const shownTask = shown ? await queries.races.task(game.id, you.position) : undefined;
    const isPlay = occasion.fresh?.some(({ event }) => event.type === 'rolled' || event.type === 'submitted');
    const shared = { ...outline, ...viewpoint, shownTask };
    if (isPlay) return { ...shared, players: [] };
    return { ...shared, ...(await fieldOf(queries, game, you)), tasks: await publicTasks(queries, game) };
  },
};
