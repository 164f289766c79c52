import type { EventSnapshot } from '../../community/model.js';
import type { GameView } from '../../play/model.js';

/** Its `players` are the leaders. */
export type MarathonSnapshot = EventSnapshot<'marathon'>;

export interface Reminder {
  readonly kind: 'reminder';
  readonly game: GameView;
  readonly userIds: readonly string[];
}

export interface MarathonRefusal {
  readonly refused: 'no-marathon' | 'event-full' | 'whom';
}
