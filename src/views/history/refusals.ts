import type { HistoryRefusal } from '../../app/model.js';
import type { Wording } from '../wording.js';

export const HISTORY_REFUSALS: Wording<HistoryRefusal> = {
  'no-finished-game': 'No game has finished in this channel yet. `/snl new` opens one.',
  'dice-sealed': 'The dice stay sealed until the game ends, or players could foresee their rolls. Ask again then.',
  'server-only': 'Statistics are kept per server, so there are none here. Ask in a server.',
  'not-over': 'That game is not over yet. `/snl board` shows it.',
};
