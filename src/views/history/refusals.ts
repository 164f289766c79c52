import type { HistoryRefusal } from '../../app/model.js';
import type { Wording } from '../wording.js';

export const HISTORY_REFUSALS: Wording<HistoryRefusal> = {
  'no-finished-game': 'history-no-finished-game',
  'dice-sealed': 'history-dice-sealed',
  'server-only': 'stats-server-only',
  'not-over': 'history-not-over',
};
