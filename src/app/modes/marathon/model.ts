import type { EventSnapshot } from '../../community/model.js';
import type { GameView } from '../../play/model.js';

/** Its `players` are the leaders. */
export interface MarathonSnapshot extends EventSnapshot<'marathon'> {
  /** Absent in the reply to a roll, whose cost must not grow with the field. */
  readonly field?: {
    readonly crowds: readonly (readonly [square: number, players: number])[];
    /** The viewer's. */
    readonly place?: number;
  };
}

export interface Reminder {
  readonly kind: 'reminder';
  readonly game: GameView;
  readonly userIds: readonly string[];
}

export interface MarathonRefusal {
  readonly refused: 'no-marathon' | 'event-full' | 'whom';
}
