import { isRefusal } from '../../../engine/refusal.js';
import type { StoredGame } from '../../../store/model.js';
import { isKind } from '../../../store/model.js';
import { isChangeOf } from '../../change/game-change.js';
import type { Work } from '../../change/run.js';
import type { Refusal } from '../../refusal.js';

/** What was found, if it is a race. */
export const asRace = (found: StoredGame | Refusal): StoredGame<'race'> | Refusal =>
  isRefusal(found) || isKind(found, 'race') ? found : { refused: 'no-race' };

/** Work that only a race can take. */
export const inRace =
  (work: Work<'race'>): Work =>
  async (change) =>
    isChangeOf(change, 'race') ? work(change) : { refused: 'no-race' };
