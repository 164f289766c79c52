import type { MarathonRefusal } from '../../../app/model.js';
import type { Wording } from '../../wording.js';

export const MARATHON_REFUSALS: Wording<MarathonRefusal> = {
  'no-marathon': 'That is only for a marathon, and this channel has none.',
  'event-full':
    'This event is full: a marathon takes 10,000 players, and a solo race 1,000. `/snl board` lets you watch.',
  whom: 'Say whose token with the `member` option.',
};
