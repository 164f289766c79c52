import type { StoredGame } from '../../../store/model.js';
import { DAY, HOUR } from '../../time.js';

const IDLE_LOBBY = HOUR;
const IDLE_GAME = DAY;
const IDLE_PAUSE = 14 * DAY;

/** How long a game may stay as it is. */
export function timeAllowed({ state, options }: StoredGame): number {
  if (state.phase === 'lobby') return Math.max(IDLE_LOBBY, options.clock);
  return state.phase === 'paused' ? IDLE_PAUSE : options.clock || IDLE_GAME;
}
