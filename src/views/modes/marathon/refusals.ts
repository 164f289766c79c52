import type { MarathonRefusal } from '../../../app/model.js';
import type { Wording } from '../../wording.js';

export const MARATHON_REFUSALS: Wording<MarathonRefusal> = {
  'no-marathon': 'marathon-refused-no-marathon',
  'event-full': 'marathon-refused-event-full',
  whom: 'marathon-refused-whom',
};
